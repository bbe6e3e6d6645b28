// Eller's algorithm, a row at a time: join neighbours of different sets at random, and let each set
// go on downwards at least once.
//
// As in John Tromp's version, a set is a circular list of its columns in order. Sets in a plane
// never cross, so two neighbours share a set exactly where one follows the other in its list.
// A random word decides for 64 columns, and only those whose bit is set are visited. Where the
// rules forbid the change, the same assignments leave the lists as they were, so nothing branches.
#include "solver/core/arena.h"
#include "solver/maze/generate/algorithms/carve.h"

typedef struct {
    int32_t before, after;
} Link;

// A bit for each of the `count` columns that are left, or of the next 64.
static uint64_t low_bits(int32_t count) {
    return count < 64 ? (UINT64_C(1) << count) - 1 : UINT64_MAX;
}

// In the last row, which has no `rng`, all neighbours of different sets are joined.
static void join_neighbours(Link *restrict links, int32_t cols, Rng *rng, uint8_t *restrict east) {
    memset(east, 0, (size_t)cols);
    for (int32_t from = 0; from < cols - 1; from += 64) {
        uint64_t chosen = low_bits(cols - 1 - from) & (rng ? rng_next(rng) : UINT64_MAX);
        for (; chosen; chosen &= chosen - 1) {
            int32_t col = from + __builtin_ctzll(chosen);
            int32_t after = links[col].after, last = links[col + 1].before;
            links[last].after = after;
            links[after].before = last;
            links[col].after = col + 1;
            links[col + 1].before = col;
            east[col] = after != col + 1;
        }
    }
}

// Below a wall a new set starts. The last room of a set stays open.
static void close_south_walls(Link *restrict links, int32_t cols, Rng *rng,
                              uint8_t *restrict south) {
    memset(south, 1, (size_t)cols);
    for (int32_t from = 0; from < cols; from += 64) {
        for (uint64_t chosen = low_bits(cols - from) & rng_next(rng); chosen;
             chosen &= chosen - 1) {
            int32_t col = from + __builtin_ctzll(chosen);
            int32_t before = links[col].before, after = links[col].after;
            links[before].after = after;
            links[after].before = before;
            links[col] = (Link){col, col};
            south[col] = after == col;
        }
    }
}

// `east[-1]` is 0.
static void open_row(const uint8_t *restrict east, const uint8_t *restrict south, int32_t cols,
                     const uint8_t *restrict passages_above, uint8_t *restrict passages) {
    for (int32_t col = 0; col < cols; col++) {
        passages[col] = east[col] << ROOM_EAST | east[col - 1] << ROOM_WEST |
                        south[col] << ROOM_SOUTH |
                        (passages_above[col] & 1U << ROOM_SOUTH) << (ROOM_NORTH - ROOM_SOUTH);
    }
}

bool carve_eller(Context *context, const MazeGraph *graph, Rng *rng, Cell corner) {
    int32_t rows = graph->shape.rows, cols = graph->shape.cols, stride = graph->shape.stride;
    Link *links = ARENA_NEW(context, Link, (size_t)cols);
    uint8_t *south = ARENA_NEW(context, uint8_t, 2 * (size_t)cols + 1);
    if (!links || !south) {
        return false;
    }
    for (int32_t col = 0; col < cols; col++) {
        links[col] = (Link){col, col};
    }
    uint8_t *east = south + cols + 1, *passages = graph->passages + corner;
    for (int32_t row = 0; row < rows; row++, passages += stride) {
        if (row + 1 < rows) {
            join_neighbours(links, cols, rng, east);
            close_south_walls(links, cols, rng, south);
        } else {
            join_neighbours(links, cols, NULL, east);
            memset(south, 0, (size_t)cols);
        }
        open_row(east, south, cols, passages - stride, passages);
        if (!context_expand(context, (uint64_t)cols)) {
            return false;
        }
    }
    return true;
}
