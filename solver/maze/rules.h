// A maze, its legal steps and what they cost.
#pragma once

#include "solver/core/verdict.h"
#include "solver/maze/movement/hex.h"

#include <math.h>

typedef enum {
    DIAGONAL_NEVER,
    DIAGONAL_NO_CORNER_CUTTING, // both side cells must be open
    DIAGONAL_NO_SQUEEZING,      // one at least
    DIAGONAL_ALWAYS,
} DiagonalRule;

// Start from maze_of. After a change to its walls, costs or rules, call maze_apply_rules.
typedef struct {
    Grid grid;             // with `unit_size`, this and `costs` are of the unit's places
    const uint8_t *stairs; // NULL, or by cell: 1 where it is joined to the same cell one level on
    DiagonalRule diagonal;
    double diagonal_cost;
    const double *costs;          // NULL, or by cell: of entering it
    double least_cost, most_cost; // of entering an open cell
    Cell start;                   // may be a wall, as may any goal
    const Cell *goals;
    size_t goal_count;
    MazeRules rules;

    // Made by maze_apply_rules.
    RuleIndex index;
    uint8_t *given_walls; // NULL unless `grid` is of places
    const double *given_costs;
} Maze;

// Four directions, unit costs and no ends.
static inline Maze maze_of(Grid grid) {
    return (Maze){
        .grid = grid, .diagonal_cost = M_SQRT2, .least_cost = 1, .most_cost = 1, .start = NO_CELL};
}

// Derives what the searches need from the rules. It writes to none of the maze's arrays, so those
// may be shared. Fails at a limit, or with too many keys and cells to visit.
bool maze_apply_rules(Context *context, Maze *maze);

// With the walls and costs of its cells, and without what maze_apply_rules made: to draw, write or
// change.
Maze maze_as_given(const Maze *maze);

// Sets `costs`, and their range over the open cells. False at a limit.
bool maze_set_costs(Context *context, Maze *maze, const double *costs);

RuleSet maze_rules(const Maze *maze);

static inline bool maze_uses_only(const Maze *maze, RuleSet honoured) {
    return !(maze_rules(maze) & ~honoured);
}

static inline double maze_max_cost(const Maze *maze) {
    return maze->rules.has_max_cost ? maze->rules.max_cost : INFINITY;
}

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

// `at` points into rows of walls.
static inline Exits planar_exits(const uint8_t *at, ptrdiff_t stride, DiagonalRule diagonal) {
    Exits exits =
        (at[1] << STEP_R | at[stride] << STEP_D | at[-1] << STEP_L | at[-stride] << STEP_U) ^ 0x55;
    if (diagonal != DIAGONAL_NEVER) {
        Exits corners = (at[stride + 1] << STEP_DR | at[stride - 1] << STEP_DL |
                         at[-stride - 1] << STEP_UL | at[1 - stride] << STEP_UR) ^
                        0xaa;
        Exits one_side = exits << 1, other_side = exits >> 1 | exits << 7;
        Exits allowed = diagonal == DIAGONAL_NO_CORNER_CUTTING ? one_side & other_side
                        : diagonal == DIAGONAL_NO_SQUEEZING    ? one_side | other_side
                                                               : corners;
        exits |= corners & allowed;
    }
    return exits;
}

// The legal steps from an open cell, under CELL_GRAPH_RULES. Under any other, see Movement.
static inline Exits maze_exits(const Maze *maze, Cell cell) {
    Exits exits = planar_exits(maze->grid.walls + cell, maze->grid.stride, maze->diagonal);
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

// For a place that is at most one step off the grid.
static inline Place place_wrapped(const Grid *grid, Place place) {
    place.row += place.row < 0 ? grid->rows : place.row == grid->rows ? -grid->rows : 0;
    place.col += place.col < 0 ? grid->cols : place.col == grid->cols ? -grid->cols : 0;
    return place;
}

// Where a step leads from a place on the grid, whatever is in its way, under any rules. STEP_PORTAL
// stays put where there is no portal.
Place maze_place_after(const Maze *maze, Place place, Step step);

// The same for a legal step.
static inline Cell maze_step(const Maze *maze, Cell cell, Step step) {
    return grid_cell_at(&maze->grid, maze_place_after(maze, grid_place(&maze->grid, cell), step));
}

// The last step within a level, where turns count.
typedef uint8_t Facing;
enum { NO_FACING = PLANAR_STEP_COUNT, FACING_COUNT };

// The step that leads from one place to another, whatever is in its way. Where a portal leads there
// too, it is the cheaper of those that are legal. False where none does.
bool maze_step_between(const Maze *maze, Place from, Place to, Facing facing, Step *step);

// What a path has been on.
typedef struct {
    Checkpoints checkpoints;
    size_t via_count;
} Progress;

// Once it has been on this cell too.
static inline Progress maze_progress_on(const Maze *maze, Progress progress, Cell cell) {
    progress.checkpoints |= rule_index_checkpoint(&maze->index, cell);
    while (progress.via_count < maze->rules.via_count &&
           maze->rules.via[progress.via_count] == cell) {
        progress.via_count++;
    }
    return progress;
}

// Whether a goal counts.
static inline bool maze_progress_is_complete(const Maze *maze, Progress progress) {
    return progress.via_count == maze->rules.via_count &&
           !(maze->index.to_visit & ~progress.checkpoints);
}

typedef struct {
    Replay replay;
    Cell end; // where the legal steps lead
    double cost;
    Facing facing;
    size_t turns; // changes of direction, where turns count
    Progress progress;
} MazeWalk;

// Takes the steps from the start, up to the first illegal one.
MazeWalk maze_replay(const Maze *maze, const Steps *steps);

// Makes the maze the one that is left to solve after a walk. False at a limit.
bool maze_continue(Context *context, Maze *maze, const MazeWalk *walk);
