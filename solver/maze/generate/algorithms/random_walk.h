// The random walk behind the two uniform algorithms.
#pragma once

#include "solver/maze/generate/algorithms/random_bits.h"
#include "solver/maze/rooms/graph.h"

// Exactly uniform among the room's neighbours, by rejection sampling.
static inline RoomDirection random_walk_direction(const MazeGraph *graph, RandomBits *bits,
                                                  Cell room) {
    int count = graph->has_six_directions ? 3 : 2;
    unsigned direction = 0;
    do {
        direction = random_bits_take(bits, count);
    } while (!(graph->adjacent[room] >> direction & 1));
    return (RoomDirection)direction;
}
