#include "solver/snake/generate/floods.h"

#include "solver/core/arena.h"
#include "solver/snake/bounds/bounds.h"

// On a larger grid, the goal is among about this many cells nearest the head.
enum { MOST_CANDIDATES = 1000000 };

static void arrive(Floods *floods, FloodKind kind, Cell cell, int step) {
    floods->arrival[kind][cell] = step + 1;
    floods->queue[floods->queued++] = cell;
}

static void spread(Floods *floods, FloodKind kind, Cell from, int step) {
    const Grid *grid = &floods->puzzle->grid;
    for (int side = 0; side < SNAKE_SIDES; side++) {
        Cell cell = from + snake_side_offset(grid, side);
        if (grid_is_open(grid, cell) && !floods->arrival[kind][cell] &&
            (kind == FLOOD_WALLS || floods->release[cell] <= step)) {
            arrive(floods, kind, cell, step);
        }
    }
}

// The part that comes free at this step is entered if the head has been waiting beside it.
static void end_wait(Floods *floods, int step) {
    const SnakePuzzle *puzzle = floods->puzzle;
    const int32_t *arrival = floods->arrival[FLOOD_WAITING];
    int part = snake_even_gap(puzzle) - step;
    for (int side = 0; side < SNAKE_SIDES && part > 0 && part < puzzle->length; side++) {
        Cell cell = puzzle->body[part], beside = cell + snake_side_offset(&puzzle->grid, side);
        if (!arrival[cell] && arrival[beside] && arrival[beside] <= step) {
            arrive(floods, FLOOD_WAITING, cell, step);
        }
    }
}

static bool flood(Floods *floods, FloodKind kind) {
    const SnakePuzzle *puzzle = floods->puzzle;
    floods->arrival[kind] = ARENA_NEW(floods->context, int32_t, (size_t)puzzle->grid.size);
    if (!floods->arrival[kind]) {
        return false;
    }
    floods->queued = 0;
    arrive(floods, kind, puzzle->body[0], 0);
    for (Cell done = 0, step = 1; step <= floods->last_step; step++) {
        for (Cell end = floods->queued; done < end; done++) {
            spread(floods, kind, floods->queue[done], step);
            if (!context_expand(floods->context, 1)) {
                return false;
            }
        }
        if (kind == FLOOD_WAITING) {
            end_wait(floods, step);
        }
        if (kind == FLOOD_MOVING && (done == floods->queued || done > MOST_CANDIDATES)) {
            floods->last_step = step;
        }
    }
    return true;
}

bool floods_run(Context *context, const SnakePuzzle *puzzle, Floods *floods) {
    *floods = (Floods){.context = context, .puzzle = puzzle, .last_step = SNAKE_NEVER};
    floods->release = ARENA_NEW(context, uint16_t, (size_t)puzzle->grid.size);
    floods->queue = ARENA_NEW(context, Cell, (size_t)puzzle->grid.size);
    if (!floods->release || !floods->queue) {
        return false;
    }
    for (int part = 0; part < puzzle->length; part++) {
        floods->release[puzzle->body[part]] = (uint16_t)(snake_even_gap(puzzle) - part);
    }
    return flood(floods, FLOOD_MOVING) && flood(floods, FLOOD_WALLS) &&
           flood(floods, FLOOD_WAITING);
}
