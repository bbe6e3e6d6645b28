// A window of n cells is covered by two of at least n/2 that overlap, so log n passes along each
// axis make every window. One that leaves its row or its level takes in the frame, and is wall.
#include "solver/maze/movement/places.h"

#include "solver/core/arena.h"

#include <string.h>

enum { BLOCK = 4096 };

// Joins each cell with the one `shift` further on.
static bool widen(Context *context, uint8_t *walls, double *costs, size_t size, size_t shift) {
    for (size_t first = 0; first + shift < size; first += BLOCK) {
        size_t count = size - shift - first < BLOCK ? size - shift - first : BLOCK;
        uint8_t further[BLOCK];
        memcpy(further, walls + first + shift, count);
        for (size_t at = 0; at < count; at++) {
            walls[first + at] |= further[at];
        }
        for (size_t at = first; costs && at < first + count; at++) {
            costs[at] = costs[at + shift] > costs[at] ? costs[at + shift] : costs[at];
        }
        if (!context_work(context, 1 + count / (costs ? 16 : 256))) {
            return false;
        }
    }
    return true;
}

bool maze_find_places(Context *context, Maze *maze) {
    size_t size = (size_t)maze->grid.size;
    int side = maze->rules.unit_size;
    uint8_t *walls = ARENA_NEW(context, uint8_t, size);
    double *costs = maze->costs ? ARENA_NEW(context, double, size) : NULL;
    if (!walls || (maze->costs && !costs)) {
        return false;
    }
    memcpy(walls, maze->grid.walls, size);
    if (costs) {
        memcpy(costs, maze->costs, size * sizeof *costs);
    }
    for (int covered = 1; covered < side;) {
        int shift = covered < side - covered ? covered : side - covered;
        if (!widen(context, walls, costs, size, (size_t)shift) ||
            !widen(context, walls, costs, size, (size_t)shift * (size_t)maze->grid.stride)) {
            return false;
        }
        covered += shift;
    }
    maze->given_walls = maze->grid.walls;
    maze->given_costs = maze->costs;
    maze->grid.walls = walls;
    maze->costs = costs;
    return true;
}
