// One winding path from start to goal, then dead-end corridors until no room is left.
//
// A cell is dug only where the five cells beside and ahead of it are wall. So it touches nothing
// but the cell that it is dug from and that cell's neighbours, not even at a corner, and the open
// cells are always a tree.
#include "solver/core/arena.h"
#include "solver/maze/generate/algorithms/carve.h"

#include <stdlib.h>

typedef struct {
    Context *context;
    const Rooms *rooms;
    Rng *rng;
    const CellWork *work;
    uint8_t *walls;
    Cell *cells; // the path; then all cells from which a decoy might yet branch
    uint32_t count;
} Digger;

static unsigned diggable_ways(const Digger *digger, Cell cell) {
    const Rooms *rooms = digger->rooms;
    unsigned diggable = 0;
    for (unsigned ways = rooms->ways[cell]; ways; ways &= ways - 1) {
        RoomDirection way = ways_first(ways);
        int ahead = rooms->offsets[way], aside = way < WAY_SOUTH ? rooms->layout.stride : 1;
        const uint8_t *next = digger->walls + cell + ahead;
        diggable |= (unsigned)(next[0] & next[aside] & next[-aside] & next[ahead] &
                               next[ahead + aside] & next[ahead - aside])
                    << way;
    }
    return diggable;
}

static void dig(Digger *digger, Cell cell) {
    digger->walls[cell] = 0;
    digger->cells[digger->count++] = cell;
}

// Every other step goes straight on if it can, since staircases of turns waste room.
static Cell dig_on(Digger *digger, Cell cell, unsigned ways, RoomDirection *heading) {
    if (!(ways >> *heading & 1) || rng_below(digger->rng, 2)) {
        *heading = rooms_choose(digger->rooms, digger->rng, ways);
    }
    Cell next = cell + digger->rooms->offsets[*heading];
    dig(digger, next);
    return next;
}

// The first time that the path comes within the 5 by 5 square round the goal, corners apart,
// nothing else is dug there. So it can go the rest of the way directly, longer leg first, touching
// nothing.
static bool finish_if_near(Digger *digger, Cell cell, Place goal) {
    const Grid *grid = digger->work->grid;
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
        dig(digger, grid_cell(grid, goal.row - down, goal.col - across));
    }
    return true;
}

// A depth-first search, whose stack is the path. Its dead branches stay dug while it runs, so that
// it ends; in the rare case that they shut the goal off, it ends with no path.
static bool search_path(Digger *digger) {
    const CellWork *work = digger->work;
    Place goal = grid_place(work->grid, work->goal);
    RoomDirection heading = WAY_COUNT;
    dig(digger, work->start);
    while (digger->count && !finish_if_near(digger, digger->cells[digger->count - 1], goal)) {
        Cell cell = digger->cells[digger->count - 1];
        unsigned ways = diggable_ways(digger, cell);
        if (ways) {
            dig_on(digger, cell, ways, &heading);
        } else {
            digger->count--;
        }
        if (!context_expand(digger->context, 1)) {
            return false;
        }
    }
    return true;
}

static bool dig_path(Digger *digger) {
    while (!digger->count) {
        if (!search_path(digger)) {
            return false;
        }
        memset(digger->walls, 1, (size_t)digger->work->grid->size);
    }
    for (uint32_t index = 0; index < digger->count; index++) {
        digger->walls[digger->cells[index]] = 0;
    }
    return true;
}

// `cell` is its first, and is dug already.
static bool finish_decoy(Digger *digger, Cell cell, RoomDirection heading) {
    for (int length = 1; length < digger->work->decoy_length; length++) {
        unsigned ways = diggable_ways(digger, cell);
        if (!ways) {
            break;
        }
        cell = dig_on(digger, cell, ways, &heading);
        if (!context_expand(digger->context, 1)) {
            return false;
        }
    }
    return context_expand(digger->context, 1);
}

static bool is_tip(const Digger *digger, Cell cell) {
    int walls = 0;
    for (int way = 0; way < PLANAR_WAY_COUNT; way++) {
        walls += digger->walls[cell + digger->rooms->offsets[way]];
    }
    return walls == PLANAR_WAY_COUNT - 1;
}

// One decoy from the tip of another would only make that one longer, so a tip forks in two.
static bool branch(Digger *digger, Cell cell, unsigned ways, bool forks) {
    int count = forks ? 2 : 1;
    RoomDirection headings[2] = {WAY_COUNT, WAY_COUNT};
    Cell firsts[2];
    for (int index = 0; index < count; index++) {
        firsts[index] = dig_on(digger, cell, ways, &headings[index]);
        ways &= ~(1U << headings[index]);
    }
    for (int index = 0; index < count; index++) {
        if (!finish_decoy(digger, firsts[index], headings[index])) {
            return false;
        }
    }
    return true;
}

bool carve_decoys(Context *context, const Rooms *rooms, Rng *rng, const CellWork *work) {
    Digger digger = {context, rooms, rng, work, work->grid->walls, NULL, 0};
    digger.cells = ARENA_NEW(context, Cell, (size_t)rooms->count);
    if (!digger.cells || !dig_path(&digger)) {
        return false;
    }
    while (digger.count) {
        uint32_t chosen = rng_below(rng, digger.count);
        Cell cell = digger.cells[chosen];
        bool is_end = cell == work->start || cell == work->goal;
        unsigned ways = is_end ? 0 : diggable_ways(&digger, cell);
        bool forks = is_tip(&digger, cell);
        bool has_room = rooms->set_sizes[ways] > forks;
        if (!has_room) {
            digger.cells[chosen] = digger.cells[--digger.count];
        }
        if (has_room ? !branch(&digger, cell, ways, forks) : !context_work(context, 2)) {
            return false;
        }
    }
    return true;
}
