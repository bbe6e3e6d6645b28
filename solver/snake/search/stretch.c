// Every change keeps the route from repeating a cell. So it is legal as soon as it enters each cell
// of the body late enough, and a detour early in it delays all that follows.
#include "solver/snake/search/stretch.h"

// Changes that gain nothing may open the way for one that does.
enum { MOST_IDLE_CHANGES = 12 };

// Two neighbours in a flood from the route. The ways back from them make a detour.
typedef struct {
    SnakeVisit early, late;
    int gain;
} Detour;

typedef struct {
    size_t first; // index of the first cell that is entered too early, or 0
    int steps;    // the delay that would mend them all
} Shortfall;

static Shortfall shortfall_of(const SnakePosition *position, const SnakeRoute *route) {
    Shortfall shortfall = {0};
    for (size_t at = 1; at < route->count && at < (size_t)position->gap; at++) {
        int missing = snake_release(position, route->cells[at]) - (int)at;
        if (missing > shortfall.steps) {
            shortfall = (Shortfall){shortfall.first ? shortfall.first : at, missing};
        }
    }
    return shortfall;
}

// Visit i is then the route's cell i.
static bool mark_route(SnakePosition *position, const SnakeRoute *route) {
    snake_forget_visits(position);
    for (size_t at = 0; at < route->count; at++) {
        if (!snake_visit(position, (SnakeVisit){.cell = route->cells[at], .origin = (int)at})) {
            return false;
        }
    }
    return snake_work(position, route->count);
}

static bool is_usable(const SnakePosition *position, Cell cell, int step) {
    return grid_is_open(position->grid, cell) && !position->visit_of[cell] &&
           (!position->free_at[cell] || snake_release(position, cell) <= step);
}

// The offset to two usable cells alongside the step from `from` to `to`, or 0.
static int find_bulge(const SnakePosition *position, Rng *rng, Cell from, Cell to, int step) {
    int across = to - from == 1 || from - to == 1 ? position->grid->stride : 1;
    across = rng_next(rng) & 1 ? across : -across;
    for (int tries = 0; tries < 2; tries++, across = -across) {
        if (is_usable(position, from + across, step) &&
            is_usable(position, to + across, step + 1)) {
            return across;
        }
    }
    return 0;
}

// Makes single steps into three sides of a square, for up to `wanted` more steps. The cells still
// to come wait at the end of the array, with room before them for what is added.
static bool add_bulges(SnakePosition *position, SnakeStretcher *stretcher, int wanted) {
    SnakeRoute *route = &stretcher->route;
    size_t done = 1, next = 1 + (size_t)wanted, rest = route->count - 1;
    if (!mark_route(position, route) ||
        !snake_route_resize(position->context, route, next + rest)) {
        return false;
    }
    Cell *cells = route->cells;
    memmove(cells + next, cells + done, rest * sizeof *cells);
    while (done < next && next < route->count) {
        Cell from = cells[done - 1], to = cells[next];
        int across = find_bulge(position, &stretcher->rng, from, to, (int)done);
        if (across) {
            cells[--next] = to + across;
            cells[--next] = from + across;
            if (!snake_visit(position, (SnakeVisit){.cell = to + across}) ||
                !snake_visit(position, (SnakeVisit){.cell = from + across})) {
                return false;
            }
        } else if (snake_release(position, to) <= (int)done) {
            cells[done++] = cells[next++];
        } else {
            break;
        }
    }
    memmove(cells + done, cells + next, (route->count - next) * sizeof *cells);
    route->count -= next - done;
    return snake_work(position, done);
}

// Keeps the greater gain, and one of equals at random.
static void weigh_detour(Detour *best, uint32_t *equals, Rng *rng, SnakeVisit early,
                         SnakeVisit late) {
    int gain = early.step + late.step + 1 - (late.origin - early.origin);
    if (gain < 0 || gain < best->gain || early.step + late.step == 0) {
        return;
    }
    *equals = gain > best->gain ? 1 : *equals + 1;
    if (rng_below(rng, *equals) == 0) {
        *best = (Detour){early, late, gain};
    }
}

