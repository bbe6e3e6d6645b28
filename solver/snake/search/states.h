// The bodies that the search has met, and those that it has yet to expand.
#pragma once

#include "solver/snake/search/position.h"

enum { SNAKE_NO_STATE = -1 };

// A state holds just its head: the rest of its body is the heads of its ancestors.
typedef struct {
    uint64_t hash;
    Cell head;
    int32_t parent, steps;
    int32_t next_in_level;
    uint32_t room_limit; // how large a room is worth weighing here
    bool is_bounded;     // its level already comes from its own floors
    bool is_superseded;  // the same body has been reached in fewer steps
} SnakeState;

typedef struct {
    SnakePosition *position;
    int32_t current; // the state that the position shows

    SnakeState *items;
    size_t count, capacity;
    int32_t *table; // open addressing; each an index plus 1, or 0
    size_t table_size;

    // Level i is a stack of the open states whose floor is `first_floor` + 2i.
    int32_t *levels;
    size_t level_count, level_capacity;
    int first_floor;
} SnakeStates;

// The position's body becomes `current`, which is not yet open. No floor may be below
// `first_floor`.
bool snake_states_init(SnakeStates *states, SnakePosition *position, int first_floor);

// Makes a state `current`. False at a limit.
bool snake_states_show(SnakeStates *states, int32_t state);

// The current body after a step to `head`. `*child` is SNAKE_NO_STATE where that body has been
// reached as early before.
bool snake_states_add_child(SnakeStates *states, Cell head, int32_t *child);

static inline size_t snake_level_of(const SnakeStates *states, int floor) {
    return (size_t)(floor - states->first_floor) / 2;
}

static inline int snake_floor_of(const SnakeStates *states, size_t level) {
    return states->first_floor + 2 * (int)level;
}

bool snake_states_open(SnakeStates *states, int32_t state, size_t level);

// The newest of a level, or SNAKE_NO_STATE.
int32_t snake_states_take(SnakeStates *states, size_t level);
