// Sidewinder: each row is cut into runs by coin tosses, and each run opens upwards from one of its
// rooms. The top row is one corridor.
#include "solver/maze/generate/algorithms/carve.h"
#include "solver/maze/generate/algorithms/coins.h"

bool carve_sidewinder(Context *context, const Rooms *rooms, Rng *rng, Cell corner) {
    const Grid *layout = &rooms->layout;
    Coins coins = coins_from(rng);
    for (int row = 0; row < layout->rows; row++) {
        Cell run = corner + row * layout->stride, last = run + layout->cols - 1;
        for (Cell room = run; room <= last; room++) {
            if (room < last && (row == 0 || coins_toss(&coins, 1))) {
                rooms_open(rooms, room, WAY_EAST);
            } else if (row > 0) {
                rooms_open(rooms, run + (Cell)rng_below(rng, (uint32_t)(room - run + 1)),
                           WAY_NORTH);
                run = room + 1;
            }
        }
        if (!context_expand(context, (uint64_t)layout->cols)) {
            return false;
        }
    }
    return true;
}
