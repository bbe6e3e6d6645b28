// The main thread: it starts the others, accepts connections for them, and drains on a signal.
#include "server/serve.h"

#include "api/maze/prepared/cache.h"
#include "server/fatal.h"
#include "server/http/loop.h"
#include "server/http/network.h"
#include "server/runtime/map_folder.h"
#include "server/runtime/sizing.h"
#include "solver/core/macros.h"
#include "solver/core/pages.h"

#include <poll.h>
#include <signal.h>
#include <sys/signalfd.h>
#include <unistd.h>

enum { TRIM_EVERY_MS = 1000, DRAIN_POLL_MS = 5, ACCEPTS_AT_ONCE = 256 };

typedef struct {
    Server server;
    int listener, signals;
    Loop **loops;
    int loop_count, next_loop;
} Acceptor;

// Before any thread starts, so that all of them inherit the mask.
static int take_signals(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); // a table or a log past `ulimit -f` is then a failed write
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    int signals = signalfd(-1, &stops, SFD_CLOEXEC);
    require(signals >= 0, "watch for signals");
    return signals;
}

static void start_services(Server *server, int loop_count) {
    const Config *config = &server->config;
    api_init();
    server->tables = tables_start((TableSet)config->tables, config->table_dir);
    require(server->tables != NULL, "make the sliding-tile tables");
    server->workers = workers_start(config->workers, config->queue);
    server->metrics = metrics_new(loop_count);
    server->log = log_start((LogFormat)config->log, server->metrics);
    server->pool.total = (size_t)config->total_memory_mb << 20;
    server->quick_pool.total = QUICK_POOL_BYTES;

    Limits limits = api_default_limits();
    limits.body_bytes = (size_t)config->max_body_mb << 20;
    limits.memory_bytes = (size_t)config->max_memory_mb << 20;
    limits.max_time_ms = config->max_time_ms;
    const SlidingTables *tables = tables_sliding(server->tables);
    MapCache *maps = map_cache_new((size_t)config->map_cache_mb << 20, &server->pool);
    require(maps != NULL, "make the cache of maps");
    server->quick_service = (Service){limits, &server->quick_pool, tables, NULL, maps};
    server->service =
        (Service){limits, &server->pool, tables, workers_parallel_for(server->workers), maps};
}

static void start(Acceptor *acceptor) {
    Server *server = &acceptor->server;
    Machine machine = machine_detect();
    sizing_apply(&server->config, &machine);
    int count = sizing_event_loops(&server->config, &machine);
    start_services(server, count);
    acceptor->loop_count = count;
    acceptor->loops = require_zeroed((size_t)count, sizeof(Loop *));
    for (int index = 0; index < count; index++) {
        acceptor->loops[index] = loop_start(server, index, server->config.max_connections / count);
    }
}

static void greet(const Acceptor *acceptor) {
    const Server *server = &acceptor->server;
    char url[80];
    network_url(acceptor->listener, url, sizeof url);
    printf("puzzled " PUZZLED_VERSION " is listening on %s\n"
           "Open that in a browser, or try: curl %s/v1/sliding/solve%s -d '1 2 3 x 4 6 7 5 8'\n",
           url, url, server->api_key.size ? " -H \"Authorization: Bearer $KEY\"" : "");
    fflush(stdout);
}

static void accept_waiting(Acceptor *acceptor) {
    for (int accepted = 0; accepted < ACCEPTS_AT_ONCE; accepted++) {
        int socket = accept4(acceptor->listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (socket < 0) {
            if (errno != EAGAIN && errno != ECONNABORTED) {
                usleep(1000); // out of descriptors: the loops are closing some
            }
            return;
        }
        loop_adopt(acceptor->loops[acceptor->next_loop], socket);
        acceptor->next_loop = (acceptor->next_loop + 1) % acceptor->loop_count;
    }
}

// True where a signal has ended it early.
static bool accept_for(Acceptor *acceptor, int duration_ms) {
    struct pollfd watched[] = {{.fd = acceptor->listener, .events = POLLIN},
                               {.fd = acceptor->signals, .events = POLLIN}};
    int64_t end_ns = monotonic_ns() + (int64_t)duration_ms * NS_PER_MS;
    for (int left_ms = duration_ms; left_ms > 0;
         left_ms = (int)((end_ns - monotonic_ns()) / NS_PER_MS)) {
        if (poll(watched, COUNT_OF(watched), left_ms) <= 0) {
            continue;
        }
        if (watched[1].revents) {
            struct signalfd_siginfo signal;
            return read(acceptor->signals, &signal, sizeof signal) > 0;
        }
        accept_waiting(acceptor);
    }
    return false;
}

static bool has_work_in_flight(const Acceptor *acceptor) {
    for (int index = 0; index < acceptor->loop_count; index++) {
        if (loop_requests_in_flight(acceptor->loops[index])) {
            return true;
        }
    }
    return false;
}

// The listener stays open to the end, so that a late client gets a 503 that it can act on.
// A second signal stops the waiting.
static void drain(Acceptor *acceptor) {
    Server *server = &acceptor->server;
    server->phase = PHASE_UNREADY;
    bool hurry = accept_for(acceptor, server->config.drain_delay_ms);
    server->phase = PHASE_DRAINING;
    do {
        hurry = hurry || accept_for(acceptor, DRAIN_POLL_MS);
    } while (!hurry && has_work_in_flight(acceptor));
    close(acceptor->listener);
    for (int index = 0; hurry && index < acceptor->loop_count; index++) {
        loop_abandon_all(acceptor->loops[index]);
    }
}

static void stop(Acceptor *acceptor) {
    Server *server = &acceptor->server;
    for (int index = 0; index < acceptor->loop_count; index++) {
        loop_stop(acceptor->loops[index]);
    }
    free(acceptor->loops);
    workers_stop(server->workers);
    tables_stop(server->tables);
    map_cache_free(server->service.maps);
    if (log_stop(server->log)) {
        metrics_free(server->metrics);
    }
    close(acceptor->signals);
}

int serve(const Config *config) {
    Acceptor acceptor = {.server.config = *config};
    if (config->api_key_file && !api_key_load(&acceptor.server.api_key, config->api_key_file)) {
        return EXIT_FAILURE;
    }
    acceptor.listener = network_listen(config->host, config->port);
    if (acceptor.listener < 0) {
        return EXIT_FAILURE;
    }
    acceptor.signals = take_signals();
    start(&acceptor);
    if (config->maps && !map_folder_load(&acceptor.server.service, config->maps, stderr)) {
        close(acceptor.listener);
        stop(&acceptor);
        return EXIT_FAILURE;
    }
    greet(&acceptor);
    while (!accept_for(&acceptor, TRIM_EVERY_MS)) {
        pages_return_freed();
    }
    drain(&acceptor);
    stop(&acceptor);
    return EXIT_SUCCESS;
}
