#include "solver/core/buffer.h"

#include "solver/core/arena.h"

#include <stdio.h>

// Growth is also where output polls, so its steps are bounded.
enum { FIRST_CAPACITY = 896, LARGEST_STEP = 8 << 20 };

void buffer_init(Buffer *buffer, Context *context, size_t limit) {
    size_t capacity = limit < FIRST_CAPACITY ? limit : FIRST_CAPACITY;
    char *data = arena_resize_unzeroed(context, NULL, capacity);
    *buffer = (Buffer){.context = context,
                       .data = data,
                       .capacity = data ? capacity : 0,
                       .limit = limit,
                       .failed = !data};
}

void buffer_reset(Buffer *buffer) {
    buffer->size = 0;
    buffer->failed = !buffer->data;
    buffer->too_large = false;
}

bool buffer_grow(Buffer *buffer, size_t extra) {
    if (buffer->failed) {
        return false;
    }
    buffer->failed = true;
    buffer->too_large = extra > buffer->limit - buffer->size;
    if (buffer->too_large || !context_is_wanted(buffer->context)) {
        return false;
    }
    size_t step = buffer->capacity < LARGEST_STEP ? buffer->capacity : LARGEST_STEP;
    size_t capacity = buffer->capacity + (extra > step ? extra : step);
    capacity = capacity < buffer->limit ? capacity : buffer->limit;
    char *data = arena_resize(buffer->context, buffer->data, capacity, 1);
    if (data) {
        buffer->data = data;
        buffer->capacity = capacity;
        buffer->failed = false;
    }
    return data != NULL;
}

void buffer_int(Buffer *buffer, int64_t value) {
    uint64_t magnitude = value < 0 ? -(uint64_t)value : (uint64_t)value;
    size_t size = value < 0 ? 2 : 1;
    for (uint64_t rest = magnitude; rest >= 10; rest /= 10) {
        size++;
    }
    char *room = buffer_room(buffer, size);
    if (!room) {
        return;
    }
    buffer->size += size;
    room[0] = '-';
    do {
        room[--size] = (char)('0' + magnitude % 10);
        magnitude /= 10;
    } while (magnitude);
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    if (buffer->failed) {
        return;
    }
    va_list arguments;
    size_t spare = buffer->capacity - buffer->size;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(buffer->data + buffer->size, spare, format, arguments);
    va_end(arguments);
    if (size >= spare) {
        char *room = buffer_room(buffer, size + 1);
        if (!room) {
            return;
        }
        va_start(arguments, format);
        vsnprintf(room, size + 1, format, arguments);
        va_end(arguments);
    }
    buffer->size += size;
}
