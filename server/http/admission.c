#include "server/http/admission.h"

#include "api/operations.h"
#include "api/reply/problem.h"
#include "server/http/documents.h"

#include <strings.h>

#define REFUSE(connection, ...) (problem_format(&(connection)->reply, __VA_ARGS__), false)

static const char API_PREFIX[] = "/v1/";

// A client that takes the server for a proxy sends "http://host/path" (RFC 9112, 3.2.2).
const char *admission_path_of(const char *target) {
    size_t scheme = strncasecmp(target, "http://", 7) == 0    ? 7
                    : strncasecmp(target, "https://", 8) == 0 ? 8
                                                              : 0;
    const char *path = scheme ? strchr(target + scheme, '/') : target;
    return path ? path : "/";
}

static bool check_path(Connection *connection, const char *method, const char *whole_path) {
    Text path = text_of(whole_path);
    path.size -= path.size > 1 && path.data[path.size - 1] == '/';
    bool in_api =
        path.size >= sizeof API_PREFIX && !memcmp(path.data, API_PREFIX, strlen(API_PREFIX));
    Text name = in_api ? text_skip(path, strlen(API_PREFIX)) : path;
    const Operation *operation = in_api ? operations_find(name) : NULL;
    connection->request.operation = operation;
    connection->document = in_api ? (Document){0} : document_find(path);
    connection->is_preflight = strcmp(method, MHD_HTTP_METHOD_OPTIONS) == 0;
    if (!operation && !connection->document.answer) {
        // A browser shows a page the 404 only where its preflight has passed.
        return (connection->is_preflight &&
                connection_header(connection, "Access-Control-Request-Method")) ||
               REFUSE(connection, ERROR_NOT_FOUND,
                      "There is no route %s. The nearest operation is /v1/%s, and GET /v1 lists "
                      "them all.",
                      text_quote(path).string, operations_nearest(name));
    }
    bool suits = operation ? strcmp(method, "POST") == 0
                           : strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0;
    return suits || connection->is_preflight ||
           REFUSE(connection, ERROR_METHOD_NOT_ALLOWED, "%s takes %s, not %s.",
                  text_quote(path).string, operation ? "POST" : "GET",
                  text_quote(text_of(method)).string);
}

static bool check_size(Connection *connection, uint64_t bytes) {
    size_t limit = connection->server->service.limits.body_bytes;
    return bytes <= limit || REFUSE(connection, ERROR_BODY_TOO_LARGE,
                                    "The body is larger than the %zu MiB allowed.", limit >> 20);
}

static bool check_work(Connection *connection) {
    Server *server = connection->server;
    if (server->api_key.size &&
        !api_key_admits(&server->api_key, connection_header(connection, "Authorization"))) {
        return REFUSE(connection, ERROR_UNAUTHORIZED,
                      "This server needs its API key, in the header 'Authorization: Bearer KEY'.");
    }
    return server->phase != PHASE_DRAINING ||
           REFUSE(connection, ERROR_STOPPING, "The server is stopping; try again shortly.");
}

bool admission_check_framing(Connection *connection) {
    const char *coding = connection_header(connection, MHD_HTTP_HEADER_TRANSFER_ENCODING);
    return !coding || strcasecmp(coding, "chunked") == 0 ||
           REFUSE(connection, ERROR_UNSUPPORTED_ENCODING,
                  "The Transfer-Encoding is %s, but may only be 'chunked'. Send a compressed body "
                  "with 'Content-Encoding: gzip'.",
                  text_quote(text_of(coding)).string);
}

bool admission_check(Connection *connection, const char *method, const char *path,
                     uint64_t announced_bytes) {
    return check_path(connection, method, path) &&
           (connection->document.answer || connection->is_preflight || check_work(connection)) &&
           check_size(connection, announced_bytes);
}

bool admission_take_piece(Connection *connection, Text piece) {
    if (!check_size(connection, connection->bytes_in)) {
        return false;
    }
    // Only an operation reads a body, and only its sender has shown the key.
    if (connection->document.answer || connection->is_preflight) {
        return true;
    }
    switch (upload_append(&connection->upload, piece)) {
    case STOP_NONE:
        return true;
    case STOP_MEMORY:
        return REFUSE(connection, ERROR_BODY_TOO_LARGE,
                      "The body does not fit the %zu MiB that this server has for all requests.",
                      connection->server->pool.total >> 20);
    default:
        return REFUSE(connection, ERROR_MEMORY_BUSY,
                      "Other requests hold the memory that this body needs; try again shortly.");
    }
}
