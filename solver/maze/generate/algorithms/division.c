// Recursive division: a wall with one door cuts a chamber across its longer side, and each half is
// divided in turn. The walls are there from the start, so only the doors need making.
#include "solver/maze/generate/algorithms/carve.h"

typedef struct {
    Cell corner;
    int rows, cols;
} Chamber;

// The smaller half is divided first. It has at most half the rooms, which bounds the stack.
enum { MOST_WAITING = 32 };

// Leaves the top or left part in `chamber`, and returns the other.
static Chamber divide(const Rooms *rooms, Rng *rng, Chamber *chamber) {
    int stride = rooms->layout.stride;
    bool is_across =
        chamber->rows == chamber->cols ? rng_below(rng, 2) : chamber->rows > chamber->cols;
    Chamber rest = *chamber;
    if (is_across) {
        chamber->rows = 1 + (int)rng_below(rng, (uint32_t)rest.rows - 1);
        rest.rows -= chamber->rows;
        rest.corner += chamber->rows * stride;
        rooms_open(rooms, rest.corner + (Cell)rng_below(rng, (uint32_t)rest.cols), WAY_NORTH);
    } else {
        chamber->cols = 1 + (int)rng_below(rng, (uint32_t)rest.cols - 1);
        rest.cols -= chamber->cols;
        rest.corner += chamber->cols;
        rooms_open(rooms, rest.corner + stride * (Cell)rng_below(rng, (uint32_t)rest.rows),
                   WAY_WEST);
    }
    return rest;
}

static void open_corridor(const Rooms *rooms, Chamber chamber) {
    Cell room = chamber.corner;
    for (int left = chamber.rows * chamber.cols; left > 1; left--) {
        room = rooms_open(rooms, room, chamber.rows == 1 ? WAY_EAST : WAY_SOUTH);
    }
}

bool carve_division(Context *context, const Rooms *rooms, Rng *rng, Cell corner) {
    Chamber waiting[MOST_WAITING] = {{corner, rooms->layout.rows, rooms->layout.cols}};
    for (int count = 1; count;) {
        Chamber chamber = waiting[--count];
        while (chamber.rows > 1 && chamber.cols > 1) {
            Chamber rest = divide(rooms, rng, &chamber);
            bool rest_is_larger = rest.rows * rest.cols > chamber.rows * chamber.cols;
            waiting[count++] = rest_is_larger ? rest : chamber;
            chamber = rest_is_larger ? chamber : rest;
        }
        open_corridor(rooms, chamber);
        if (!context_expand(context, (uint64_t)chamber.rows * (uint64_t)chamber.cols)) {
            return false;
        }
    }
    return true;
}
