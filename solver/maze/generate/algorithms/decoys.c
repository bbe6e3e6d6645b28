// One winding path from start to goal, then dead-end corridors until no room is left.
//
// A cell is carved only where the five cells beside and ahead of it are wall. So it touches nothing
// but the cell that it is carved from and that cell's neighbours, not even at a corner, and the
// open cells are always a tree.
#include "solver/core/arena.h"
#include "solver/maze/generate/algorithms/carve.h"

#include <stdlib.h>

typedef struct {
    Context *context;
    const MazeGraph *graph;
    Rng *rng;
    const CellOptions *options;
    uint8_t *walls;
    Cell *cells; // the path; then all cells from which a decoy might yet branch
    uint32_t count;
} DecoyState;

static unsigned carvable_directions(const DecoyState *state, Cell cell) {
    const MazeGraph *graph = state->graph;
    unsigned carvable = 0;
    for (unsigned directions = graph->adjacent[cell]; directions; directions &= directions - 1) {
        RoomDirection direction = directions_first(directions);
        int ahead = graph->offsets[direction],
            aside = direction < ROOM_SOUTH ? graph->shape.stride : 1;
        const uint8_t *next = state->walls + cell + ahead;
        carvable |= (unsigned)(next[0] & next[aside] & next[-aside] & next[ahead] &
                               next[ahead + aside] & next[ahead - aside])
                    << direction;
    }
    return carvable;
}

static void carve_cell(DecoyState *state, Cell cell) {
    state->walls[cell] = 0;
    state->cells[state->count++] = cell;
}

// Every other step goes straight on if it can, since staircases of turns waste room.
static Cell carve_onward(DecoyState *state, Cell cell, unsigned directions,
                         RoomDirection *heading) {
    if (!(directions >> *heading & 1) || rng_below(state->rng, 2)) {
        *heading = graph_choose(state->graph, state->rng, directions);
    }
    Cell next = cell + state->graph->offsets[*heading];
    carve_cell(state, next);
    return next;
}

// The first time that the path comes within the 5 by 5 square round the goal, corners apart,
// nothing else is carved there. So it can go the rest of the way directly, longer leg first,
// touching nothing.
static bool finish_if_near(DecoyState *state, Cell cell, Place goal) {
    const Grid *grid = state->options->grid;
    Place place = grid_place(grid, cell);
    int down = goal.row - place.row, across = goal.col - place.col;
    if (abs(down) > 2 || abs(across) > 2 || abs(down) + abs(across) > 3) {
        return false;
    }
    while (down || across) {
        if (abs(down) > abs(across)) {
            down -= down > 0 ? 1 : -1;
        } else {
            across -= across > 0 ? 1 : -1;
        }
        carve_cell(state, grid_cell(grid, goal.row - down, goal.col - across));
    }
    return true;
}

// A depth-first search, whose stack is the path. Its dead branches stay carved while it runs, so
// that it ends; in the rare case that they shut the goal off, it ends with no path.
static bool search_path(DecoyState *state) {
    const CellOptions *options = state->options;
    Place goal = grid_place(options->grid, options->goal);
    RoomDirection heading = DIRECTION_COUNT;
    carve_cell(state, options->start);
    while (state->count && !finish_if_near(state, state->cells[state->count - 1], goal)) {
        Cell cell = state->cells[state->count - 1];
        unsigned directions = carvable_directions(state, cell);
        if (directions) {
            carve_onward(state, cell, directions, &heading);
        } else {
            state->count--;
        }
        if (!context_expand(state->context, 1)) {
            return false;
        }
    }
    return true;
}

static bool carve_path(DecoyState *state) {
    while (!state->count) {
        if (!search_path(state)) {
            return false;
        }
        memset(state->walls, 1, (size_t)state->options->grid->size);
    }
    for (uint32_t index = 0; index < state->count; index++) {
        state->walls[state->cells[index]] = 0;
    }
    return true;
}

// `cell` is its first, and is carved already.
static bool finish_decoy(DecoyState *state, Cell cell, RoomDirection heading) {
    for (int length = 1; length < state->options->decoy_length; length++) {
        unsigned directions = carvable_directions(state, cell);
        if (!directions) {
            break;
        }
        cell = carve_onward(state, cell, directions, &heading);
        if (!context_expand(state->context, 1)) {
            return false;
        }
    }
    return context_expand(state->context, 1);
}

static bool is_dead_end(const DecoyState *state, Cell cell) {
    int walls = 0;
    for (int direction = 0; direction < PLANAR_DIRECTION_COUNT; direction++) {
        walls += state->walls[cell + state->graph->offsets[direction]];
    }
    return walls == PLANAR_DIRECTION_COUNT - 1;
}

// One decoy from the end of another would only make that one longer, so a dead end forks in two.
static bool branch(DecoyState *state, Cell cell, unsigned directions, bool forks) {
    int count = forks ? 2 : 1;
    RoomDirection headings[2] = {DIRECTION_COUNT, DIRECTION_COUNT};
    Cell firsts[2];
    for (int index = 0; index < count; index++) {
        firsts[index] = carve_onward(state, cell, directions, &headings[index]);
        directions &= ~(1U << headings[index]);
    }
    for (int index = 0; index < count; index++) {
        if (!finish_decoy(state, firsts[index], headings[index])) {
            return false;
        }
    }
    return true;
}

bool carve_decoys(Context *context, const MazeGraph *graph, Rng *rng, const CellOptions *options) {
    DecoyState state = {context, graph, rng, options, options->grid->walls, NULL, 0};
    state.cells = ARENA_NEW(context, Cell, (size_t)graph->count);
    if (!state.cells || !carve_path(&state)) {
        return false;
    }
    while (state.count) {
        uint32_t chosen = rng_below(rng, state.count);
        Cell cell = state.cells[chosen];
        bool is_end = cell == options->start || cell == options->goal;
        unsigned directions = is_end ? 0 : carvable_directions(&state, cell);
        bool forks = is_dead_end(&state, cell);
        bool has_room = graph->set_sizes[directions] > forks;
        if (!has_room) {
            state.cells[chosen] = state.cells[--state.count];
        }
        if (has_room ? !branch(&state, cell, directions, forks) : !context_work(context, 2)) {
            return false;
        }
    }
    return true;
}
