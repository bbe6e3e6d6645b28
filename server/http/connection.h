// One client's connection, and the request that it carries. Only its event loop touches it,
// except for `request`, `reply` and `cancelled` while it is STAGE_WORKING.
#pragma once

#include "server/assets.h"
#include "server/http/upload.h"
#include "server/server.h"

#include <microhttpd.h>

typedef enum {
    STAGE_IDLE, // or reading headers
    STAGE_RECEIVING,
    STAGE_WORKING, // suspended, while a job waits or runs
    STAGE_WORKED,
    STAGE_SENDING,
} Stage;

typedef struct Loop Loop;
typedef struct Connection Connection;
typedef struct Streaming Streaming;

// A job that an event loop gives to the workers.
typedef struct LoopJob {
    Job work;                          // first, so that a job is its LoopJob
    void (*done)(struct LoopJob *job); // back on the loop's thread
    Loop *loop;
} LoopJob;

// What a GET asks for.
typedef struct {
    void (*answer)(Connection *connection); // makes the reply
    const Asset *asset;
} Document;

enum { MAX_QUERY_FIELDS = 40, REQUEST_ID_SIZE = 129 };

struct Connection {
    LoopJob job; // first, so that a job is its connection
    Server *server;
    Loop *loop;
    struct MHD_Connection *http;
    Connection *previous, *next;
    int socket;

    Stage stage;
    int64_t began_ns;
    int64_t deadline_ns; // for whatever the client must do next
    uint64_t bytes_in;
    bool is_cut_off;
    bool is_suspended; // for a job, or for the next piece of a stream
    bool is_watched;   // for a hang-up, while it is suspended
    bool is_awaited;   // by a drain, which later requests must not be able to prolong
    bool is_preflight;
    bool is_refused; // `reply` holds the problem, and the body is read only to be discarded
    atomic_bool cancelled;
    char id[REQUEST_ID_SIZE], method[16], path[128];

    // What it asks for: `request.operation`, or `document`, or neither.
    Request request;
    Document document;
    QueryField query[MAX_QUERY_FIELDS];
    Upload upload;
    Reply reply;
    Streaming *streaming; // or NULL
};

static inline const char *connection_header(const Connection *connection, const char *name) {
    return MHD_lookup_connection_value(connection->http, MHD_HEADER_KIND, name);
}

// Gives the client `--io-timeout-ms` from `now_ns`, and as much again for each 32 MiB to move.
static inline void connection_allow(Connection *connection, int64_t now_ns, uint64_t bytes) {
    double stretch = 1 + (double)bytes / (32 << 20);
    connection->deadline_ns =
        now_ns + (int64_t)(stretch * connection->server->config.io_timeout_ms * NS_PER_MS);
}
