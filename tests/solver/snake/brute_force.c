#include "tests/solver/snake/brute_force.h"

#include "solver/core/hash.h"

#include <stdlib.h>

enum { MOST_PARTS = 24, BUCKETS = 1 << 12 };

typedef struct {
    uint16_t parts[MOST_PARTS];
    int steps, next_in_bucket;
} Body;

typedef struct {
    Body *bodies;
    int count, capacity;
    int buckets[BUCKETS]; // an index plus 1
} Seen;

static Body *resized(Body *bodies, int capacity) {
    Body *moved = realloc(bodies, (size_t)capacity * sizeof *bodies);
    if (!moved) {
        abort();
    }
    return moved;
}

static void add_if_new(Seen *seen, Body body) {
    int *bucket = &seen->buckets[hash_add_bytes(0, body.parts, sizeof body.parts) % BUCKETS];
    for (int at = *bucket; at > 0 && at <= seen->count; at = seen->bodies[at - 1].next_in_bucket) {
        if (memcmp(seen->bodies[at - 1].parts, body.parts, sizeof body.parts) == 0) {
            return;
        }
    }
    if (seen->count == seen->capacity) {
        seen->capacity *= 2;
        seen->bodies = resized(seen->bodies, seen->capacity);
    }
    body.next_in_bucket = *bucket;
    seen->bodies[seen->count++] = body;
    *bucket = seen->count;
}

static bool may_enter(const SnakePuzzle *puzzle, const Body *body, Cell cell) {
    bool tail_leaves = puzzle->tail == TAIL_VACATES && puzzle->length > 2;
    for (int part = 0; part < puzzle->length - tail_leaves; part++) {
        if (body->parts[part] == cell) {
            return false;
        }
    }
    return grid_is_open(&puzzle->grid, cell);
}

int brute_force_snake_steps(const SnakePuzzle *puzzle) {
    Seen seen = {.bodies = resized(NULL, 64), .capacity = 64};
    Body first = {0};
    for (int part = 0; part < puzzle->length; part++) {
        first.parts[part] = (uint16_t)puzzle->body[part];
    }
    add_if_new(&seen, first);
    int done = 0;
    for (; done < seen.count && seen.bodies[done].parts[0] != puzzle->goal; done++) {
        Body body = seen.bodies[done], after = {.steps = body.steps + 1};
        memcpy(after.parts + 1, body.parts, (size_t)(puzzle->length - 1) * sizeof *body.parts);
        for (Step step = STEP_R; step <= STEP_U; step += 2) {
            after.parts[0] = (uint16_t)(body.parts[0] + grid_offset(&puzzle->grid, step));
            if (may_enter(puzzle, &body, after.parts[0])) {
                add_if_new(&seen, after);
            }
        }
    }
    int steps = done < seen.count ? seen.bodies[done].steps : -1;
    free(seen.bodies);
    return steps;
}
