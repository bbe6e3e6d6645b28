// A leg is the diagonal-first path between two cells of a level: all its diagonal steps, and then
// all its straight ones. It is an edge of jump point search and of a subgoal graph.
//
// Searches by legs serve four directions too. A diagonal with both side cells open is as good as
// two straight steps, so they search as if it were allowed at that cost, and split it afterwards.
#pragma once

#include "solver/grid/cell_list.h"
#include "solver/maze/rules.h"

// Whether the maze has one level, equal cells, and no diagonal past a wall.
static inline bool legs_suit(const Maze *maze) {
    return maze_uses_only(maze, RULE_DIAGONAL | RULE_COSTS | RULE_UNIT_SIZE) &&
           maze->least_cost == maze->most_cost && maze->diagonal <= DIAGONAL_NO_CORNER_CUTTING;
}

static inline bool legs_may_go_diagonally(const uint8_t *walls, const StepOffsets *offsets,
                                          Cell cell, Step diagonal) {
    return !(walls[cell + offsets->of[diagonal]] |
             walls[cell + offsets->of[step_turned(diagonal, -1)]] |
             walls[cell + offsets->of[step_turned(diagonal, 1)]]);
}

// Whether a path could turn round the corner of a wall here: a diagonal neighbour is wall, and
// both cells beside it are open. `at` points into the walls.
static inline uint8_t legs_is_corner(const uint8_t *at, ptrdiff_t stride) {
    uint8_t left = at[-1], right = at[1];
    uint8_t above = (at[-stride - 1] & ~left) | (at[1 - stride] & ~right);
    uint8_t below = (at[stride - 1] & ~left) | (at[stride + 1] & ~right);
    return (above & ~at[-stride]) | (below & ~at[stride]);
}

typedef struct {
    Step diagonal, straight;
    int diagonals, straights;
} Leg;

Leg leg_between(Place from, Place to);

// Adds the steps of the legs between `ends`, from the last of them to the first.
bool legs_to_steps(Context *context, const Maze *maze, const CellList *ends, Steps *steps);
