#include "solver/maze/choose.h"

#include "solver/core/rng.h"
#include "solver/maze/search/heuristic.h"
#include "solver/maze/search/legs.h"

enum {
    SMALLEST_SAMPLED = 1024,
    SAMPLES = 256,
    // A heap pays for itself where this many open cells come to each corner of a wall.
    CELLS_PER_CORNER = 12,
};

static bool is_mostly_open(const Maze *maze) {
    const Grid *grid = &maze->grid;
    if (grid->size < SMALLEST_SAMPLED) {
        return false;
    }
    Rng rng = rng_from(0);
    int open = 0, corners = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
        Cell cell = (Cell)rng_below(&rng, (uint32_t)grid->size);
        if (grid_is_open(grid, cell)) {
            open++;
            corners += legs_is_corner(grid->walls + cell, grid->stride);
        }
    }
    return corners * CELLS_PER_CORNER < open;
}

const char *maze_algorithm_needs(const Maze *maze, MazeAlgorithm algorithm) {
    bool is_general =
        algorithm == MAZE_AUTO || algorithm == MAZE_DIJKSTRA || algorithm == MAZE_ASTAR;
    if (!is_general && !maze_uses_only(maze, CELL_GRAPH_RULES)) {
        return "a maze with no rule of movement but 'unit_size'";
    }
    if (algorithm == MAZE_BFS && !maze_steps_cost_alike(maze)) {
        return "every step to cost the same: equal 'costs', and with diagonals a 'diagonal_cost' "
               "of 1";
    }
    bool has_default_costs =
        maze->most_cost == 1 && (!maze->diagonal || maze->diagonal_cost == M_SQRT2);
    if (algorithm == MAZE_JPS && !(legs_suit(maze) && has_default_costs)) {
        return "one level, the default 'costs' and 'diagonal_cost', and a 'diagonal' of 'never' or "
               "'no_corner_cutting'";
    }
    return NULL;
}

MazeAlgorithm maze_choose_algorithm(const Maze *maze) {
    if (!maze_uses_only(maze, CELL_GRAPH_RULES)) {
        return MAZE_AUTO;
    }
    if (maze_steps_cost_alike(maze) && !is_mostly_open(maze)) {
        return MAZE_BFS;
    }
    // Jump points serve any diagonal that is dearer than one straight step and cheaper than two.
    double diagonal_cost = cost_rounded(maze->diagonal_cost);
    bool may_jump = !maze->diagonal || (diagonal_cost > 1 && diagonal_cost < 2);
    return legs_suit(maze) && may_jump ? MAZE_JPS : MAZE_ASTAR;
}
