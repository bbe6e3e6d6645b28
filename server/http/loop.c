// libmicrohttpd's own epoll thread stalls when exactly 128 or 256 events are ready, so each daemon
// runs without one, under a poll of ours. Other threads reach a loop only through its inbox.
#include "server/http/loop.h"

#include "api/reply/problem.h"
#include "server/fatal.h"
#include "server/http/exchange.h"
#include "server/http/streaming.h"
#include "server/runtime/sizing.h"
#include "server/runtime/thread.h"
#include "solver/core/macros.h"
#include "solver/core/rng.h"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/epoll.h>
#include <unistd.h>

enum { SWEEP_MS = 100, LAST_REPLIES_MS = 1000, MESSAGES_AT_ONCE = 64 };
enum { LINGER_NS = 30000, LINGER_CONNECTIONS = 8 };

typedef struct {
    enum { MESSAGE_SOCKET, MESSAGE_JOB_DONE, MESSAGE_ABANDON, MESSAGE_STOP } kind;
    int socket;
    LoopJob *job;
} Message;

struct Loop {
    Server *server;
    int index, max_connections;
    pthread_t thread;
    struct MHD_Daemon *daemon;
    int inbox[2];
    int hangups; // an epoll set, since libmicrohttpd does not watch a suspended connection
    Connection *connections;
    int open_count; // of those that are not cut off
    int working;
    atomic_int in_flight;
    int64_t next_sweep_ns, stop_by_ns;
    Rng rng;
};

static void send_message(Loop *loop, Message message) {
    while (write(loop->inbox[1], &message, sizeof message) < 0 && errno == EINTR) {
    }
}

void loop_adopt(Loop *loop, int socket) {
    send_message(loop, (Message){.kind = MESSAGE_SOCKET, .socket = socket});
}

void loop_abandon_all(Loop *loop) {
    send_message(loop, (Message){.kind = MESSAGE_ABANDON});
}

int loop_requests_in_flight(const Loop *loop) {
    return loop->in_flight;
}

int loop_index(const Loop *loop) {
    return loop->index;
}

uint64_t loop_random(Loop *loop) {
    return rng_next(&loop->rng);
}

void loop_count_in_flight(Loop *loop, int change) {
    loop->in_flight += change;
}

static void report_job(Job *work) {
    LoopJob *job = (LoopJob *)work;
    send_message(job->loop, (Message){.kind = MESSAGE_JOB_DONE, .job = job});
}

bool loop_submit(Loop *loop, LoopJob *job) {
    job->loop = loop;
    job->work.report = report_job;
    bool is_queued = workers_submit(loop->server->workers, &job->work);
    loop->working += is_queued;
    return is_queued;
}

bool loop_withdraw(LoopJob *job) {
    bool was_waiting = workers_withdraw(job->loop->server->workers, &job->work);
    job->loop->working -= was_waiting;
    return was_waiting;
}

void loop_suspend(Connection *connection) {
    Loop *loop = connection->loop;
    connection->is_suspended = true;
    MHD_suspend_connection(connection->http);
    struct epoll_event watch = {.events = EPOLLRDHUP | EPOLLONESHOT, .data.ptr = connection};
    // Without the watch the job still ends, at its time limit if not at a hang-up.
    connection->is_watched =
        epoll_ctl(loop->hangups, EPOLL_CTL_ADD, connection->socket, &watch) == 0;
    if (!connection->is_watched) {
        metrics_count_event(loop->server->metrics, EVENT_SOCKET_ERROR);
    }
}

void loop_resume(Connection *connection, Stage stage) {
    Loop *loop = connection->loop;
    // A watch left behind would later name a connection that is gone.
    require(!connection->is_watched ||
                epoll_ctl(loop->hangups, EPOLL_CTL_DEL, connection->socket, NULL) == 0,
            "stop watching a connection");
    connection->stage = stage;
    connection->is_suspended = false;
    connection_allow(connection, monotonic_ns(), 0);
    MHD_resume_connection(connection->http);
}

// A half-close looks like a close, so there is still a reply.
static void cancel(Loop *loop, Connection *connection) {
    if (!atomic_exchange(&connection->cancelled, true)) {
        metrics_count_event(loop->server->metrics, EVENT_CANCELLED);
    }
    if (connection->streaming) {
        streaming_cancel(connection->streaming);
    } else if (loop_withdraw(&connection->job)) {
        problem_format(&connection->reply, ERROR_CANCELLED,
                       "The request was cancelled while it waited for a worker.");
        loop_resume(connection, STAGE_WORKED);
    }
}

