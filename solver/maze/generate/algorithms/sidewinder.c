// Sidewinder: each row is cut into runs at random, and each run opens upwards from one of its
// rooms. The top row is one corridor.
#include "solver/maze/generate/algorithms/carve.h"
#include "solver/maze/generate/algorithms/random_bits.h"

bool carve_sidewinder(Context *context, const MazeGraph *graph, Rng *rng, Cell corner) {
    const Grid *shape = &graph->shape;
    RandomBits bits = random_bits_from(rng);
    for (int row = 0; row < shape->rows; row++) {
        Cell run = corner + row * shape->stride, last = run + shape->cols - 1;
        for (Cell room = run; room <= last; room++) {
            if (room < last && (row == 0 || random_bits_take(&bits, 1))) {
                graph_open(graph, room, ROOM_EAST);
            } else if (row > 0) {
                graph_open(graph, run + (Cell)rng_below(rng, (uint32_t)(room - run + 1)),
                           ROOM_NORTH);
                run = room + 1;
            }
        }
        if (!context_expand(context, (uint64_t)shape->cols)) {
            return false;
        }
    }
    return true;
}
