// The algorithm of Aldous and of Broder: one random walk, which opens the passage by which it first
// enters each room. Every spanning tree is equally likely, but the walk must cover every room.
#include "solver/maze/generate/algorithms/carve.h"
#include "solver/maze/generate/algorithms/random_walk.h"

enum { STEPS_PER_POLL = 64 };

bool carve_aldous_broder(Context *context, const MazeGraph *graph, Rng *rng) {
    Cell room = graph_random_room(graph, rng, 0), left = graph->count - 1;
    RandomBits bits = random_bits_from(rng);
    while (left) {
        int steps = 0;
        for (; steps < STEPS_PER_POLL && left; steps++) {
            RoomDirection direction = random_walk_direction(graph, &bits, room);
            Cell next = graph_next(graph, room, direction);
            if (!graph->passages[next]) {
                graph_open(graph, room, direction);
                left--;
            }
            room = next;
        }
        if (!context_expand(context, (uint64_t)steps)) {
            return false;
        }
    }
    return true;
}
