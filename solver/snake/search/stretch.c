// Every change keeps the path from repeating a cell. So it is legal as soon as it enters each cell
// of the body late enough, and a detour early in it delays all that follows.
#include "solver/snake/search/stretch.h"

// Changes that gain nothing may open the way for one that does.
enum { MOST_IDLE_CHANGES = 12 };

// Two neighbours in a flood from the path. The ways back from them make a detour.
typedef struct {
    SnakeVisit early, late;
    int gain;
} Detour;

typedef struct {
    size_t first; // index of the first cell that is entered too early, or 0
    int steps;    // the delay that would mend them all
} Shortfall;

static Shortfall shortfall_of(const SnakePosition *position, const SnakePath *path) {
    Shortfall shortfall = {0};
    for (size_t at = 1; at < path->count && at < (size_t)position->gap; at++) {
        int missing = snake_release(position, path->items[at]) - (int)at;
        if (missing > shortfall.steps) {
            shortfall = (Shortfall){shortfall.first ? shortfall.first : at, missing};
        }
    }
    return shortfall;
}

// Visit i is then the path's cell i.
static bool mark_path(SnakePosition *position, const SnakePath *path) {
    snake_forget_visits(position);
    for (size_t at = 0; at < path->count; at++) {
        if (!snake_visit(position, (SnakeVisit){.cell = path->items[at], .origin = (int)at})) {
            return false;
        }
    }
    return snake_work(position, path->count);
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
    SnakePath *path = &stretcher->path;
    size_t done = 1, next = 1 + (size_t)wanted, rest = path->count - 1;
    if (!mark_path(position, path) || !snake_path_resize(position->context, path, next + rest)) {
        return false;
    }
    Cell *cells = path->items;
    memmove(cells + next, cells + done, rest * sizeof *cells);
    while (done < next && next < path->count) {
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
    memmove(cells + done, cells + next, (path->count - next) * sizeof *cells);
    path->count -= next - done;
    return snake_work(position, done);
}

// Keeps the greater gain, and one of equals at random.
static void consider_detour(Detour *best, uint32_t *equals, Rng *rng, SnakeVisit early,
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

// Floods outwards from the path's cells up to index `last`, until two of their floods meet in a
// detour that gains. `best->gain` is negative where there is none that even keeps the length.
static bool find_detour(SnakePosition *position, SnakeStretcher *stretcher, int last,
                        Detour *best) {
    if (!mark_path(position, &stretcher->path)) {
        return false;
    }
    *best = (Detour){.gain = -1};
    uint32_t equals = 0;
    for (size_t done = 0; done < position->visits.count && best->gain <= 0; done++) {
        SnakeVisit from = position->visits.items[done];
        for (int side = 0; side < SNAKE_SIDES && from.origin <= last; side++) {
            SnakeVisit to = {from.cell + position->offsets[side], from.step + 1, from.origin};
            const SnakeVisit *met = snake_visit_at(position, to.cell);
            if (met && met->origin != from.origin && met->origin <= last) {
                bool is_later = met->origin > from.origin;
                consider_detour(best, &equals, &stretcher->rng, is_later ? from : *met,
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

// Writes the cells from a visit back to the path, without the path's own.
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

static bool take_detour(const SnakePosition *position, SnakePath *path, const Detour *detour) {
    size_t rest = path->count - (size_t)detour->late.origin;
    if (!snake_path_resize(position->context, path, path->count + (size_t)detour->gain)) {
        return false;
    }
    Cell *rejoined = path->items + detour->late.origin;
    memmove(rejoined + detour->gain, rejoined, rest * sizeof *rejoined);
    Cell *middle = path->items + detour->early.origin + detour->early.step;
    trace_back(position, detour->early, middle, -1);
    trace_back(position, detour->late, middle + 1, 1);
    return true;
}

// A detour may overshoot. Working back from the goal, this cuts across wherever the path touches
// itself and the cells after that have the time to spare.
static bool take_shortcuts(SnakePosition *position, SnakePath *path) {
    if (!mark_path(position, path)) {
        return false;
    }
    Cell *cells = path->items;
    size_t kept = path->count;
    int spare = SNAKE_NEVER;
    for (int at = (int)path->count - 1; at > 0;) {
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
    memmove(cells + 1, cells + kept, (path->count - kept) * sizeof *cells);
    path->count -= kept - 1;
    return true;
}

bool snake_stretch(SnakePosition *position, SnakeStretcher *stretcher, bool *legal) {
    SnakePath *path = &stretcher->path;
    Shortfall shortfall = shortfall_of(position, path);
    for (int idle = 0; shortfall.steps && idle < MOST_IDLE_CHANGES;) {
        size_t count = path->count;
        if (!add_bulges(position, stretcher, shortfall.steps)) {
            return false;
        }
        shortfall = shortfall_of(position, path);
        Detour detour = {.gain = -1};
        if (shortfall.steps && !find_detour(position, stretcher, (int)shortfall.first, &detour)) {
            return false;
        }
        if (detour.gain < 0) {
            break;
        }
        if (!take_detour(position, path, &detour)) {
            return false;
        }
        shortfall = shortfall_of(position, path);
        idle = path->count > count ? 0 : idle + 1;
    }
    *legal = !shortfall.steps;
    return !*legal || take_shortcuts(position, path);
}
