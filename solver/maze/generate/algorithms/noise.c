// Walls at random. Where they cut the goal off, the fewest that will do are taken out again, so the
// density stays close to what was asked and no tell-tale corridor appears.
#include "solver/core/arena.h"
#include "solver/maze/generate/algorithms/carve.h"

enum { AT_START = 1 << DIRECTION_COUNT };

// A breadth-first search in which only a wall costs a step. Open cells wait on a stack that grows
// down from the end of `cells`, and all go before the next wall, which waits in a queue at its
// front. No cell is listed twice, so the two never meet.
static bool search(Context *context, const MazeGraph *graph, const CellOptions *options,
                   uint8_t *parents) {
    Cell *cells = ARENA_NEW(context, Cell, (size_t)graph->count);
    if (!cells) {
        return false;
    }
    Cell head = 0, tail = 0, top = graph->count;
    cells[--top] = options->start;
    parents[options->start] = AT_START;
    while (!parents[options->goal]) {
        Cell cell = cells[top < graph->count ? top++ : head++];
        for (unsigned directions = graph->adjacent[cell]; directions;
             directions &= directions - 1) {
            RoomDirection direction = directions_first(directions);
            Cell next = cell + graph->offsets[direction];
            if (!parents[next]) {
                parents[next] = 1U << direction_reverse(direction);
                cells[options->grid->walls[next] ? tail++ : --top] = next;
            }
        }
        if (!context_expand(context, 1)) {
            return false;
        }
    }
    return true;
}

bool carve_noise(Context *context, const MazeGraph *graph, Rng *rng, const CellOptions *options) {
    uint8_t *walls = options->grid->walls;
    for (Cell cell = 0; cell < graph->shape.size; cell++) {
        if (grid_is_open(&graph->shape, cell)) {
            walls[cell] = rng_chance(rng, options->density);
        }
        if (!context_work(context, 1)) {
            return false;
        }
    }
    walls[options->start] = walls[options->goal] = 0;
    uint8_t *parents = ARENA_NEW(context, uint8_t, (size_t)graph->shape.size);
    if (!parents || !search(context, graph, options, parents)) {
        return false;
    }
    for (Cell cell = options->goal; cell != options->start;) {
        cell += graph->offsets[directions_first(parents[cell])];
        walls[cell] = 0;
    }
    return true;
}
