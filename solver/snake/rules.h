// The snake: its head steps to an open cell beside it, and each part follows the one before.
#pragma once

#include "solver/core/verdict.h"
#include "solver/grid/grid.h"

enum { SNAKE_MAX_LENGTH = 10000 };

typedef enum {
    TAIL_BLOCKS,  // the head enters no cell that the body holds before the step
    TAIL_VACATES, // it may enter the tail's cell, unless that is just behind the head
} TailRule;

typedef struct {
    Grid grid;
    Cell *body; // head first
    int length;
    Cell goal; // may be a wall
    TailRule tail;
} SnakePuzzle;

// The whole rule in one number: the head may enter a cell this many steps after it was last
// there, and no sooner. Part i of the body counts as entered at step -i.
static inline int snake_gap(const SnakePuzzle *puzzle) {
    return puzzle->length + (puzzle->tail == TAIL_BLOCKS || puzzle->length <= 2);
}

// Whether the body's cells are open, distinct and each beside the last. If not, `*part` is the
// index of the first that is wrong, and the error counts rows and columns from `origin`.
bool snake_check_body(Context *context, const SnakePuzzle *puzzle, int origin, int *part);

// The cells in the order in which they were entered: the first body from its tail to its head,
// and then one a step.
typedef struct {
    Cell *cells;
    int length; // of the body
    size_t steps;
} SnakeTrail;

// Where a part of the body (the head is 0) lies after `steps` steps.
static inline Cell snake_trail_part(const SnakeTrail *trail, size_t steps, int part) {
    return trail->cells[steps + (size_t)(trail->length - 1 - part)];
}

// Makes the moves up to the first illegal one. False only without memory, or on an abort.
bool snake_replay(Context *context, const SnakePuzzle *puzzle, const Steps *moves,
                  SnakeTrail *trail, Replay *replay);
