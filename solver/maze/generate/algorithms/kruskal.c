// Kruskal's algorithm: the walls in random order, each opened if it joins two separate trees.
#include "solver/core/arena.h"
#include "solver/maze/generate/algorithms/carve.h"
#include "solver/maze/generate/disjoint_sets.h"

// Each edge once, as room * DIRECTION_COUNT + direction, shuffled as it is listed.
static bool list_shuffled(Context *context, const MazeGraph *graph, Rng *rng, int32_t *edges) {
    uint32_t count = 0;
    for (Cell room = 0; room < graph->shape.size; room++) {
        for (unsigned directions = graph->adjacent[room] & FORWARD_DIRECTIONS; directions;
             directions &= directions - 1) {
            uint32_t slot = rng_below(rng, count + 1);
            edges[count++] = edges[slot];
            edges[slot] = room * DIRECTION_COUNT + (int32_t)directions_first(directions);
        }
        if (!context_work(context, 1)) {
            return false;
        }
    }
    return true;
}

bool carve_kruskal(Context *context, const MazeGraph *graph, Rng *rng) {
    size_t most_edges = (size_t)graph->count * (graph->has_six_directions ? 3 : 2);
    int32_t *edges = ARENA_NEW(context, int32_t, most_edges);
    DisjointSets *sets = ARENA_NEW(context, DisjointSets, (size_t)graph->shape.size);
    if (!edges || !sets || !list_shuffled(context, graph, rng, edges)) {
        return false;
    }
    for (Cell trees = graph->count; trees > 1; edges++) {
        Cell room = *edges / DIRECTION_COUNT;
        RoomDirection direction = (RoomDirection)(*edges % DIRECTION_COUNT);
        if (sets_unite(sets, room, graph_next(graph, room, direction))) {
            graph_open(graph, room, direction);
            trees--;
        }
        if (!context_expand(context, 1)) {
            return false;
        }
    }
    return true;
}
