// Bytes being written into a request's memory. A failure sticks, so a writer need not check each
// call; a long loop ends early on `failed`.
#pragma once

#include "solver/core/context.h"

#include <string.h>

typedef struct {
    Context *context;
    char *data;
    size_t size, capacity, limit;
    bool failed;
    bool too_large; // it failed at `limit`
} Buffer;

// Takes its first block at once, so that it survives the release of later marks.
void buffer_init(Buffer *buffer, Context *context, size_t limit);

// In memory that the caller owns, and which does not grow.
static inline Buffer buffer_over(char *bytes, size_t size) {
    return (Buffer){.data = bytes, .capacity = size, .limit = size};
}

// Empties it and forgets a failure.
void buffer_reset(Buffer *buffer);

bool buffer_grow(Buffer *buffer, size_t extra);

// Room for `extra` more bytes, or NULL. Add what was written there to `size`.
static inline char *buffer_room(Buffer *buffer, size_t extra) {
    bool fits = !buffer->failed && extra <= buffer->capacity - buffer->size;
    return fits || buffer_grow(buffer, extra) ? buffer->data + buffer->size : NULL;
}

static inline void buffer_append(Buffer *buffer, const void *bytes, size_t size) {
    char *room = buffer_room(buffer, size);
    if (room && size) {
        memcpy(room, bytes, size);
        buffer->size += size;
    }
}

static inline void buffer_char(Buffer *buffer, char character) {
    buffer_append(buffer, &character, 1);
}

static inline void buffer_string(Buffer *buffer, const char *string) {
    buffer_append(buffer, string, strlen(string));
}

void buffer_int(Buffer *buffer, int64_t value);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
