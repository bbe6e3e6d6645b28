// Numbers the states of a straight frontier across a flat grid, with no gaps.
//
// Each edge that crosses the frontier is a plug. Pieces of path cannot cross, so the plugs at their
// two ends nest like brackets. A piece that leads to the entrance or the exit is a bracket that was
// opened before the first plug; so a state is a Motzkin path, from a height of 0 to 2 down to 0.
// In lexicographic order, all states that begin alike have consecutive numbers.
#pragma once

#include "solver/core/array.h"

enum { MOST_PLUGS = 21, MOST_HEIGHT = MOST_PLUGS + 4 };

typedef enum { PLUG_EMPTY, PLUG_OPENS, PLUG_CLOSES, PLUG_KINDS } Plug;

typedef struct {
    int plugs;
    int outer_ends; // the first height
    // By length and height: the number of ways to finish a state.
    uint32_t endings[MOST_PLUGS + 1][MOST_HEIGHT + 1];
} MotzkinCode;

void motzkin_init(MotzkinCode *code, int plugs, int outer_ends);

static inline uint32_t motzkin_endings(const MotzkinCode *code, int length, int height) {
    return height < 0 ? 0 : code->endings[length][height];
}

static inline int plug_rise(Plug plug) {
    return (plug == PLUG_OPENS) - (plug == PLUG_CLOSES);
}

// Of the endings from `height` that have a first plug and `length` more: how many come before
// those whose first is `plug`.
static inline uint32_t motzkin_before(const MotzkinCode *code, int length, int height, Plug plug) {
    return (plug >= PLUG_OPENS) * code->endings[length][height] +
           (plug == PLUG_CLOSES) * code->endings[length][height + 1];
}

// The number of the first state that begins with these plugs.
uint32_t motzkin_rank(const MotzkinCode *code, const uint8_t *plugs, int count);

void motzkin_unrank(const MotzkinCode *code, uint32_t rank, uint8_t *plugs);

// Where the other end of a plug's piece is; -1 where it leads outside.
int motzkin_partner(const uint8_t *plugs, int at);

// The plugs before a cell's two: one way that a state can begin.
typedef struct {
    uint32_t first;  // the number of its first state
    uint32_t joined; // the same, once its last open bracket is turned round; 0 where it has none
} Prefix;

// Endings that keep their order when the bracket that closes the one before them is turned round.
typedef struct {
    uint32_t from, to, count;
} Run;

// All that is needed to take a cell of one column, where the plugs before it reach one height.
typedef struct {
    ARRAY(Prefix) prefixes; // in order
    ARRAY(Run) runs;        // from the endings that begin 2 higher
} HeightPlan;

typedef struct {
    HeightPlan heights[MOST_PLUGS + 1];
    bool is_made;
} ColumnPlan;

// Start from a zeroed plan, or one that is no longer needed.
bool motzkin_plan(Context *context, const MotzkinCode *code, int column, ColumnPlan *plan);
