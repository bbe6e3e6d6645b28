#include "server/http/exchange.h"

#include "api/reply/problem.h"
#include "server/http/admission.h"
#include "server/http/loop.h"
#include "server/http/response.h"
#include "server/http/streaming.h"

#include <netdb.h>
#include <stdlib.h>

enum {
    QUICK_BODY_BYTES = 32 << 10,
    QUICK_NS = 100000,
    // Clients that send before they listen miss an early reply, so this many times the limit
    // is read and discarded first.
    DISCARDED_LIMITS = 4,
};

static void copy_start(char *copy, size_t size, const char *string) {
    size_t length = strnlen(string, size - 1);
    memcpy(copy, string, length);
    copy[length] = '\0';
}

static bool is_usable_id(const char *id) {
    static const char allowed[] =
        "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_.:/+=@";
    return id && *id && strlen(id) < REQUEST_ID_SIZE && !id[strspn(id, allowed)];
}

static void choose_id(Connection *connection) {
    enum { DIGITS = 16 };
    const char *given = connection_header(connection, "X-Request-Id");
    if (is_usable_id(given)) {
        copy_start(connection->id, sizeof connection->id, given);
        return;
    }
    uint64_t bits = loop_random(connection->loop);
    for (int at = 0; at < DIGITS; at++, bits >>= 4) {
        connection->id[at] = "0123456789abcdef"[bits & 15];
    }
    connection->id[DIGITS] = '\0';
}

static uint64_t most_discarded(const Connection *connection) {
    return DISCARDED_LIMITS * (uint64_t)connection->server->service.limits.body_bytes;
}

static enum MHD_Result begin(Connection *connection, const char *method, const char *path) {
    Server *server = connection->server;
    connection->stage = STAGE_RECEIVING;
    connection->began_ns = monotonic_ns();
    connection->bytes_in = 0;
    connection->cancelled = false;
    connection->request = (Request){.cancelled = &connection->cancelled};
    reply_init(&connection->reply);
    copy_start(connection->method, sizeof connection->method, method);
    copy_start(connection->path, sizeof connection->path, path);
    choose_id(connection);
    connection->is_awaited = server->phase != PHASE_DRAINING;
    loop_count_in_flight(connection->loop, connection->is_awaited);

    const char *length = connection_header(connection, MHD_HTTP_HEADER_CONTENT_LENGTH);
    uint64_t announced = length ? strtoull(length, NULL, 10) : 0;
    size_t limit = server->service.limits.body_bytes;
    size_t most = length && announced < limit ? announced : limit;
    upload_begin(&connection->upload, most, &server->pool);
    connection_allow(connection, connection->began_ns, length ? most : 0);
    connection->is_refused = !admission_check(connection, method, path, announced);
    if (!admission_check_framing(connection)) {
        connection->is_refused = true;
        return response_send(connection);
    }
    bool reply_now =
        connection->is_refused && (announced > most_discarded(connection) ||
                                   connection_header(connection, MHD_HTTP_HEADER_EXPECT));
    return reply_now ? response_send(connection) : MHD_YES;
}

static enum MHD_Result receive(Connection *connection, Text piece) {
    connection->bytes_in += piece.size;
    if (!connection->is_refused && !admission_take_piece(connection, piece)) {
        connection->is_refused = true;
        upload_free(&connection->upload);
    }
    return connection->bytes_in > most_discarded(connection) ? MHD_NO : MHD_YES;
}

static enum MHD_Result add_query_field(void *argument, enum MHD_ValueKind kind, const char *name,
                                       size_t name_size, const char *value, size_t value_size) {
    (void)kind;
    Connection *connection = argument;
    size_t *count = &connection->request.query_count;
    if (name_size && (*count)++ < MAX_QUERY_FIELDS) {
        connection->query[*count - 1] = (QueryField){{name, name_size}, {value, value_size}};
    }
    return MHD_YES;
}

static void run_job(Job *job) {
    Connection *connection = (Connection *)job;
    api_run(&connection->server->service, &connection->request, &connection->reply);
}

static void on_job_done(LoopJob *job) {
    loop_resume((Connection *)job, STAGE_WORKED);
}

static void find_deadline(Job *job) {
    Connection *connection = (Connection *)job;
    job->deadline_ns = api_deadline(&connection->server->service, &connection->request);
}

// True where that has made the reply.
static bool try_quickly(Connection *connection) {
    Request request = connection->request;
    request.quick_ns = QUICK_NS;
    return api_run(&connection->server->quick_service, &request, &connection->reply) &&
           connection->reply.error != ERROR_MEMORY_BUSY;
}

