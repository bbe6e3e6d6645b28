#include "server/http/response.h"

#include "server/http/streaming.h"

#include <time.h>

static const char PAGE_POLICY[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

static bool is_listed(const char *origin, const char *list) {
    Text rest = text_of(list), listed;
    while (text_next_token(&rest, ",", &listed)) {
        listed.size -= listed.data[listed.size - 1] == '/';
        if (text_is(listed, origin)) {
            return true;
        }
    }
    return false;
}

static void add_cors(struct MHD_Response *response, const Connection *connection) {
    const char *allowed = connection->server->config.cors_origin;
    const char *origin = connection_header(connection, "Origin");
    if (strcmp(allowed, "*") != 0) {
        MHD_add_response_header(response, "Vary", "Origin");
        bool is_one = *allowed && !strchr(allowed, ',');
        allowed = origin && is_listed(origin, allowed) ? origin : is_one ? allowed : NULL;
    }
    if (allowed) {
        MHD_add_response_header(response, "Access-Control-Allow-Origin", allowed);
    }
    if (allowed && origin) {
        MHD_add_response_header(
            response, "Access-Control-Expose-Headers",
            "X-Request-Id, X-Puzzle-Status, X-Puzzle-Assumed, X-Puzzle-Map, Retry-After");
    }
}

static const char *allowed_methods(const Connection *connection) {
    return connection->document.answer ? "GET, HEAD, OPTIONS" : "POST, OPTIONS";
}

// The library would work it out for each reply, under a lock that all loops share.
static const char *date_now(void) {
    static _Thread_local time_t second;
    static _Thread_local char date[32];
    time_t now = time(NULL);
    if (now != second) {
        struct tm utc;
        second = now;
        strftime(date, sizeof date, "%a, %d %b %Y %H:%M:%S GMT", gmtime_r(&now, &utc));
    }
    return date;
}

static enum MHD_Result queue(Connection *connection, struct MHD_Response *response) {
    const Reply *reply = &connection->reply;
    MHD_add_response_header(response, "Date", date_now());
    add_cors(response, connection);
    MHD_add_response_header(response, "X-Request-Id", connection->id);
    if (connection->server->phase != PHASE_SERVING) {
        MHD_add_response_header(response, "Connection", "close");
    }
    upload_free(&connection->upload);
    connection->stage = STAGE_SENDING;
    connection_allow(connection, monotonic_ns(), reply->size);
    enum MHD_Result queued =
        MHD_queue_response(connection->http, (unsigned)reply->http_status, response);
    MHD_destroy_response(response);
    return queued;
}

static void add_advice(struct MHD_Response *response, const Connection *connection) {
    switch (connection->reply.http_status) {
    case MHD_HTTP_UNAUTHORIZED:
        MHD_add_response_header(response, "WWW-Authenticate", "Bearer");
        break;
    case MHD_HTTP_METHOD_NOT_ALLOWED:
        MHD_add_response_header(response, "Allow", allowed_methods(connection));
        break;
    case MHD_HTTP_SERVICE_UNAVAILABLE:
        MHD_add_response_header(response, "Retry-After", "1");
        break;
    default:
        break;
    }
}

enum MHD_Result response_send(Connection *connection) {
    const Reply *reply = &connection->reply;
    Text body = reply_body(reply);
    struct MHD_Response *response =
        reply->rest
            ? streaming_begin(connection)
            : MHD_create_response_from_buffer(body.size, (void *)body.data, MHD_RESPMEM_PERSISTENT);
    if (!response) {
        return MHD_NO;
    }
    MHD_add_response_header(response, "Content-Type", reply->media_type);
    if (reply->puzzle_status) {
        MHD_add_response_header(response, "X-Puzzle-Status", reply->puzzle_status);
    }
    if (reply->map_id[0]) {
        MHD_add_response_header(response, "X-Puzzle-Map", reply->map_id);
    }
    if (reply->assumed[0]) {
        MHD_add_response_header(response, "X-Puzzle-Assumed", reply->assumed);
    }
    if (connection->document.answer) {
        MHD_add_response_header(response, "Content-Security-Policy", PAGE_POLICY);
        MHD_add_response_header(response, "Cache-Control", "no-cache");
    }
    if (strcmp(reply->media_type, "application/json") != 0) {
        MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    }
    add_advice(response, connection);
    return queue(connection, response);
}

enum MHD_Result response_send_preflight(Connection *connection) {
    struct MHD_Response *response =
        MHD_create_response_from_buffer(0, NULL, MHD_RESPMEM_PERSISTENT);
    if (!response) {
        return MHD_NO;
    }
    connection->reply.http_status = MHD_HTTP_NO_CONTENT;
    MHD_add_response_header(response, "Allow", allowed_methods(connection));
    MHD_add_response_header(response, "Access-Control-Allow-Methods", allowed_methods(connection));
    MHD_add_response_header(response, "Access-Control-Allow-Headers",
                            "Content-Type, Authorization, X-Request-Id, *");
    MHD_add_response_header(response, "Access-Control-Max-Age", "86400");
    return queue(connection, response);
}
