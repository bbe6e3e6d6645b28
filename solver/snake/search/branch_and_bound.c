// Best-first branch and bound. Each open state stands in the bucket of a lower bound on all paths
// through it, so the first bucket that is not empty bounds the whole puzzle. All paths to the goal
// have the same parity, so the buckets are two steps apart.
//
// A state is dropped only where its bound is no less than the best path's length, or where its body
// has been reached in as few steps before. Neither loses a shorter path. There are finitely many
// bodies, so the search ends, with a proof.
#include "solver/snake/search/branch_and_bound.h"

#include "solver/core/arena.h"
#include "solver/snake/bounds/blocks.h"
#include "solver/snake/bounds/waiting.h"
#include "solver/snake/search/states.h"
#include "solver/snake/search/stretch.h"

enum {
    // Stretching and diving only look for paths; each gets one part in this many of the work.
    STRETCH_SHARE = 3,
    DIVE_SHARE = 5,
    WORK_BEFORE_DIVING = 4096,
    BYTES_A_REGION_CELL = 96,
};

#define NO_BUCKET SIZE_MAX

typedef struct {
    SnakePosition *position;
    SnakeBounds *bounds;
    SnakeStates states;
    SnakeStretcher stretcher;
    uint64_t stretch_work, dive_work;
    size_t dive_bucket; // where the last dive began
    size_t last_opened; // the bucket that last took a state
} Search;

static uint8_t step_between(const SnakePosition *position, Cell from, Cell to) {
    return (uint8_t)(2 * snake_side_towards(position->grid, from, to));
}

// The way to the current state, and then a legal path on from its head.
static bool offer_path(Search *search, const Cell *cells, size_t count) {
    const SnakePosition *position = search->position;
    int steps = position->now + (int)count - 1;
    if (steps >= search->bounds->upper_bound) {
        return true;
    }
    uint8_t *moves = snake_replace_best(position->context, search->bounds, steps);
    if (!moves) {
        return false;
    }
    const SnakeState *items = search->states.all.items;
    for (const SnakeState *at = &items[search->states.current]; at->steps > 0;
         at = &items[at->parent]) {
        moves[at->steps - 1] = step_between(position, items[at->parent].head, at->head);
    }
    for (size_t at = 1; at < count; at++) {
        moves[(size_t)position->now + at - 1] = step_between(position, cells[at - 1], cells[at]);
    }
    return true;
}

static bool try_waiting_path(Search *search, const SnakeWaiting *waiting) {
    SnakePosition *position = search->position;
    uint64_t work_before = position->work;
    if (waiting->waits && search->stretch_work * STRETCH_SHARE > work_before) {
        return true;
    }
    SnakePath *path = &search->stretcher.path;
    bool legal = !waiting->waits;
    if (!snake_waiting_path(position, waiting, path) ||
        (!legal && !snake_stretch(position, &search->stretcher, &legal))) {
        return false;
    }
    search->stretch_work += position->work - work_before;
    return !legal || offer_path(search, path->items, path->count);
}

static size_t affordable_region(const SnakePosition *position, size_t wanted) {
    size_t most = arena_available(position->context) / BYTES_A_REGION_CELL;
    return wanted < most ? wanted : most;
}

// Raises `*lower_bound` for the current state, and looks for a path that meets it.
static bool bound_state(Search *search, int *lower_bound) {
    SnakePosition *position = search->position;
    int now = position->now;
    SnakeWaiting waiting;
    if (!snake_waiting_bound(position, *lower_bound - now, search->bounds->upper_bound - now,
                             &waiting) ||
        (waiting.last != NO_CELL && !try_waiting_path(search, &waiting))) {
        return false;
    }
    SnakeState *state = &search->states.all.items[search->states.current];
    int left = waiting.steps;
    if (now + left < search->bounds->upper_bound && *lower_bound < search->bounds->upper_bound &&
        !snake_block_bound(position, affordable_region(position, state->region_limit), &left)) {
        return false;
    }
    // A large region seldom raises the bound, so it is analysed again only where it just did.
    uint32_t gap = (uint32_t)position->gap;
    state->region_limit = 4 * gap * (left > waiting.steps ? gap : 1);
    state->is_bounded = true;
    *lower_bound = now + left > *lower_bound ? now + left : *lower_bound;
    return true;
}

static bool open_state(Search *search, int32_t state, int lower_bound) {
    if (state == SNAKE_NO_STATE || lower_bound >= search->bounds->upper_bound) {
        return true;
    }
    search->last_opened = snake_bucket_of(&search->states, lower_bound);
    return snake_states_open(&search->states, state, search->last_opened);
}

static int free_neighbours(const SnakePosition *position, Cell cell, Cell found[SNAKE_SIDES]) {
    int count = 0;
    for (int side = 0; side < SNAKE_SIDES; side++) {
        found[count] = cell + position->offsets[side];
        count += snake_is_free(position, found[count]);
    }
    return count;
}

