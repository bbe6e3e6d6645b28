// Why filling keeps every least cost. A cell with one exit is left by the step that entered it, so
// no cheapest path between two other cells passes through it. Making it a wall could also forbid a
// diagonal that has it as a side cell; but a side cell is next to both ends of its diagonal, and so
// has two exits and is not filled. Hence the cells that remain keep all steps between them, and the
// argument holds again for the next cell.
#include "solver/maze/routes/dead_ends.h"

#include "solver/core/arena.h"

enum { STEP_BITS = 4, STEP_MASK = 15, CELLS_PER_POLL = 4096 };

typedef struct {
    Context *context;
    Maze core;
    StepOffsets offsets;
    uint32_t *fills, filled;
} Filler;

// Fills the corridor that ends at `cell`, if one does.
static void fill_corridor(Filler *filler, Cell cell) {
    Exits exits = maze_exits(&filler->core, cell);
    for (; exits && !(exits & (exits - 1)) && context_work(filler->context, 1);
         exits = maze_exits(&filler->core, cell)) {
        Step step = exits_first(exits);
        filler->core.grid.walls[cell] = 1;
        filler->fills[cell] = ++filler->filled << STEP_BITS | step;
        cell += filler->offsets.of[step];
    }
}

bool dead_ends_fill(Context *context, const Maze *maze, DeadEnds *dead_ends) {
    Maze core = *maze;
    size_t size = (size_t)maze->grid.size;
    uint8_t *walls = core.grid.walls = ARENA_NEW(context, uint8_t, size);
    *dead_ends = (DeadEnds){core.grid, ARENA_NEW(context, uint32_t, size)};
    if (!walls || !dead_ends->fills) {
        return false;
    }
    memcpy(walls, maze->grid.walls, size);
    Filler filler = {context, core, maze_offsets(maze), dead_ends->fills, 0};
    int stride = maze->grid.stride;
    for (Cell cell = stride + 1; cell < maze->grid.size - stride - 1; cell++) {
        int walls_beside =
            walls[cell - 1] + walls[cell + 1] + walls[cell - stride] + walls[cell + stride];
        // Only an open cell with three walls beside it can have a single exit.
        if (walls_beside - 4 * walls[cell] >= 3) {
            fill_corridor(&filler, cell);
        }
        if (cell % CELLS_PER_POLL == 0 && !context_work(context, CELLS_PER_POLL / 8)) {
            return false;
        }
    }
    return !context->stop;
}

// When a cell was filled, its one exit led to its parent, which was filled later or never. So the
// filled cells form trees, and every path out of a cell's subtree takes the step to its parent. Of
// two different cells, the one filled first cannot have the other in its subtree, where all were
// filled earlier still. Every path between them therefore takes that step, and so does this walk.
//
// Subtracting 1 wraps the core's 0 round to the largest value: the core counts as filled last.
bool dead_ends_leave(Context *context, const DeadEnds *dead_ends, const StepOffsets *offsets,
                     Cell cells[2], Steps steps[2]) {
    const uint32_t *fills = dead_ends->fills;
    while (cells[0] != cells[1] && (fills[cells[0]] || fills[cells[1]])) {
        int mover = fills[cells[1]] - 1 < fills[cells[0]] - 1;
        uint32_t others_order = fills[cells[!mover]] - 1;
        Steps *walk = &steps[mover];
        Cell cell = cells[mover];
        size_t before = walk->count;
        for (; fills[cell] - 1 < others_order; cell += offsets->of[fills[cell] & STEP_MASK]) {
            if (!steps_push(context, walk, fills[cell] & STEP_MASK)) {
                return false;
            }
        }
        cells[mover] = cell;
        if (!context_expand(context, walk->count - before)) {
            return false;
        }
    }
    return true;
}
