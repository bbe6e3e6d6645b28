// Where replies go: standard output, or a file that takes the older one's place only when whole.
#pragma once

#include "solver/core/text.h"

typedef struct {
    int descriptor;
    const char *name; // for messages
    char *path;       // what the draft will become; NULL where the bytes go straight to their place
    bool is_terminal, has_bytes, failed;
} Output;

// `name` is NULL for standard output. Each function that fails says why on standard error.
bool output_open(Output *output, const char *name);

// Ends the program quietly where the reader of a pipe has gone.
bool output_write(Output *output, Text bytes);

// After a run that has failed, what was written is kept only where it replaces nothing.
bool output_close(Output *output, bool succeeded);

// Makes Ctrl-C and its like end the program at once, even as process 1, and leave no draft.
void output_handle_signals(void);