// Warnsdorff's rule: the cell with the fewest ways on wastes the least room. It comes last, and so
// is taken first.
static void order_moves(const SnakePosition *position, Cell *moves, int count) {
    int ways[SNAKE_SIDES];
    for (int sorted = 0; sorted < count; sorted++) {
        Cell move = moves[sorted], beyond[SNAKE_SIDES];
        int at = sorted, move_ways = free_neighbours(position, move, beyond);
        move_ways = move_ways ? move_ways : SNAKE_SIDES;
        for (; at > 0 && ways[at - 1] < move_ways; at--) {
            moves[at] = moves[at - 1];
            ways[at] = ways[at - 1];
        }
        moves[at] = move;
        ways[at] = move_ways;
    }
}

static bool make_move(Search *search, Cell cell, int lower_bound) {
    const SnakePosition *position = search->position;
    if (cell == position->goal) {
        return offer_path(search, (Cell[]){snake_part(position, 0), cell}, 2);
    }
    int estimate = position->now + 1 + snake_distance(position, cell);
    lower_bound = estimate > lower_bound ? estimate : lower_bound;
    int32_t child;
    // Paths through the child also pass through the parent, so both bounds hold for them.
    return lower_bound >= search->bounds->upper_bound ||
           (snake_states_add_child(&search->states, cell, &child) &&
            open_state(search, child, lower_bound));
}

// Takes the newest state of a bucket that has one, and raises its lower bound or expands it.
static bool advance_bucket(Search *search, size_t bucket) {
    SnakePosition *position = search->position;
    SnakeStates *states = &search->states;
    int32_t state = snake_states_take(states, bucket);
    search->last_opened = NO_BUCKET;
    position->work++;
    if (!context_expand(position->context, 1)) {
        return false;
    }
    if (states->all.items[state].is_superseded) {
        return true;
    }
    if (!snake_states_load(states, state)) {
        return false;
    }
    Cell moves[SNAKE_SIDES];
    int count = free_neighbours(position, snake_part(position, 0), moves);
    int lower_bound = snake_bucket_bound(states, bucket);
    // A forced move is cheaper to make than to bound.
    if (count > 1 && !states->all.items[state].is_bounded && !bound_state(search, &lower_bound)) {
        return false;
    }
    if (lower_bound > snake_bucket_bound(states, bucket)) {
        return open_state(search, state, lower_bound);
    }
    order_moves(position, moves, count);
    for (int at = 0; at < count; at++) {
        if (!make_move(search, moves[at], lower_bound)) {
            return false;
        }
    }
    return true;
}

static bool is_worth_trying(const Search *search, size_t bucket) {
    return bucket < search->states.buckets.count &&
           snake_bucket_bound(&search->states, bucket) < search->bounds->upper_bound;
}

// The lowest bucket may be too large to finish. So the higher ones take turns to have one line of
// play followed to its end, which finds paths to answer with when the time runs out.
static bool dive(Search *search, size_t lowest) {
    SnakePosition *position = search->position;
    uint64_t work_before = position->work;
    size_t bucket = search->dive_bucket > lowest ? search->dive_bucket + 1 : lowest + 1;
    while (is_worth_trying(search, bucket) &&
           search->states.buckets.items[bucket] == SNAKE_NO_STATE) {
        bucket++;
        position->work++;
    }
    search->dive_bucket = is_worth_trying(search, bucket) ? bucket : 0;
    for (int left = 4 * position->gap; left > 0 && is_worth_trying(search, bucket); left--) {
        if (!advance_bucket(search, bucket)) {
            return false;
        }
        bucket = search->last_opened;
    }
    search->dive_work += position->work - work_before + 1;
    return true;
}

void snake_branch_and_bound(SnakePosition *position, SnakeBounds *bounds) {
    Search search = {.position = position, .bounds = bounds, .dive_work = WORK_BEFORE_DIVING};
    SnakeStates *states = &search.states;
    if (!snake_states_init(states, position, bounds->lower_bound) ||
        !snake_states_open(states, states->current, 0)) {
        return;
    }
    states->all.items[states->current].region_limit = GRID_MAX_CELLS;
    for (size_t bucket = 0; is_worth_trying(&search, bucket); bucket++) {
        bounds->lower_bound = snake_bucket_bound(states, bucket);
        while (states->buckets.items[bucket] != SNAKE_NO_STATE && !snake_is_settled(bounds)) {
            bool is_time_to_dive = search.dive_work * DIVE_SHARE < position->work;
            if (!(is_time_to_dive ? dive(&search, bucket) : advance_bucket(&search, bucket))) {
                return;
            }
        }
    }
    bounds->lower_bound = bounds->upper_bound;
}
