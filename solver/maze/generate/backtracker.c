// Depth-first search in random order: long winding corridors, and few dead ends.
#include "solver/core/arena.h"
#include "solver/maze/generate/carve.h"

bool carve_backtracker(Context *context, const Rooms *shared, Rng *shared_rng) {
    // Local copies, which the compiler can tell that no store of a byte changes.
    const Rooms rooms = *shared;
    Rng rng = rng_from(rng_next(shared_rng));
    uint8_t *fresh = rooms_copy_sets(context, shared, rooms.ways);
    Cell *stack = ARENA_NEW(context, Cell, (size_t)rooms.count);
    if (!fresh || !stack) {
        return false;
    }
    Cell room = rooms_random(shared, shared_rng, 0), depth = 0;
    for (Cell entered = 1; entered < rooms.count; entered++) {
        rooms_enter(&rooms, fresh, room);
        while (!fresh[room]) {
            room = stack[--depth];
        }
        // A room with one way left is never worth coming back to.
        unsigned ways = fresh[room];
        stack[depth] = room;
        depth += (ways & (ways - 1)) != 0;
        room = rooms_open(&rooms, room, rooms_choose(&rooms, &rng, ways));
        if (!context_expand(context, 1)) {
            return false;
        }
    }
    return true;
}