static enum MHD_Result run_operation(Connection *connection) {
    const Config *config = &connection->server->config;
    Request *request = &connection->request;
    request->body = upload_text(&connection->upload);
    request->content_type = connection_header(connection, MHD_HTTP_HEADER_CONTENT_TYPE);
    request->content_encoding = connection_header(connection, MHD_HTTP_HEADER_CONTENT_ENCODING);
    request->received_ns = monotonic_ns();
    request->query = connection->query;
    MHD_get_connection_values_n(connection->http, MHD_GET_ARGUMENT_KIND, add_query_field,
                                connection);
    if (request->query_count > MAX_QUERY_FIELDS) {
        problem_format(&connection->reply, ERROR_TOO_LARGE,
                       "The query has %zu fields; at most %d are allowed.", request->query_count,
                       MAX_QUERY_FIELDS);
        return response_send(connection);
    }
    if (request->body.size <= QUICK_BODY_BYTES && try_quickly(connection)) {
        return response_send(connection);
    }
    connection->job =
        (LoopJob){.work = {.run = run_job, .find_deadline = find_deadline}, .done = on_job_done};
    if (loop_submit(connection->loop, &connection->job)) {
        connection->stage = STAGE_WORKING;
        loop_suspend(connection);
        return MHD_YES;
    }
    problem_format(&connection->reply, ERROR_QUEUE_FULL,
                   "Every worker is busy, and the queue of %d is full; try again shortly.",
                   config->queue);
    return response_send(connection);
}

enum MHD_Result exchange_on_request(void *unused, struct MHD_Connection *http, const char *path,
                                    const char *method, const char *version, const char *piece,
                                    size_t *piece_size, void **state) {
    (void)unused;
    (void)version;
    Connection *connection = *state;
    if (!connection) {
        *state = MHD_get_connection_info(http, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
        return *state ? begin(*state, method, admission_path_of(path)) : MHD_NO;
    }
    if (*piece_size) {
        Text received = {piece, *piece_size};
        *piece_size = 0;
        return receive(connection, received);
    }
    if (connection->is_refused || connection->stage == STAGE_WORKED) {
        return response_send(connection);
    }
    if (connection->is_preflight) {
        return response_send_preflight(connection);
    }
    if (connection->document.answer) {
        connection->document.answer(connection);
        return response_send(connection);
    }
    return run_operation(connection);
}

static void write_log(const Connection *connection, Outcome outcome, int64_t duration_ns) {
    const Reply *reply = &connection->reply;
    char client[INET6_ADDRSTRLEN] = "-";
    const struct sockaddr *address =
        MHD_get_connection_info(connection->http, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    bool is_ipv4 = address->sa_family == AF_INET;
    getnameinfo(address, is_ipv4 ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6), client,
                sizeof client, NULL, 0, NI_NUMERICHOST);
    LogEntry entry = {.id = connection->id,
                      .method = connection->method,
                      .path = connection->path,
                      .client = client,
                      .outcome = outcome_name(outcome),
                      .code = problem_code(reply->error),
                      .status = reply->http_status,
                      .duration_ns = duration_ns,
                      .bytes_in = connection->bytes_in,
                      .bytes_out = reply->size,
                      .nodes = reply->nodes};
    log_request(connection->server->log, &entry);
}

void exchange_on_completed(void *unused, struct MHD_Connection *http, void **state,
                           enum MHD_RequestTerminationCode how) {
    (void)unused;
    (void)http;
    Connection *connection = *state;
    if (!connection) {
        return;
    }
    *state = NULL;
    if (connection->streaming) {
        streaming_end(connection);
    }
    int64_t now_ns = monotonic_ns(), duration_ns = now_ns - connection->began_ns;
    bool delivered =
        how == MHD_REQUEST_TERMINATED_COMPLETED_OK && connection->stage == STAGE_SENDING;
    Outcome outcome = delivered ? connection->reply.outcome : OUTCOME_CANCELLED;
    metrics_count_request(connection->server->metrics, loop_index(connection->loop),
                          connection->request.operation, outcome, duration_ns);
    if (connection->server->log) {
        write_log(connection, outcome, duration_ns);
    }
    upload_free(&connection->upload);
    reply_free(&connection->reply);
    connection->stage = STAGE_IDLE;
    connection_allow(connection, now_ns, 0);
    loop_count_in_flight(connection->loop, -connection->is_awaited);
}
