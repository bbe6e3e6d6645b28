#include "solver/maze/verdicts.h"

bool maze_has_blocked_end(const Maze *maze, const char *algorithm, Verdict *verdict) {
    bool is_wide = maze->rules.unit_size > 1;
    if (!grid_is_open(&maze->grid, maze->start)) {
        *verdict = verdict_unsolvable(
            algorithm, "start_blocked",
            is_wide ? "The unit does not fit at the start, which is its top-left cell."
                    : "The start is a wall.");
        return true;
    }
    for (size_t at = 0; at < maze->goal_count; at++) {
        if (grid_is_open(&maze->grid, maze->goals[at])) {
            return false;
        }
    }
    *verdict = verdict_unsolvable(
        algorithm, "goal_blocked",
        is_wide ? "The unit fits at no goal. A goal is where its top-left cell must be."
        : maze->goal_count > 1 ? "Every goal is a wall."
                               : "The goal is a wall.");
    return true;
}

Verdict maze_disconnected(const char *algorithm) {
    return verdict_unsolvable(algorithm, "disconnected",
                              "Walls cut the start off: no cell that it can reach is a goal.");
}

Verdict maze_too_far(const char *algorithm) {
    return verdict_unsolvable(algorithm, "too_far", "No path is within 'max_cost'.");
}
