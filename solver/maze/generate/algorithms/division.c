// Recursive division: a wall with one passage cuts a chamber across its longer side, and each half
// is divided in turn. The walls are there from the start, so only the passages need making.
#include "solver/maze/generate/algorithms/carve.h"

typedef struct {
    Cell corner;
    int rows, cols;
} Chamber;

// The smaller half is divided first. It has at most half the rooms, which bounds the stack.
enum { MOST_WAITING = 32 };

// Leaves the top or left part in `chamber`, and returns the other.
static Chamber divide(const MazeGraph *graph, Rng *rng, Chamber *chamber) {
    int stride = graph->shape.stride;
    bool is_across =
        chamber->rows == chamber->cols ? rng_below(rng, 2) : chamber->rows > chamber->cols;
    Chamber rest = *chamber;
    if (is_across) {
        chamber->rows = 1 + (int)rng_below(rng, (uint32_t)rest.rows - 1);
        rest.rows -= chamber->rows;
        rest.corner += chamber->rows * stride;
        graph_open(graph, rest.corner + (Cell)rng_below(rng, (uint32_t)rest.cols), ROOM_NORTH);
    } else {
        chamber->cols = 1 + (int)rng_below(rng, (uint32_t)rest.cols - 1);
        rest.cols -= chamber->cols;
        rest.corner += chamber->cols;
        graph_open(graph, rest.corner + stride * (Cell)rng_below(rng, (uint32_t)rest.rows),
                   ROOM_WEST);
    }
    return rest;
}

static void open_corridor(const MazeGraph *graph, Chamber chamber) {
    Cell room = chamber.corner;
    for (int left = chamber.rows * chamber.cols; left > 1; left--) {
        room = graph_open(graph, room, chamber.rows == 1 ? ROOM_EAST : ROOM_SOUTH);
    }
}

bool carve_division(Context *context, const MazeGraph *graph, Rng *rng, Cell corner) {
    Chamber waiting[MOST_WAITING] = {{corner, graph->shape.rows, graph->shape.cols}};
    for (int count = 1; count;) {
        Chamber chamber = waiting[--count];
        while (chamber.rows > 1 && chamber.cols > 1) {
            Chamber rest = divide(graph, rng, &chamber);
            bool rest_is_larger = rest.rows * rest.cols > chamber.rows * chamber.cols;
            waiting[count++] = rest_is_larger ? rest : chamber;
            chamber = rest_is_larger ? chamber : rest;
        }
        open_corridor(graph, chamber);
        if (!context_expand(context, (uint64_t)chamber.rows * (uint64_t)chamber.cols)) {
            return false;
        }
    }
    return true;
}
