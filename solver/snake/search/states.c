#include "solver/snake/search/states.h"

#include "solver/core/arena.h"
#include "solver/core/hash.h"

enum { FIRST_TABLE_SIZE = 64 };

// A body's hash is the XOR of its links, so a step changes it at the two ends alone.
static uint64_t hash_link(Cell front, Cell back) {
    return hash_mix((uint64_t)front << 32 | (uint64_t)back);
}

// A proof cannot rest on a hash, so the cells are compared.
static bool is_same_body(const SnakeStates *states, const SnakeState *one,
                         const SnakeState *other) {
    if (one->hash != other->hash) {
        return false;
    }
    for (int left = states->position->parts; one->head == other->head; left--) {
        if (left == 1 || one->parent == other->parent) {
            return true;
        }
        one = &states->all.items[one->parent];
        other = &states->all.items[other->parent];
    }
    return false;
}

// The slot that holds this body, or the empty one where it belongs.
static int32_t *find_slot(const SnakeStates *states, const SnakeState *state) {
    size_t mask = states->table_size - 1, at = state->hash & mask;
    while (states->table[at] &&
           !is_same_body(states, state, &states->all.items[states->table[at] - 1])) {
        at = (at + 1) & mask;
    }
    return &states->table[at];
}

// The states before the first one are just the rest of its body, and stay out of the table.
static bool grow_table(SnakeStates *states) {
    Context *context = states->position->context;
    size_t size = states->table_size ? 2 * states->table_size : FIRST_TABLE_SIZE;
    int32_t *table = ARENA_RESIZE(context, int32_t, NULL, size);
    if (!table) {
        return false;
    }
    arena_free(context, states->table);
    states->table = table;
    states->table_size = size;
    for (size_t at = (size_t)states->position->parts - 1; at < states->all.count; at++) {
        if (!states->all.items[at].is_superseded) {
            *find_slot(states, &states->all.items[at]) = (int32_t)at + 1;
        }
        if (!context_work(context, 1)) {
            return false;
        }
    }
    return true;
}

static bool append(SnakeStates *states, SnakeState state) {
    Context *context = states->position->context;
    if (states->all.count >= SNAKE_NEVER / 2) {
        context_stop(context, STOP_MEMORY);
        return false;
    }
    return ARRAY_PUSH(context, &states->all, state);
}

bool snake_states_init(SnakeStates *states, SnakePosition *position, int first_bound) {
    *states = (SnakeStates){
        .position = position, .current = position->parts - 1, .first_bound = first_bound};
    uint64_t hash = 0;
    for (int part = position->parts - 1; part >= 0; part--) {
        Cell cell = snake_part(position, part);
        hash ^= states->all.count ? hash_link(cell, snake_part(position, part + 1)) : 0;
        SnakeState state = {
            .hash = hash, .head = cell, .parent = (int32_t)states->all.count - 1, .steps = -part};
        if (!append(states, state)) {
            return false;
        }
    }
    return grow_table(states);
}

bool snake_states_load(SnakeStates *states, int32_t state) {
    SnakePosition *position = states->position;
    int32_t loaded = states->current;
    states->current = state;
    if (state == loaded) {
        return true;
    }
    if (states->all.items[state].parent == loaded) {
        snake_advance(position, states->all.items[state].head);
        return true;
    }
    snake_position_clear_body(position, states->all.items[state].steps);
    for (int part = 0; part < position->parts; part++, state = states->all.items[state].parent) {
        snake_put_part(position, part, states->all.items[state].head);
    }
    return snake_work(position, (size_t)position->parts / 4);
}

bool snake_states_add_child(SnakeStates *states, Cell head, int32_t *child) {
    const SnakePosition *position = states->position;
    int last = position->parts - 1;
    if (2 * (states->all.count - (size_t)last) >= states->table_size && !grow_table(states)) {
        return false;
    }
    const SnakeState *parent = &states->all.items[states->current];
    SnakeState state = {.head = head, .parent = states->current, .steps = parent->steps + 1};
    state.region_limit = parent->region_limit;
    state.hash = parent->hash ^ hash_link(head, parent->head) ^
                 hash_link(snake_part(position, last - 1), snake_part(position, last));
    int32_t *slot = find_slot(states, &state);
    *child = SNAKE_NO_STATE;
    if (*slot) {
        SnakeState *known = &states->all.items[*slot - 1];
        // The same body has the same future, so the later arrival can do no better.
        if (known->steps <= state.steps) {
            return true;
        }
        known->is_superseded = true;
    }
    *child = (int32_t)states->all.count;
    *slot = *child + 1;
    return append(states, state);
}

bool snake_states_open(SnakeStates *states, int32_t state, size_t bucket) {
    while (states->buckets.count <= bucket) {
        if (!ARRAY_PUSH(states->position->context, &states->buckets, SNAKE_NO_STATE)) {
            return false;
        }
    }
    states->all.items[state].next_in_bucket = states->buckets.items[bucket];
    states->buckets.items[bucket] = state;
    return true;
}

int32_t snake_states_take(SnakeStates *states, size_t bucket) {
    int32_t state = states->buckets.items[bucket];
    if (state != SNAKE_NO_STATE) {
        states->buckets.items[bucket] = states->all.items[state].next_in_bucket;
    }
    return state;
}
