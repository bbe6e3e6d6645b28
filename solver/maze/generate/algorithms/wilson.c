// Wilson's algorithm: from each room outside the tree, a random walk until it meets the tree,
// with its loops erased. Every spanning tree is equally likely.
//
// On a chain of n levels, as in any very narrow maze, a walk that starts beside the tree takes some
// n levels' worth of steps on average, so the whole is quadratic in n. Every erased step uses up
// random bits on which the rest of the maze depends, so none can be skipped while seeds hold.
#include "solver/core/arena.h"
#include "solver/maze/generate/algorithms/carve.h"
#include "solver/maze/generate/algorithms/random_walk.h"

enum { IN_TREE = DIRECTION_COUNT };

bool carve_wilson(Context *context, const MazeGraph *graph, Rng *rng) {
    // Only the last exit from each room is kept, which is what erases the loops.
    uint8_t *exits = ARENA_NEW(context, uint8_t, (size_t)graph->shape.size);
    if (!exits) {
        return false;
    }
    exits[graph_random_room(graph, rng, 0)] = IN_TREE;
    RandomBits bits = random_bits_from(rng);
    for (Cell first = 0; first < graph->shape.size; first++) {
        if (!graph->adjacent[first]) {
            continue;
        }
        for (Cell room = first; exits[room] != IN_TREE;) {
            RoomDirection direction = random_walk_direction(graph, &bits, room);
            exits[room] = (uint8_t)direction;
            room = graph_next(graph, room, direction);
            if (!context_expand(context, 1)) {
                return false;
            }
        }
        for (Cell room = first; exits[room] != IN_TREE;) {
            RoomDirection direction = exits[room];
            exits[room] = IN_TREE;
            room = graph_open(graph, room, direction);
        }
    }
    return true;
}
