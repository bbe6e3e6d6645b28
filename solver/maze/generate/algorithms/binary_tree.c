// Binary tree: each room opens north or west, by the toss of a coin where it has both.
#include "solver/maze/generate/algorithms/carve.h"
#include "solver/maze/generate/algorithms/coins.h"

bool carve_binary_tree(Context *context, const Rooms *rooms, Rng *rng, Cell corner) {
    const Grid *layout = &rooms->layout;
    Coins coins = coins_from(rng);
    for (int row = 0; row < layout->rows; row++) {
        for (int col = row == 0; col < layout->cols; col++) {
            unsigned goes_north = row && col ? coins_toss(&coins, 1) : col == 0;
            rooms_open(rooms, corner + row * layout->stride + col,
                       WAY_WEST + goes_north * (WAY_NORTH - WAY_WEST));
        }
        if (!context_expand(context, (uint64_t)layout->cols)) {
            return false;
        }
    }
    return true;
}
