// Many replies, made on all idle cores and delivered in order, a round at a time. A round is
// bounded in bytes, so memory stays constant, and nothing is made until someone asks for the next.
#pragma once

#include "api/api.h"

typedef struct {
    Text text; // with its newline
    // As in its Reply.
    Outcome outcome;
    ErrorCode error;
    bool rejects;
    uint64_t puzzle_id, nodes;
} Line;

typedef struct {
    const Service *service;
    void *source;
    // Makes the round's line at `index`, on any thread. False means that no later line is wanted.
    bool (*make)(void *source, size_t index, Reply *reply);
    // Gets the lines in order, on the caller's thread. False ends the round after this one.
    bool (*take)(void *source, const Line *line);
    size_t lines_a_task; // learnt from the last round; start at 0
} LineMaker;

// Makes the first few of `count` lines, and returns how many `take` got: at least one, unless
// memory has run out, which stops `context`.
size_t lines_make_round(Context *context, LineMaker *maker, size_t count);
