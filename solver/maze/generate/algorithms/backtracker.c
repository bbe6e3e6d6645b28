// Depth-first search in random order: long winding corridors, and few dead ends.
#include "solver/core/arena.h"
#include "solver/maze/generate/algorithms/carve.h"

enum { ROOMS_A_POLL = 1024 };

bool carve_backtracker(Context *context, const Rooms *shared, Rng *shared_rng) {
    // Local copies, which the compiler can tell that no store of a byte changes.
    const Rooms rooms = *shared;
    Rng rng = rng_from(rng_next(shared_rng));
    uint8_t *fresh = rooms_scratch_copy(shared, rooms.ways);
    Cell *top = ARENA_NEW(context, Cell, (size_t)rooms.count);
    if (!top) {
        return false;
    }
    Cell room = rooms_random(shared, shared_rng, 0);
    for (Cell left = rooms.count - 1; left > 0; left -= ROOMS_A_POLL) {
        Cell batch = left < ROOMS_A_POLL ? left : ROOMS_A_POLL;
        for (Cell step = 0; step < batch; step++) {
            unsigned ways = fresh[room];
            rooms_enter(&rooms, fresh, room);
            while (!ways) {
                room = *--top;
                ways = fresh[room];
            }
            // A room with one way left is never worth coming back to.
            *top = room;
            top += (ways & (ways - 1)) != 0;
            room = rooms_open(&rooms, room, rooms_choose(&rooms, &rng, ways));
        }
        if (!context_expand(context, (uint64_t)batch)) {
            return false;
        }
    }
    return true;
}
