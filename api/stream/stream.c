#include "api/stream/stream.h"

#include "api/reply/problem.h"
#include "api/reply/reply.h"
#include "api/request/body.h"
#include "api/request/fields.h"
#include "api/request/json_parse.h"
#include "api/stream/id_set.h"
#include "api/stream/lines.h"
#include "solver/core/arena.h"

#include <stdlib.h>

enum { MOST_REPEATS = 10000 };

struct Stream {
    Context context; // holds the copy of the request, its fields, and `sent_ids`
    Request request;
    Call parsed; // what each line starts from
    StreamOptions options;
    LineMaker maker;
    uint32_t round_seed, next_seed;
    int sent, repeats;
    IdSet sent_ids;
    // While a piece is made.
    Buffer lines;
    Line last;
    uint64_t nodes;
};

bool stream_read_options(Call *call, StreamOptions *options) {
    Field count = field_of(call, "count");
    if (field_is_given(count) && call->request->is_item) {
        return FIELD_FAIL(count, ERROR_UNSUITABLE_OPTION,
                          "'count' gives many replies, so it cannot stand in one item of a batch, "
                          "or in one line of many.");
    }
    if (!field_int(count, 1, MAX_STREAM_LINES, &options->count) ||
        !field_bool(field_of(call, "unique"), &options->is_unique)) {
        return false;
    }
    if (options->count && call->request->quick_ns) {
        context_stop(call->context, STOP_INLINE_BUDGET);
        return false;
    }
    return true;
}

static bool make_line(void *source, size_t index, Reply *reply) {
    const Stream *stream = source;
    call_run_with_seed(&stream->parsed, stream->round_seed + (uint32_t)index, reply);
    return reply->error == ERROR_NONE;
}

static bool has_ended(const Stream *stream) {
    return stream->sent == stream->options.count || stream->repeats == MOST_REPEATS ||
           stream->last.error || stream->lines.failed || stream->context.stop;
}

static bool take_line(void *source, const Line *line) {
    Stream *stream = source;
    stream->last = *line;
    stream->nodes += line->nodes;
    stream->next_seed++;
    if (!line->error && stream->options.is_unique) {
        if (!id_set_reserve(&stream->context, &stream->sent_ids, (size_t)stream->sent + 1)) {
            return false;
        }
        if (!id_set_add(&stream->sent_ids, line->puzzle_id)) {
            return ++stream->repeats < MOST_REPEATS;
        }
    }
    buffer_append(&stream->lines, line->text.data, line->text.size);
    stream->repeats = 0;
    stream->sent++;
    return !has_ended(stream);
}

static bool copy_text(Context *context, Text *text) {
    if (!text->data) {
        return true;
    }
    char *copy = ARENA_NEW(context, char, text->size + 1);
    text->data = copy ? memcpy(copy, text->data, text->size) : NULL;
    return copy != NULL;
}

static bool copy_request(Context *context, Request *request) {
    QueryField *query = ARENA_NEW(context, QueryField, request->query_count);
    for (size_t at = 0; query && at < request->query_count; at++) {
        query[at] = request->query[at];
        if (!copy_text(context, &query[at].name) || !copy_text(context, &query[at].value)) {
            return false;
        }
    }
    request->query = query;
    return query && copy_text(context, &request->body);
}

static bool read_request(Stream *stream, uint64_t first_id) {
    Context *context = &stream->context, *outer = json_use_memory_of(context);
    bool is_read = copy_request(context, &stream->request) && body_read(&stream->parsed) &&
                   names_check_fields(&stream->parsed) &&
                   id_set_reserve(context, &stream->sent_ids, 1);
    json_use_memory_of(outer);
    return is_read && id_set_add(&stream->sent_ids, first_id);
}

Stream *stream_open(Call *first, StreamOptions options) {
    Stream *stream = malloc(sizeof *stream);
    if (!stream) {
        context_stop(first->context, STOP_MEMORY);
        return NULL;
    }
    const Service *service = first->service;
    *stream = (Stream){
        .request = *first->request,
        .parsed = {.context = &stream->context, .service = service, .request = &stream->request},
        .options = options,
        .maker = {service, stream, make_line, take_line, 0},
        .next_seed = first->seed + 1,
        .sent = 1};
    context_init(&stream->context);
    stream->context.budget->memory.total = service->limits.memory_bytes;
    stream->context.budget->memory.parent = service->pool;
    stream->context.faults = first->request->faults;
    if (!read_request(stream, first->puzzle_id)) {
        context_stop(first->context, stream->context.stop);
        stream_free(stream);
        return NULL;
    }
    stream->context.faults = stream->request.faults = NULL;
    return stream;
}

// Why the stream has ended early, where no line of its own says so. False where it has not.
static bool find_problem(Stream *stream, Reply *problem) {
    Context *context = &stream->context;
    if (stream->lines.failed) {
        context_stop(context, stream->lines.context->stop);
    }
    if (context->stop) {
        reply_fail_at_stop(&stream->parsed);
    } else if (stream->repeats == MOST_REPEATS) {
        error_set(&context->error, ERROR_EXHAUSTED,
                  "After %d different puzzles, %d seeds in a row gave only those again. These "
                  "fields may allow no more; ask for a larger puzzle.",
                  stream->sent, MOST_REPEATS);
    }
    if (context->error.code) {
        problem_reply(&context->error, problem);
    }
    return context->error.code != ERROR_NONE;
}

bool stream_next(Stream *stream, const atomic_bool *cancelled, Reply *piece) {
    Context memory;
    context_init(&memory);
    memory.budget->memory.parent = stream->parsed.service->pool;
    buffer_init(&stream->lines, &memory, SIZE_MAX);
    stream->request.cancelled = cancelled;
    stream->nodes = 0;
    while (!stream->lines.size && !has_ended(stream)) {
        stream->round_seed = stream->next_seed;
        // A long run of repeats tends to go on, so it is worth trying as many seeds again.
        int wanted = stream->options.count - stream->sent + stream->repeats;
        lines_make_round(&stream->context, &stream->maker, (size_t)wanted);
    }
    // A problem of the stream's own follows in a piece by itself, which needs no memory.
    reply_init(piece);
    if (!stream->lines.size && find_problem(stream, piece)) {
        context_free(&memory);
        return false;
    }
    if (stream->lines.failed) {
        context_stop(&stream->context, memory.stop);
    }
    piece->data = stream->lines.data;
    piece->size = stream->lines.size;
    piece->memory = context_free_all_but(&memory, stream->lines.data);
    piece->nodes = stream->nodes;
    piece->error = stream->last.error;
    piece->outcome = stream->last.outcome;
    return stream->context.stop || (!piece->error && stream->sent < stream->options.count);
}

double stream_progress(const Stream *stream) {
    return (double)stream->sent / stream->options.count;
}

void stream_free(Stream *stream) {
    if (stream) {
        context_free(&stream->context);
        free(stream);
    }
}
