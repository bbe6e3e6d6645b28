#include "solver/maze/solve.h"

#include "solver/maze/choose.h"
#include "solver/maze/closest.h"
#include "solver/maze/query.h"
#include "solver/maze/search/heuristic.h"
#include "solver/maze/search/packed_bfs.h"
#include "solver/maze/verdicts.h"

const char *const MAZE_ALGORITHM_NAMES[] = {"auto", "dfs", "bfs", "dijkstra", "astar", "jps", NULL};

// A depth-first path is known to be a cheapest one only where no path could be cheaper.
static Verdict judge_first_path(const Maze *maze, const Steps *steps) {
    const double rounding = 1e-12;
    const char *name = MAZE_ALGORITHM_NAMES[MAZE_DFS];
    double cost = maze_replay(maze, steps).cost, lower_bound = maze_lower_bound(maze);
    return verdict_solved(name, cost * (1 - rounding), lower_bound);
}

static void run(Search *search, MazeOptions options, MazeSolution *solution) {
    static Cell (*const searches[])(Search *) = {[MAZE_DFS] = search_depth_first,
                                                 [MAZE_BFS] = search_breadth_first,
                                                 [MAZE_DIJKSTRA] = search_dijkstra,
                                                 [MAZE_ASTAR] = search_astar,
                                                 [MAZE_JPS] = search_jump_points};
    const Maze *maze = search->maze;
    MazeAlgorithm algorithm = options.algorithm ? options.algorithm : maze_choose_algorithm(maze);
    const char *name = MAZE_ALGORITHM_NAMES[algorithm];
    search->visited = options.visited ? &solution->visited : NULL;
    search->steps = (Steps){0};
    search->lower_bound = 0;
    if (algorithm == MAZE_BFS && packed_bfs_suits(search)) {
        solution->end = packed_bfs(search);
    } else if (search_mark_goals(search)) {
        solution->end = searches[algorithm](search);
    }
    solution->steps = search->steps;
    search->visited = NULL;
    if (solution->end == NO_CELL) {
        double lower_bound = fmax(search->lower_bound, maze_lower_bound(maze));
        solution->verdict = maze_no_path(search->context, name, lower_bound);
    } else if (algorithm == MAZE_DFS) {
        solution->verdict = judge_first_path(maze, &solution->steps);
    } else {
        solution->verdict = verdict_optimal(name);
    }
}

// The cheapest of the closest cells is the nearest of them, taken as goals.
void maze_add_closest(Search *search, MazeSolution *solution) {
    const Maze *maze = search->maze;
    if (solution->verdict.status != STATUS_UNSOLVABLE || !grid_is_open(&maze->grid, maze->start)) {
        return;
    }
    CellList closest = {0};
    MazeSolution nearest = {.end = NO_CELL};
    if (maze_find_closest(search, &closest)) {
        Maze nearer = *maze;
        nearer.goals = closest.items;
        nearer.goal_count = closest.count;
        search->maze = &nearer;
        run(search, (MazeOptions){0}, &nearest);
        search_clear(search);
        search->maze = maze;
    }
    arena_free(search->context, closest.items);
    arena_free(search->context, solution->steps.items);
    solution->steps = nearest.steps;
    solution->end = nearest.end;
    if (nearest.end == NO_CELL) {
        solution->verdict = verdict_gave_up(solution->verdict.algorithm, 0);
    }
}

MazeSolution maze_query(Search *search, MazeOptions options) {
    MazeSolution solution = {.end = NO_CELL};
    if (!maze_has_blocked_end(search->maze, NULL, &solution.verdict)) {
        run(search, options, &solution);
        search_clear(search);
    }
    if (options.closest) {
        maze_add_closest(search, &solution);
    }
    return solution;
}

MazeSolution maze_solve(Context *context, const Maze *maze, MazeOptions options) {
    Search search = search_of(context, maze);
    MazeSolution solution = maze_query(&search, options);
    arena_free(context, search.marks);
    arena_free(context, search.costs);
    return solution;
}

void maze_solution_free(Context *context, MazeSolution *solution) {
    arena_free(context, solution->steps.items);
    arena_free(context, solution->visited.items);
    *solution = (MazeSolution){.end = NO_CELL};
}