static void read_hangups(Loop *loop) {
    struct epoll_event events[MESSAGES_AT_ONCE];
    int count = epoll_wait(loop->hangups, events, MESSAGES_AT_ONCE, 0);
    for (int index = 0; index < count; index++) {
        cancel(loop, events[index].data.ptr);
    }
}

// libmicrohttpd then finds the socket dead, and closes it.
static void cut_off(Loop *loop, Connection *connection) {
    if (connection->stage == STAGE_SENDING) {
        // Drops what the kernel still holds for a reader that has stalled.
        struct linger reset = {.l_onoff = 1};
        setsockopt(connection->socket, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    }
    shutdown(connection->socket, SHUT_RDWR);
    connection->is_cut_off = true;
    loop->open_count--;
}

static bool waits_for_client(const Connection *connection) {
    return !connection->is_suspended && !connection->is_cut_off;
}

static void cut_off_overdue(Loop *loop, int64_t now_ns) {
    for (Connection *connection = loop->connections; connection; connection = connection->next) {
        if (waits_for_client(connection) && connection->deadline_ns < now_ns) {
            if (connection->stage != STAGE_IDLE) {
                metrics_count_event(loop->server->metrics, EVENT_TIMED_OUT);
            }
            cut_off(loop, connection);
        }
    }
}

static void abandon_all(Loop *loop) {
    cut_off_overdue(loop, INT64_MAX);
    for (Connection *connection = loop->connections; connection; connection = connection->next) {
        if (connection->is_suspended) {
            cancel(loop, connection);
        }
    }
}

// The connection nearest its deadline goes, so that idle ones never lock a newcomer out.
static bool make_room(Loop *loop) {
    if (loop->open_count < loop->max_connections) {
        return true;
    }
    metrics_count_event(loop->server->metrics, EVENT_EVICTED);
    Connection *stalest = NULL;
    for (Connection *connection = loop->connections; connection; connection = connection->next) {
        if (waits_for_client(connection) &&
            (!stalest || connection->deadline_ns < stalest->deadline_ns)) {
            stalest = connection;
        }
    }
    if (stalest) {
        cut_off(loop, stalest);
    }
    return stalest != NULL;
}

static void adopt(Loop *loop, int socket) {
    struct sockaddr_storage address;
    socklen_t size = sizeof address;
    if (getpeername(socket, (struct sockaddr *)&address, &size) != 0 || !make_room(loop)) {
        close(socket);
    } else if (MHD_add_connection(loop->daemon, socket, (struct sockaddr *)&address, size) !=
               MHD_YES) {
        metrics_count_event(loop->server->metrics, EVENT_SOCKET_ERROR); // the library closed it
    }
}

static void read_inbox(Loop *loop) {
    Message messages[MESSAGES_AT_ONCE];
    ssize_t bytes = read(loop->inbox[0], messages, sizeof messages);
    for (ssize_t index = 0; index < bytes / (ssize_t)sizeof(Message); index++) {
        switch (messages[index].kind) {
        case MESSAGE_SOCKET:
            adopt(loop, messages[index].socket);
            break;
        case MESSAGE_JOB_DONE:
            loop->working--;
            messages[index].job->done(messages[index].job);
            break;
        case MESSAGE_ABANDON:
            abandon_all(loop);
            break;
        case MESSAGE_STOP:
            loop->stop_by_ns = monotonic_ns() + (int64_t)LAST_REPLIES_MS * NS_PER_MS;
            break;
        }
    }
}

static Connection *open_connection(Loop *loop, struct MHD_Connection *http) {
    Connection *connection = calloc(1, sizeof *connection);
    if (!connection) {
        metrics_count_event(loop->server->metrics, EVENT_SOCKET_ERROR);
        return NULL;
    }
    connection->server = loop->server;
    connection->loop = loop;
    connection->http = http;
    connection->socket =
        MHD_get_connection_info(http, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    connection_allow(connection, monotonic_ns(), 0);
    connection->next = loop->connections;
    if (connection->next) {
        connection->next->previous = connection;
    }
    loop->connections = connection;
    loop->open_count++;
    loop->server->connections++;
    return connection;
}

static void close_connection(Loop *loop, Connection *connection) {
    *(connection->previous ? &connection->previous->next : &loop->connections) = connection->next;
    if (connection->next) {
        connection->next->previous = connection->previous;
    }
    loop->open_count -= !connection->is_cut_off;
    loop->server->connections--;
    free(connection);
}

static void on_connection(void *loop, struct MHD_Connection *http, void **connection,
                          enum MHD_ConnectionNotificationCode code) {
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
        *connection = open_connection(loop, http);
    } else if (*connection) {
        close_connection(loop, *connection);
    }
}

static int wait_ms(const Loop *loop) {
    MHD_UNSIGNED_LONG_LONG pending_ms = 0;
    if (MHD_get_timeout(loop->daemon, &pending_ms) == MHD_YES && pending_ms < SWEEP_MS) {
        return (int)pending_ms;
    }
    return loop->connections ? SWEEP_MS : -1;
}

// Among many clients the next request is microseconds away, and to sleep and be woken costs more
// than answering it. So the loop first yields for a moment, unless a search would keep the core.
static int await_events(const Loop *loop, struct pollfd *watched, nfds_t count, int64_t now_ns) {
    int timeout_ms = wait_ms(loop);
    bool lingers = timeout_ms && loop->open_count >= LINGER_CONNECTIONS &&
                   workers_are_idle(loop->server->workers);
    for (; lingers && monotonic_ns() < now_ns + LINGER_NS; sched_yield()) {
        int ready = poll(watched, count, 0);
        if (ready) {
            return ready;
        }
    }
    return poll(watched, count, timeout_ms);
}

// MHD_stop_daemon aborts while a connection is suspended.
static bool may_stop(const Loop *loop, int64_t now_ns) {
    return loop->stop_by_ns && !loop->working && (!loop->in_flight || now_ns > loop->stop_by_ns);
}

static void *run(void *argument) {
    Loop *loop = argument;
    int sockets = MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    struct pollfd watched[] = {
        {.fd = loop->hangups, .events = POLLIN},
        {.fd = loop->inbox[0], .events = POLLIN},
        {.fd = sockets, .events = POLLIN},
    };
    for (int64_t now_ns = 0; !may_stop(loop, now_ns);) {
        int ready = await_events(loop, watched, COUNT_OF(watched), now_ns);
        if (ready > 0 && watched[0].revents) {
            read_hangups(loop);
        }
        if (ready > 0 && watched[1].revents) {
            read_inbox(loop);
        }
        MHD_run(loop->daemon);
        now_ns = monotonic_ns();
        if (now_ns >= loop->next_sweep_ns) {
            cut_off_overdue(loop, now_ns);
            loop->next_sweep_ns = now_ns + (int64_t)SWEEP_MS * NS_PER_MS;
        }
    }
    MHD_stop_daemon(loop->daemon);
    return NULL;
}

Loop *loop_start(Server *server, int index, int max_connections) {
    Loop *loop = require_zeroed(1, sizeof *loop);
    *loop = (Loop){.server = server,
                   .index = index,
                   .max_connections = max_connections,
                   .hangups = epoll_create1(EPOLL_CLOEXEC)};
    require(loop->hangups >= 0 && pipe2(loop->inbox, O_CLOEXEC) == 0, "create an event loop");
    require(getentropy(&loop->rng, sizeof loop->rng) == 0, "read random bytes");
    struct MHD_OptionItem options[] = {
        {MHD_OPTION_CONNECTION_LIMIT, INT32_MAX, NULL},
        {MHD_OPTION_CONNECTION_MEMORY_LIMIT, CONNECTION_BUFFER_BYTES, NULL},
        {MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1, NULL},
        {MHD_OPTION_NOTIFY_CONNECTION, (intptr_t)on_connection, loop},
        {MHD_OPTION_NOTIFY_COMPLETED, (intptr_t)exchange_on_completed, NULL},
        {MHD_OPTION_END, 0, NULL},
    };
    loop->daemon = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
        exchange_on_request, NULL, MHD_OPTION_ARRAY, options, MHD_OPTION_END);
    require(loop->daemon != NULL, "start libmicrohttpd");
    loop->thread = thread_start("http", run, loop);
    return loop;
}

void loop_stop(Loop *loop) {
    send_message(loop, (Message){.kind = MESSAGE_STOP});
    pthread_join(loop->thread, NULL);
    close(loop->inbox[0]);
    close(loop->inbox[1]);
    close(loop->hangups);
    free(loop);
}
