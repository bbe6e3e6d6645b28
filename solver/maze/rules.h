// A maze, its legal steps and what they cost.
#pragma once

#include "solver/core/verdict.h"
#include "solver/grid/grid.h"

#include <math.h>

typedef enum {
    DIAGONAL_NEVER,
    DIAGONAL_NO_CORNER_CUTTING, // both side cells must be open
    DIAGONAL_NO_SQUEEZING,      // one at least
    DIAGONAL_ALWAYS,
} DiagonalRule;

// Start from maze_of.
typedef struct {
    Grid grid;
    const uint8_t *stairs; // NULL, or by cell: 1 where it is joined to the same cell one level on
    DiagonalRule diagonal;
    double diagonal_cost;
    const double *costs;          // NULL, or by cell: of entering it
    double least_cost, most_cost; // of entering an open cell
    Cell start;                   // may be a wall, as may any goal
    const Cell *goals;
    size_t goal_count;
} Maze;

// Four directions, unit costs and no ends.
static inline Maze maze_of(Grid grid) {
    return (Maze){
        .grid = grid, .diagonal_cost = M_SQRT2, .least_cost = 1, .most_cost = 1, .start = NO_CELL};
}

// A set of steps: bit s stands for Step s.
typedef unsigned Exits;

static inline Step exits_first(Exits exits) {
    return (Step)__builtin_ctz(exits);
}

static inline Exits maze_stair_exits(const Maze *maze, Cell cell) {
    int level_size = grid_offset(&maze->grid, STEP_NEXT_LEVEL);
    const uint8_t *walls = maze->grid.walls;
    bool next = maze->stairs[cell] && !walls[cell + level_size];
    bool previous =
        cell >= level_size && maze->stairs[cell - level_size] && !walls[cell - level_size];
    return (Exits)next << STEP_NEXT_LEVEL | (Exits)previous << STEP_PREVIOUS_LEVEL;
}

// The legal steps from an open cell. Each can be taken back.
static inline Exits maze_exits(const Maze *maze, Cell cell) {
    const uint8_t *at = maze->grid.walls + cell;
    ptrdiff_t stride = maze->grid.stride;
    Exits exits =
        (at[1] << STEP_R | at[stride] << STEP_D | at[-1] << STEP_L | at[-stride] << STEP_U) ^ 0x55;
    if (maze->diagonal != DIAGONAL_NEVER) {
        Exits corners = (at[stride + 1] << STEP_DR | at[stride - 1] << STEP_DL |
                         at[-stride - 1] << STEP_UL | at[1 - stride] << STEP_UR) ^
                        0xaa;
        Exits one_side = exits << 1, other_side = exits >> 1 | exits << 7;
        Exits allowed = maze->diagonal == DIAGONAL_NO_CORNER_CUTTING ? one_side & other_side
                        : maze->diagonal == DIAGONAL_NO_SQUEEZING    ? one_side | other_side
                                                                     : corners;
        exits |= corners & allowed;
    }
    return maze->stairs ? exits | maze_stair_exits(maze, cell) : exits;
}

static inline double maze_entry_cost(const Maze *maze, Cell cell) {
    return maze->costs ? maze->costs[cell] : 1;
}

static inline bool maze_steps_cost_alike(const Maze *maze) {
    return maze->least_cost == maze->most_cost &&
           (maze->diagonal == DIAGONAL_NEVER || maze->diagonal_cost == 1);
}

bool maze_is_goal(const Maze *maze, Cell cell);

// What each step adds to a cell.
typedef struct {
    int of[STEP_COUNT];
} StepOffsets;

StepOffsets maze_offsets(const Maze *maze);

typedef struct {
    Replay replay; // faults: start_blocked, outside, wall, diagonal, no_stairs
    Cell end;      // where the legal steps lead
    double cost;
} MazeWalk;

// Takes the steps from the start, up to the first illegal one.
MazeWalk maze_replay(const Maze *maze, const Steps *steps);
