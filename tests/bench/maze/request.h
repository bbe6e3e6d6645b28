// Our side of each comparison is a whole request: bytes in, and the reply's bytes out.
#pragma once

#include "solver/core/text.h"

#include <cJSON.h>

typedef struct {
    cJSON *reply;   // to delete
    double seconds; // the median of the runs
} Timed;

enum { MOST_RUNS = 15 };

Timed time_request(const char *target, Text body, int runs);

double number_in(const cJSON *object, const char *name);

// A grid as lines of '#' and '.', and its ends. Free the text.
typedef struct {
    Text text;
    int start[2], goal[2];
} Generated;

// `fields` are those of maze/generate.
Generated generate_maze(const char *fields);

// A file with these bytes, for a peer to read. Remove it.
typedef struct {
    char path[64];
} Handover;

Handover hand_over(Text text);
