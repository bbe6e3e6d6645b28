#include "solver/maze/rules.h"

bool maze_is_goal(const Maze *maze, Cell cell) {
    for (size_t at = 0; at < maze->goal_count; at++) {
        if (maze->goals[at] == cell) {
            return true;
        }
    }
    return false;
}

StepOffsets maze_offsets(const Maze *maze) {
    StepOffsets offsets;
    for (Step step = 0; step < STEP_COUNT; step++) {
        offsets.of[step] = grid_offset(&maze->grid, step);
    }
    return offsets;
}

static void explain_fault(const Maze *maze, Cell cell, Step step, Replay *replay) {
    static const char *const diagonal_faults[] = {
        [DIAGONAL_NEVER] = "is diagonal, and 'diagonal' is 'never'",
        [DIAGONAL_NO_CORNER_CUTTING] = "cuts a corner, and both side cells must be open",
        [DIAGONAL_NO_SQUEEZING] = "squeezes between two walls, and one side cell must be open"};
    const Grid *grid = &maze->grid;
    Place from = grid_place(grid, cell);
    Place to = place_after(from, step, 1);
    const char *reason = "diagonal", *fault = NULL;
    if (grid_contains(grid, to) && !grid_is_open(grid, grid_cell_at(grid, to))) {
        reason = "wall";
        fault = "runs into a wall";
    } else if (to.level != from.level) {
        reason = "no_stairs";
        fault = "changes level where there are no stairs";
    } else if (!grid_contains(grid, to)) {
        reason = "outside";
        fault = "leaves the grid";
    } else {
        fault = diagonal_faults[maze->diagonal];
    }
    if (grid->levels > 1) {
        replay_fault(replay, reason, "The move %s from [%d, %d, %d] %s.", step_name(step),
                     from.level, from.row, from.col, fault);
    } else {
        replay_fault(replay, reason, "The move %s from [%d, %d] %s.", step_name(step), from.row,
                     from.col, fault);
    }
}

// Kahan's summation keeps nine digits over millions of steps.
static double sum_costs(const Maze *maze, const uint8_t *steps, size_t count) {
    StepOffsets offsets = maze_offsets(maze);
    Cell cell = maze->start;
    double sum = 0, excess = 0;
    for (size_t at = 0; at < count; at++) {
        cell += offsets.of[steps[at]];
        double factor = step_is_diagonal(steps[at]) ? maze->diagonal_cost : 1;
        double term = maze->costs[cell] * factor - excess, next = sum + term;
        excess = (next - sum) - term;
        sum = next;
    }
    return sum;
}

MazeWalk maze_replay(const Maze *maze, const Steps *steps) {
    MazeWalk walk = {.end = maze->start};
    if (!grid_is_open(&maze->grid, maze->start)) {
        if (steps->count) {
            replay_fault(&walk.replay, "start_blocked",
                         "The start is a wall, so no move is legal.");
        }
        return walk;
    }
    StepOffsets offsets = maze_offsets(maze);
    Cell cell = maze->start;
    size_t made = 0, diagonals = 0;
    for (; made < steps->count; made++) {
        Step step = steps->items[made];
        if (step_is_straight(step) ? !grid_is_open(&maze->grid, cell + offsets.of[step])
                                   : !(maze_exits(maze, cell) >> step & 1)) {
            explain_fault(maze, cell, step, &walk.replay);
            break;
        }
        cell += offsets.of[step];
        diagonals += step_is_diagonal(step);
    }
    walk.end = cell;
    walk.cost = maze->costs ? sum_costs(maze, steps->items, made)
                            : (double)(made - diagonals) + (double)diagonals * maze->diagonal_cost;
    walk.replay.steps = made;
    walk.replay.solved = !walk.replay.fault && maze_is_goal(maze, cell);
    return walk;
}
