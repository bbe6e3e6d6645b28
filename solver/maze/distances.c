#include "solver/maze/distances.h"

#include "solver/maze/general/general.h"
#include "solver/maze/solve.h"

bool maze_distances(Context *context, const Maze *given, MazeDistances *distances) {
    Maze relaxed = *given;
    relaxed.rules.fewest_turns = false; // it changes no cost
    const Maze *maze = &relaxed;
    Search search = search_of(context, maze);
    if (!search_need_marks(&search) || !search_need_costs(&search)) {
        return false;
    }
    if (!maze_uses_only(maze, CELL_GRAPH_RULES)) {
        *distances =
            (MazeDistances){MAZE_ALGORITHM_NAMES[MAZE_DIJKSTRA], search.costs, search.marks};
        return general_distances(&search);
    }
    CellList sources = {0};
    for (size_t at = 0; at < maze->goal_count; at++) {
        Cell goal = maze->goals[at];
        if (grid_is_open(&maze->grid, goal) && !search.marks[goal]) {
            search.marks[goal] = MARK_STEP; // all its bits, which stand for no step
            if (!cell_list_push(context, &sources, goal)) {
                return false;
            }
        }
    }
    bool is_even = maze_steps_cost_alike(maze);
    *distances = (MazeDistances){MAZE_ALGORITHM_NAMES[is_even ? MAZE_BFS : MAZE_DIJKSTRA],
                                 search.costs, search.marks};
    return (is_even ? search_flood : search_flood_by_cost)(&search, sources.items, sources.count);
}

// The search ran from the goals, so a mark holds the step that is to be taken back.
bool maze_flow_at(const MazeDistances *distances, Cell cell, Step *step) {
    *step = distances->marks[cell] & MARK_STEP;
    if (!distances->marks[cell] || *step > STEP_PORTAL) {
        return false;
    }
    *step = *step == STEP_PORTAL ? *step : step_reverse(*step);
    return true;
}
