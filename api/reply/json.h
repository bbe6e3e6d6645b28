// Writes JSON straight into a buffer, since a cJSON tree of a million cells takes seconds.
// `key` is NULL for an item of a list. Commas follow from the byte before, so there is no state.
#pragma once

#include "solver/core/buffer.h"
#include "solver/core/text.h"

void json_write_key(Buffer *out, const char *key, size_t size);

// The comma and key alone, before a value that the caller writes. The commonest writers are inline,
// so that a key's length is known when they are compiled.
static inline void json_key(Buffer *out, const char *key) {
    json_write_key(out, key, key ? strlen(key) : 0);
}

static inline void json_open_object(Buffer *out, const char *key) {
    json_key(out, key);
    buffer_char(out, '{');
}

static inline void json_open_list(Buffer *out, const char *key) {
    json_key(out, key);
    buffer_char(out, '[');
}

static inline void json_close_object(Buffer *out) {
    buffer_char(out, '}');
}

static inline void json_close_list(Buffer *out) {
    buffer_char(out, ']');
}

void json_null(Buffer *out, const char *key);

static inline void json_bool(Buffer *out, const char *key, bool value) {
    json_key(out, key);
    buffer_string(out, value ? "true" : "false");
}

static inline void json_int(Buffer *out, const char *key, int64_t value) {
    json_key(out, key);
    buffer_int(out, value);
}

// To 12 significant digits.
void json_number(Buffer *out, const char *key, double value);

// To the microsecond.
void json_milliseconds(Buffer *out, const char *key, int64_t nanoseconds);

// With the fewest digits that read back as the same double.
void json_exact_number(Buffer *out, const char *key, double value);

// Bytes that are not UTF-8 become U+FFFD.
void json_text(Buffer *out, const char *key, Text value);
void json_string(Buffer *out, const char *key, const char *value);
