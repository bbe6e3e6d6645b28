#include "solver/maze/solve.h"

#include "solver/maze/choose.h"
#include "solver/maze/closest.h"
#include "solver/maze/general/general.h"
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

static Verdict no_general_path(const Search *search, const char *name) {
    const Maze *maze = search->maze;
    if (search->context->stop) {
        return verdict_gave_up(name, fmax(search->lower_bound, maze_lower_bound(maze)));
    }
    if (maze->rules.has_max_cost) {
        return maze_too_far(name);
    }
    Verdict verdict = maze_disconnected(name);
    if (maze_rules(maze) & (RULE_ONE_WAY | RULE_DOORS | RULE_VIA | RULE_VISIT)) {
        verdict.detail = "No path that keeps the rules leads from the start to a goal that counts.";
    }
    return verdict;
}

static void run_general(Search *search, MazeAlgorithm algorithm, double change_cost,
                        double most_cost, MazeSolution *solution) {
    const char *name = !algorithm && search->maze->index.checkpoint_count
                           ? "held_karp"
                           : MAZE_ALGORITHM_NAMES[algorithm ? algorithm : MAZE_ASTAR];
    solution->end = general_find_path(search, algorithm, change_cost, most_cost);
    solution->verdict =
        solution->end == NO_CELL ? no_general_path(search, name) : verdict_optimal(name);
}

static void run_on_cells(Search *search, MazeAlgorithm algorithm, MazeSolution *solution) {
    static Cell (*const searches[])(Search *) = {[MAZE_DFS] = search_depth_first,
                                                 [MAZE_BFS] = search_breadth_first,
                                                 [MAZE_DIJKSTRA] = search_dijkstra,
                                                 [MAZE_ASTAR] = search_astar,
                                                 [MAZE_JPS] = search_jump_points};
    const Maze *maze = search->maze;
    const char *name = MAZE_ALGORITHM_NAMES[algorithm];
    if (algorithm == MAZE_BFS && packed_bfs_suits(search)) {
        solution->end = packed_bfs(search);
    } else if (search_mark_goals(search)) {
        solution->end = searches[algorithm](search);
    }
    if (solution->end == NO_CELL) {
        double lower_bound = fmax(search->lower_bound, maze_lower_bound(maze));
        solution->verdict = maze_no_path(search->context, name, lower_bound);
    } else if (algorithm == MAZE_DFS) {
        solution->verdict = judge_first_path(maze, &search->steps);
    } else {
        solution->verdict = verdict_optimal(name);
    }
}

// Leaves the steps in the search. It takes no notice of `fewest_turns`.
static void find_cheapest(Search *search, MazeAlgorithm asked, MazeSolution *solution) {
    const Maze *maze = search->maze;
    Maze relaxed = *maze;
    relaxed.rules.fewest_turns = false;
    search->maze = &relaxed;
    MazeAlgorithm algorithm = asked ? asked : maze_choose_algorithm(&relaxed);
    if (maze_uses_only(&relaxed, CELL_GRAPH_RULES)) {
        run_on_cells(search, algorithm, solution);
    } else {
        run_general(search, algorithm, 0, general_most_cost(maze), solution);
    }
    search->maze = maze;
}

// Searches again with a tiny price on each change of direction. All turns of the cheapest path that
// is known then add less than TOLERANCE of its cost, so the path found is no dearer than that, and
// of two equally cheap paths the one with fewer turns wins. The price is a power of two, so that
// adding it to whole costs is exact.
static void reduce_turns(Search *search, MazeAlgorithm asked, MazeSolution *solution) {
    static const double TOLERANCE = 2e-10, LEAST_SHARE = 0x1p-49;
    MazeWalk walk = maze_replay(search->maze, &search->steps);
    if (!walk.turns) {
        return;
    }
    double share = fmax(TOLERANCE / (double)walk.turns, LEAST_SHARE);
    double price = ldexp(1, ilogb(walk.cost * share));
    double most_cost = walk.cost * (1 + TOLERANCE / 2) + price * (double)walk.turns;
    ARRAY_FREE(search->context, &search->steps);
    run_general(search, asked, price, most_cost, solution);
    if (solution->verdict.status == STATUS_GAVE_UP) {
        solution->verdict.lower_bound = walk.cost;
    }
}

static void run(Search *search, MazeOptions options, MazeSolution *solution) {
    search->visited = options.visited ? &solution->visited : NULL;
    search->steps = (Steps){0};
    search->lower_bound = 0;
    find_cheapest(search, options.algorithm, solution);
    if (search->maze->rules.fewest_turns && solution->end != NO_CELL) {
        reduce_turns(search, options.algorithm, solution);
    }
    solution->steps = search->steps;
    search->visited = NULL;
}

// The cheapest of the closest cells is the nearest of them, taken as goals.
void maze_add_closest(Search *search, MazeSolution *solution) {
    const Maze *maze = search->maze;
    if (solution->verdict.status != STATUS_UNSOLVABLE || !grid_is_open(&maze->grid, maze->start)) {
        return;
    }
    CellList closest = {0};
    MazeSolution nearest = {.end = NO_CELL};
    Maze nearer = *maze;
    if (maze_find_closest(search, &closest) && maze_drop_via_and_visit(search->context, &nearer)) {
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
    general_free(&search);
    return solution;
}

void maze_solution_free(Context *context, MazeSolution *solution) {
    arena_free(context, solution->steps.items);
    arena_free(context, solution->visited.items);
    *solution = (MazeSolution){.end = NO_CELL};
}
