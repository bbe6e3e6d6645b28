// Binary tree: each room opens north or west, at random where it has both.
#include "solver/maze/generate/algorithms/carve.h"
#include "solver/maze/generate/algorithms/random_bits.h"

bool carve_binary_tree(Context *context, const MazeGraph *graph, Rng *rng, Cell corner) {
    const Grid *shape = &graph->shape;
    RandomBits bits = random_bits_from(rng);
    for (int row = 0; row < shape->rows; row++) {
        for (int col = row == 0; col < shape->cols; col++) {
            unsigned goes_north = row && col ? random_bits_take(&bits, 1) : col == 0;
            graph_open(graph, corner + row * shape->stride + col,
                       ROOM_WEST + goes_north * (ROOM_NORTH - ROOM_WEST));
        }
        if (!context_expand(context, (uint64_t)shape->cols)) {
            return false;
        }
    }
    return true;
}
