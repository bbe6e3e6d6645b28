// Depth-first search in random order: long winding corridors, and few dead ends.
#include "solver/core/arena.h"
#include "solver/maze/generate/algorithms/carve.h"

enum { ROOMS_PER_POLL = 1024 };

bool carve_backtracker(Context *context, const MazeGraph *shared, Rng *shared_rng) {
    // Local copies, which the compiler can tell that no store of a byte changes.
    const MazeGraph graph = *shared;
    Rng rng = rng_from(rng_next(shared_rng));
    uint8_t *unvisited = graph_scratch_copy(shared, graph.adjacent);
    Cell *top = ARENA_NEW(context, Cell, (size_t)graph.count);
    if (!top) {
        return false;
    }
    Cell room = graph_random_room(shared, shared_rng, 0);
    for (Cell left = graph.count - 1; left > 0; left -= ROOMS_PER_POLL) {
        Cell batch = left < ROOMS_PER_POLL ? left : ROOMS_PER_POLL;
        for (Cell step = 0; step < batch; step++) {
            unsigned directions = unvisited[room];
            graph_visit(&graph, unvisited, room);
            while (!directions) {
                room = *--top;
                directions = unvisited[room];
            }
            // A room with one unvisited neighbour is never worth coming back to.
            *top = room;
            top += (directions & (directions - 1)) != 0;
            room = graph_open(&graph, room, graph_choose(&graph, &rng, directions));
        }
        if (!context_expand(context, (uint64_t)batch)) {
            return false;
        }
    }
    return true;
}
