// Best-first branch and bound. Each open state stands in the level of a floor for all routes
// through it, so the lowest level that is not empty is a floor for the puzzle. A state is dropped
// only where its floor reaches the best route, or its body has been reached as early before. There
// are only so many bodies, so the search ends, with a proof.
#include "solver/snake/search/search.h"

#include "solver/core/arena.h"
#include "solver/snake/bounds/room.h"
#include "solver/snake/bounds/waiting.h"
#include "solver/snake/search/states.h"
#include "solver/snake/search/stretch.h"

enum {
    // Stretching and diving only look for routes; each gets one part in this many of the work.
    STRETCH_SHARE = 3,
    DIVE_SHARE = 5,
    WORK_BEFORE_DIVING = 4096,
    BYTES_A_ROOM_CELL = 96,
};

#define NO_LEVEL SIZE_MAX

typedef struct {
    SnakePosition *position;
    SnakeBounds *bounds;
    SnakeStates states;
    SnakeStretcher stretcher;
    uint64_t stretch_work, dive_work;
    size_t dive_level;  // where the last dive began
    size_t last_opened; // the level that last took a state
} Search;

static uint8_t step_between(const SnakePosition *position, Cell from, Cell to) {
    return (uint8_t)(2 * snake_side_towards(position->grid, from, to));
}

// The way to the current state, and then a legal route on from its head.
static bool offer_route(Search *search, const Cell *cells, size_t count) {
    const SnakePosition *position = search->position;
    int steps = position->now + (int)count - 1;
    if (steps >= search->bounds->best) {
        return true;
    }
    uint8_t *moves = snake_replace_best(position->context, search->bounds, steps);
    if (!moves) {
        return false;
    }
    const SnakeState *items = search->states.items;
    for (const SnakeState *at = &items[search->states.current]; at->steps > 0;
         at = &items[at->parent]) {
        moves[at->steps - 1] = step_between(position, items[at->parent].head, at->head);
    }
    for (size_t at = 1; at < count; at++) {
        moves[(size_t)position->now + at - 1] = step_between(position, cells[at - 1], cells[at]);
    }
    return true;
}

static bool try_waiting_route(Search *search, const SnakeWaiting *waiting) {
    SnakePosition *position = search->position;
    uint64_t work_before = position->work;
    if (waiting->waits && search->stretch_work * STRETCH_SHARE > work_before) {
        return true;
    }
    SnakeRoute *route = &search->stretcher.route;
    bool legal = !waiting->waits;
    if (!snake_waiting_route(position, waiting, route) ||
        (!legal && !snake_stretch(position, &search->stretcher, &legal))) {
        return false;
    }
    search->stretch_work += position->work - work_before;
    return !legal || offer_route(search, route->cells, route->count);
}

static size_t affordable_room(const SnakePosition *position, size_t wanted) {
    size_t most = arena_available(position->context) / BYTES_A_ROOM_CELL;
    return wanted < most ? wanted : most;
}

// Raises `*floor` for the current state, and looks for a route that meets it.
static bool bound_state(Search *search, int *floor) {
    SnakePosition *position = search->position;
    int now = position->now;
    SnakeWaiting waiting;
    if (!snake_waiting_floor(position, *floor - now, search->bounds->best - now, &waiting) ||
        (waiting.last != NO_CELL && !try_waiting_route(search, &waiting))) {
        return false;
    }
    SnakeState *state = &search->states.items[search->states.current];
    int left = waiting.steps;
    if (now + left < search->bounds->best && *floor < search->bounds->best &&
        !snake_room_floor(position, affordable_room(position, state->room_limit), &left)) {
        return false;
    }
    // A large room seldom holds the head back, so it is weighed again only where it just did.
    uint32_t gap = (uint32_t)position->gap;
    state->room_limit = 4 * gap * (left > waiting.steps ? gap : 1);
    state->is_bounded = true;
    *floor = now + left > *floor ? now + left : *floor;
    return true;
}

static bool open_state(Search *search, int32_t state, int floor) {
    if (state == SNAKE_NO_STATE || floor >= search->bounds->best) {
        return true;
    }
    search->last_opened = snake_level_of(&search->states, floor);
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

static bool make_move(Search *search, Cell cell, int floor) {
    const SnakePosition *position = search->position;
    if (cell == position->goal) {
        return offer_route(search, (Cell[]){snake_part(position, 0), cell}, 2);
    }
    int estimate = position->now + 1 + snake_distance(position, cell);
    floor = estimate > floor ? estimate : floor;
    int32_t child;
    return floor >= search->bounds->best ||
           (snake_states_add_child(&search->states, cell, &child) &&
            open_state(search, child, floor));
}

// Takes the newest state of a level that has one, and raises its floor or expands it.
static bool advance_level(Search *search, size_t level) {
    SnakePosition *position = search->position;
    SnakeStates *states = &search->states;
    int32_t state = snake_states_take(states, level);
    search->last_opened = NO_LEVEL;
    position->work++;
    if (!context_expand(position->context, 1)) {
        return false;
    }
    if (states->items[state].is_superseded) {
        return true;
    }
    if (!snake_states_show(states, state)) {
        return false;
    }
    Cell moves[SNAKE_SIDES];
    int count = free_neighbours(position, snake_part(position, 0), moves);
    int floor = snake_floor_of(states, level);
    // A forced move is cheaper to make than to bound.
    if (count > 1 && !states->items[state].is_bounded && !bound_state(search, &floor)) {
        return false;
    }
    if (floor > snake_floor_of(states, level)) {
        return open_state(search, state, floor);
    }
    order_moves(position, moves, count);
    for (int at = 0; at < count; at++) {
        if (!make_move(search, moves[at], floor)) {
            return false;
        }
    }
    return true;
}

static bool is_worth_trying(const Search *search, size_t level) {
    return level < search->states.level_count &&
           snake_floor_of(&search->states, level) < search->bounds->best;
}

// The lowest level may be too large to finish. So the higher ones take turns to have one line of
// play followed to its end, which finds routes to answer with when the time runs out.
static bool dive(Search *search, size_t lowest) {
    SnakePosition *position = search->position;
    uint64_t work_before = position->work;
    size_t level = search->dive_level > lowest ? search->dive_level + 1 : lowest + 1;
    while (is_worth_trying(search, level) && search->states.levels[level] == SNAKE_NO_STATE) {
        level++;
        position->work++;
    }
    search->dive_level = is_worth_trying(search, level) ? level : 0;
    for (int left = 4 * position->gap; left > 0 && is_worth_trying(search, level); left--) {
        if (!advance_level(search, level)) {
            return false;
        }
        level = search->last_opened;
    }
    search->dive_work += position->work - work_before + 1;
    return true;
}

void snake_search(SnakePosition *position, SnakeBounds *bounds) {
    Search search = {.position = position, .bounds = bounds, .dive_work = WORK_BEFORE_DIVING};
    SnakeStates *states = &search.states;
    if (!snake_states_init(states, position, bounds->floor) ||
        !snake_states_open(states, states->current, 0)) {
        return;
    }
    states->items[states->current].room_limit = GRID_MAX_CELLS;
    for (size_t level = 0; is_worth_trying(&search, level); level++) {
        bounds->floor = snake_floor_of(states, level);
        while (states->levels[level] != SNAKE_NO_STATE && !snake_is_settled(bounds)) {
            bool is_time_to_dive = search.dive_work * DIVE_SHARE < position->work;
            if (!(is_time_to_dive ? dive(&search, level) : advance_level(&search, level))) {
                return;
            }
        }
    }
    bounds->floor = bounds->best;
}
