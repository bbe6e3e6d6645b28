// The random walk behind the two uniform algorithms.
#pragma once

#include "solver/maze/generate/algorithms/random_bits.h"
#include "solver/maze/rooms/graph.h"

// Exactly uniform among the room's neighbours. Square rooms take few bits, and reject what leads
// nowhere.
static inline RoomDirection random_walk_direction(const MazeGraph *graph, RandomBits *bits,
                                                  Cell room) {
    if (graph->kinds) {
        return graph_choose(graph, &bits->rng, graph->adjacent[room]);
    }
    int count = graph->has_six_directions ? 3 : 2;
    unsigned direction = 0;
    do {
        direction = random_bits_take(bits, count);
    } while (!(graph->adjacent[room] >> direction & 1));
    return (RoomDirection)direction;
}