// Floods outwards from the route's cells up to index `last`, until two of their floods meet in a
// detour that gains. `best->gain` is negative where there is none that even keeps the length.
static bool find_detour(SnakePosition *position, SnakeStretcher *stretcher, int last,
                        Detour *best) {
    if (!mark_route(position, &stretcher->route)) {
        return false;
    }
    *best = (Detour){.gain = -1};
    uint32_t equals = 0;
    for (size_t done = 0; done < position->visit_count && best->gain <= 0; done++) {
        SnakeVisit from = position->visits[done];
        for (int side = 0; side < SNAKE_SIDES && from.origin <= last; side++) {
            SnakeVisit to = {from.cell + position->offsets[side], from.step + 1, from.origin};
            const SnakeVisit *met = snake_visit_at(position, to.cell);
            if (met && met->origin != from.origin && met->origin <= last) {
                bool is_later = met->origin > from.origin;
                weigh_detour(best, &equals, &stretcher->rng, is_later ? from : *met,
                             is_later ? *met : from);
            } else if (is_usable(position, to.cell, to.origin - to.step) &&
                       !snake_visit(position, to)) {
                return false;
            }
        }
        if (!snake_work(position, 1)) {
            return false;
        }
    }
    return true;
}

// Writes the cells from a visit back to the route, without the route's own.
static void trace_back(const SnakePosition *position, SnakeVisit visit, Cell *cells,
                       ptrdiff_t direction) {
    for (; visit.step > 0; visit.step--, cells += direction) {
        *cells = visit.cell;
        for (int side = 0; side < SNAKE_SIDES; side++) {
            const SnakeVisit *beside = snake_visit_at(position, *cells + position->offsets[side]);
            if (beside && beside->origin == visit.origin && beside->step == visit.step - 1) {
                visit.cell = beside->cell;
            }
        }
    }
}

static bool take_detour(const SnakePosition *position, SnakeRoute *route, const Detour *detour) {
    size_t rest = route->count - (size_t)detour->late.origin;
    if (!snake_route_resize(position->context, route, route->count + (size_t)detour->gain)) {
        return false;
    }
    Cell *rejoined = route->cells + detour->late.origin;
    memmove(rejoined + detour->gain, rejoined, rest * sizeof *rejoined);
    Cell *middle = route->cells + detour->early.origin + detour->early.step;
    trace_back(position, detour->early, middle, -1);
    trace_back(position, detour->late, middle + 1, 1);
    return true;
}

// A detour may overshoot. Working back from the goal, this cuts across wherever the route touches
// itself and the cells after that have the time to spare.
static bool take_shortcuts(SnakePosition *position, SnakeRoute *route) {
    if (!mark_route(position, route)) {
        return false;
    }
    Cell *cells = route->cells;
    size_t kept = route->count;
    int spare = SNAKE_NEVER;
    for (int at = (int)route->count - 1; at > 0;) {
        Cell cell = cells[--kept] = cells[at];
        int release = snake_release(position, cell), cut = 0;
        spare = release > 0 && at - release < spare ? at - release : spare;
        for (int side = 0; side < SNAKE_SIDES; side++) {
            const SnakeVisit *beside = snake_visit_at(position, cell + position->offsets[side]);
            int skipped = beside ? at - 1 - beside->origin : 0;
            cut = skipped > cut && skipped <= spare ? skipped : cut;
        }
        spare -= cut;
        at -= cut + 1;
    }
    memmove(cells + 1, cells + kept, (route->count - kept) * sizeof *cells);
    route->count -= kept - 1;
    return true;
}

bool snake_stretch(SnakePosition *position, SnakeStretcher *stretcher, bool *legal) {
    SnakeRoute *route = &stretcher->route;
    Shortfall shortfall = shortfall_of(position, route);
    for (int idle = 0; shortfall.steps && idle < MOST_IDLE_CHANGES;) {
        size_t count = route->count;
        if (!add_bulges(position, stretcher, shortfall.steps)) {
            return false;
        }
        shortfall = shortfall_of(position, route);
        Detour detour = {.gain = -1};
        if (shortfall.steps && !find_detour(position, stretcher, (int)shortfall.first, &detour)) {
            return false;
        }
        if (detour.gain < 0) {
            break;
        }
        if (!take_detour(position, route, &detour)) {
            return false;
        }
        shortfall = shortfall_of(position, route);
        idle = route->count > count ? 0 : idle + 1;
    }
    *legal = !shortfall.steps;
    return !*legal || take_shortcuts(position, route);
}
