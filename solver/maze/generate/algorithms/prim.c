// Prim's algorithm as mazes use it: a random room of the frontier joins the tree, by a random
// way. The maze radiates from its first room, with many short dead ends.
#include "solver/core/arena.h"
#include "solver/maze/generate/algorithms/carve.h"

bool carve_prim(Context *context, const Rooms *rooms, Rng *rng) {
    uint8_t *fresh = rooms_scratch_copy(rooms, rooms->ways);
    Cell *frontier = ARENA_NEW(context, Cell, (size_t)rooms->count);
    if (!frontier) {
        return false;
    }
    uint32_t size = 0;
    Cell room = rooms_random(rooms, rng, 0);
    for (Cell entered = 1; entered < rooms->count; entered++) {
        // A room that already has a neighbour in the tree is in the frontier.
        for (unsigned ways = fresh[room]; ways; ways &= ways - 1) {
            Cell next = room + rooms->offsets[ways_first(ways)];
            frontier[size] = next;
            size += fresh[next] == rooms->ways[next];
        }
        rooms_enter(rooms, fresh, room);
        uint32_t chosen = rng_below(rng, size);
        room = frontier[chosen];
        frontier[chosen] = frontier[--size];
        rooms_open(rooms, room, rooms_choose(rooms, rng, rooms->ways[room] & ~fresh[room]));
        if (!context_expand(context, 1)) {
            return false;
        }
    }
    return true;
}
