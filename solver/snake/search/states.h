// The bodies that the search has met, and those that it has yet to expand.
#pragma once

#include "solver/snake/search/position.h"

enum { SNAKE_NO_STATE = -1 };

// A state holds just its head: the rest of its body is the heads of its ancestors.
typedef struct {
    uint64_t hash;
    Cell head;
    int32_t parent, steps;
    int32_t next_in_bucket;
    uint32_t region_limit; // the largest region that is worth a block bound here
    bool is_bounded;       // its bucket already comes from its own lower bounds
    bool is_superseded;    // the same body has been reached in fewer steps
} SnakeState;

typedef struct {
    SnakePosition *position;
    int32_t current; // the state that the position holds

    ARRAY(SnakeState) all;
    int32_t *table; // open addressing; each an index plus 1, or 0
    size_t table_size;

    // The open list is a bucket queue. Bucket i is a stack of the open states whose lower bound is
    // `first_bound` + 2i.
    ARRAY(int32_t) buckets;
    int first_bound;
} SnakeStates;

// The position's body becomes `current`, which is not yet open. No lower bound may be below
// `first_bound`.
bool snake_states_init(SnakeStates *states, SnakePosition *position, int first_bound);

// Makes a state `current`. False at a limit.
bool snake_states_load(SnakeStates *states, int32_t state);

// The current body after a step to `head`. `*child` is SNAKE_NO_STATE where that body has been
// reached as early before.
bool snake_states_add_child(SnakeStates *states, Cell head, int32_t *child);

static inline size_t snake_bucket_of(const SnakeStates *states, int lower_bound) {
    return (size_t)(lower_bound - states->first_bound) / 2;
}

static inline int snake_bucket_bound(const SnakeStates *states, size_t bucket) {
    return states->first_bound + 2 * (int)bucket;
}

bool snake_states_open(SnakeStates *states, int32_t state, size_t bucket);

// The newest of a bucket, or SNAKE_NO_STATE.
int32_t snake_states_take(SnakeStates *states, size_t bucket);
