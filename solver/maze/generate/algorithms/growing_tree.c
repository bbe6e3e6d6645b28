// Growing tree: extends the newest active room three times in four, and otherwise a random one.
// That lies between the backtracker (always the newest) and Prim's texture (always random).
#include "solver/core/arena.h"
#include "solver/maze/generate/algorithms/carve.h"

bool carve_growing_tree(Context *context, const Rooms *rooms, Rng *rng) {
    uint8_t *fresh = rooms_scratch_copy(rooms, rooms->ways);
    Cell *active = ARENA_NEW(context, Cell, (size_t)rooms->count);
    if (!active) {
        return false;
    }
    uint32_t size = 0;
    Cell room = rooms_random(rooms, rng, 0);
    for (Cell entered = 1; entered < rooms->count; entered++) {
        rooms_enter(rooms, fresh, room);
        active[size++] = room;
        bool takes_newest = rng_below(rng, 4) != 0;
        uint32_t chosen = takes_newest ? size - 1 : rng_below(rng, size);
        while (!fresh[active[chosen]]) {
            active[chosen] = active[--size];
            chosen = takes_newest ? size - 1 : rng_below(rng, size);
        }
        room = active[chosen];
        room = rooms_open(rooms, room, rooms_choose(rooms, rng, fresh[room]));
        if (!context_expand(context, 1)) {
            return false;
        }
    }
    return true;
}
