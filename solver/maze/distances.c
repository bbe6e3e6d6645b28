#include "solver/maze/distances.h"

#include "solver/maze/search/search.h"
#include "solver/maze/solve.h"

bool maze_distances(Context *context, const Maze *maze, MazeDistances *distances) {
    Search search = search_of(context, maze);
    if (!search_need_marks(&search) || !search_need_costs(&search)) {
        return false;
    }
    CellList sources = {0};
    for (size_t at = 0; at < maze->goal_count; at++) {
        Cell goal = maze->goals[at];
        if (grid_is_open(&maze->grid, goal) && !search.marks[goal]) {
            search.marks[goal] = MARK_STEP; // any mark will do to skip a goal given twice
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
