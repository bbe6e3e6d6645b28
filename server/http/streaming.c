#include "server/http/streaming.h"

#include "api/reply/problem.h"
#include "api/stream/stream.h"
#include "server/http/loop.h"

#include <stdlib.h>

// libmicrohttpd uses this buffer only for HTTP/1.0, which has no chunks.
enum { UNCHUNKED_BLOCK_BYTES = 16 << 10 };

// It outlives its connection where a worker is still making a piece.
struct Streaming {
    LoopJob job;            // first, so that a job is its streaming
    Connection *connection; // NULL once that has gone
    Stream *stream;
    atomic_bool cancelled;
    enum { NEXT_NONE, NEXT_IN_WORK, NEXT_READY } state;
    bool has_more; // after `next`
    Reply current, next;
    size_t offset; // of what is unsent in `current`
};

static void free_streaming(Streaming *streaming) {
    reply_free(&streaming->current);
    reply_free(&streaming->next);
    stream_free(streaming->stream);
    free(streaming);
}

static void make_piece(Job *job) {
    Streaming *streaming = (Streaming *)job;
    streaming->has_more = stream_next(streaming->stream, &streaming->cancelled, &streaming->next);
}

static void on_piece(LoopJob *job) {
    Streaming *streaming = (Streaming *)job;
    streaming->state = NEXT_READY;
    if (!streaming->connection) {
        free_streaming(streaming);
    } else if (streaming->connection->is_suspended) {
        loop_resume(streaming->connection, STAGE_SENDING);
    }
}

static void end_with(Streaming *streaming, ErrorCode code, const char *detail) {
    problem_format(&streaming->next, code, "%s", detail);
    streaming->has_more = false;
}

static void order_piece(Streaming *streaming) {
    Connection *connection = streaming->connection;
    if (!streaming->has_more) {
        streaming->state = NEXT_NONE;
    } else if (connection->server->phase == PHASE_DRAINING) {
        end_with(streaming, ERROR_STOPPING,
                 "The server is stopping; ask again from the seed after the last one sent.");
        streaming->state = NEXT_READY;
    } else {
        // Each line's time counts from its own start, so a piece never expires in the queue.
        streaming->job =
            (LoopJob){.work = {.run = make_piece, .deadline_ns = INT64_MAX, .is_admitted = true},
                      .done = on_piece};
        streaming->state = NEXT_IN_WORK;
        loop_submit(connection->loop, &streaming->job);
    }
}

static void turn_to_next(Streaming *streaming) {
    Reply *total = &streaming->connection->reply;
    reply_free(&streaming->current);
    streaming->current = streaming->next;
    reply_init(&streaming->next);
    streaming->offset = 0;
    total->size += streaming->current.size;
    total->nodes += streaming->current.nodes;
    total->error = streaming->current.error;
    total->outcome = streaming->current.outcome;
    order_piece(streaming);
}

static ssize_t read_bytes(void *argument, uint64_t position, char *bytes, size_t room) {
    (void)position;
    Streaming *streaming = argument;
    if (streaming->offset == streaming->current.size) {
        if (streaming->state == NEXT_NONE) {
            return MHD_CONTENT_READER_END_OF_STREAM;
        }
        if (streaming->state == NEXT_IN_WORK) {
            loop_suspend(streaming->connection);
            return 0;
        }
        turn_to_next(streaming);
    }
    Text unsent = text_skip(reply_body(&streaming->current), streaming->offset);
    size_t size = unsent.size < room ? unsent.size : room;
    memcpy(bytes, unsent.data, size);
    streaming->offset += size;
    connection_allow(streaming->connection, monotonic_ns(), 0);
    return (ssize_t)size;
}

struct MHD_Response *streaming_begin(Connection *connection) {
    Streaming *streaming = calloc(1, sizeof *streaming);
    if (!streaming) {
        return NULL;
    }
    Reply *reply = &connection->reply;
    streaming->connection = connection;
    streaming->stream = reply->rest;
    streaming->has_more = true;
    reply->rest = NULL;
    streaming->current = *reply;
    reply->memory = (Arena){0};
    connection->streaming = streaming;
    order_piece(streaming);
    return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, UNCHUNKED_BLOCK_BYTES, read_bytes,
                                             streaming, NULL);
}

void streaming_cancel(Streaming *streaming) {
    streaming->cancelled = true;
    if (streaming->state == NEXT_IN_WORK && loop_withdraw(&streaming->job)) {
        end_with(streaming, ERROR_CANCELLED,
                 "The stream was cancelled while it waited for a worker.");
        on_piece(&streaming->job);
    }
}

void streaming_end(Connection *connection) {
    Streaming *streaming = connection->streaming;
    connection->streaming = NULL;
    streaming->connection = NULL;
    if (streaming->state == NEXT_IN_WORK) {
        streaming_cancel(streaming);
    } else {
        free_streaming(streaming);
    }
}
