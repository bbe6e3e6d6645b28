// A file or standard input, read whole or some lines at a time.
#pragma once

#include "solver/core/buffer.h"
#include "solver/core/text.h"

typedef struct {
    int descriptor;
    const char *name;     // for messages
    uint64_t size, taken; // in bytes; `size` is 0 where it is unknown
    Buffer bytes;         // read, and not yet dropped
    bool has_ended;
} Input;

// `name` is "-" for standard input, and NULL for none. At most `limit` bytes are held at once.
// Each function that fails says why on standard error.
bool input_open(Input *input, Context *context, const char *name, size_t limit);
void input_close(Input *input);

// Waits for some more bytes, or for the end.
bool input_read_more(Input *input);

// Forgets the first `size` of `bytes`.
void input_drop(Input *input, size_t size);

// With a NUL after it.
bool input_read_all(Input *input, Text *all);
