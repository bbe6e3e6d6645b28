// Kruskal's algorithm: the walls in random order, each opened if it joins two separate trees.
#include "solver/core/arena.h"
#include "solver/maze/generate/algorithms/carve.h"

// A root holds the negative of its tree's size less one, so that zeroed memory is all single
// rooms. Any other room holds its parent, which is positive, since cell 0 is frame.
static Cell find_root(Cell *parents, Cell room) {
    while (parents[room] > 0) {
        Cell parent = parents[room];
        parents[room] = parents[parent] > 0 ? parents[parent] : parent;
        room = parents[room];
    }
    return room;
}

static bool unite(Cell *parents, Cell one, Cell other) {
    one = find_root(parents, one);
    other = find_root(parents, other);
    if (one == other) {
        return false;
    }
    Cell larger = parents[one] <= parents[other] ? one : other, smaller = one + other - larger;
    parents[larger] += parents[smaller] - 1;
    parents[smaller] = larger;
    return true;
}

// Each edge once, as room * DIRECTION_COUNT + direction, shuffled as it is listed (Fisher and
// Yates).
static bool list_shuffled(Context *context, const MazeGraph *graph, Rng *rng, int32_t *edges) {
    enum { FORWARD_DIRECTIONS = 1 << ROOM_EAST | 1 << ROOM_SOUTH | 1 << ROOM_NEXT_LEVEL };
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
    size_t most_edges = (size_t)graph->count * (graph->shape.levels > 1 ? 3 : 2);
    int32_t *edges = ARENA_NEW(context, int32_t, most_edges);
    Cell *parents = ARENA_NEW(context, Cell, (size_t)graph->shape.size);
    if (!edges || !parents || !list_shuffled(context, graph, rng, edges)) {
        return false;
    }
    for (Cell trees = graph->count; trees > 1; edges++) {
        Cell room = *edges / DIRECTION_COUNT;
        RoomDirection direction = (RoomDirection)(*edges % DIRECTION_COUNT);
        if (unite(parents, room, room + graph->offsets[direction])) {
            graph_open(graph, room, direction);
            trees--;
        }
        if (!context_expand(context, 1)) {
            return false;
        }
    }
    return true;
}
