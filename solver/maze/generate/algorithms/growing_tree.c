// Growing tree: extends the newest active room three times in four, and otherwise a random one.
// That lies between the backtracker (always the newest) and Prim's texture (always random).
#include "solver/core/arena.h"
#include "solver/maze/generate/algorithms/carve.h"

bool carve_growing_tree(Context *context, const MazeGraph *graph, Rng *rng) {
    uint8_t *unvisited = graph_scratch_copy(graph, graph->adjacent);
    Cell *active = ARENA_NEW(context, Cell, (size_t)graph->count);
    if (!active) {
        return false;
    }
    uint32_t size = 0;
    Cell room = graph_random_room(graph, rng, 0);
    for (Cell visited = 1; visited < graph->count; visited++) {
        graph_visit(graph, unvisited, room);
        active[size++] = room;
        bool takes_newest = rng_below(rng, 4) != 0;
        uint32_t chosen = takes_newest ? size - 1 : rng_below(rng, size);
        while (!unvisited[active[chosen]]) {
            active[chosen] = active[--size];
            chosen = takes_newest ? size - 1 : rng_below(rng, size);
        }
        room = active[chosen];
        room = graph_open(graph, room, graph_choose(graph, rng, unvisited[room]));
        if (!context_expand(context, 1)) {
            return false;
        }
    }
    return true;
}
