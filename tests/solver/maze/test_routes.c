#include "solver/core/arena.h"
#include "solver/maze/routes/router.h"
#include "solver/maze/routes/subgoal_search.h"
#include "tests/solver/maze/oracle.h"
#include "tests/support/unit.h"

enum { STARTS = 4, GOALS_PER_START = 30, QUERIES = STARTS * GOALS_PER_START };

static int answers_by_landmarks;

static void check_router(Context *context, Rng *rng) {
    Maze maze = maze_oracle_random(context, rng, 40, ORACLE_LEVELS | ORACLE_COSTS);
    RouteQuery queries[QUERIES];
    for (int at = 0; at < QUERIES; at++) {
        Cell start =
            at % GOALS_PER_START ? queries[at - 1].start : maze_oracle_any_cell(&maze, rng);
        queries[at] = (RouteQuery){start, maze_oracle_any_cell(&maze, rng)};
    }
    MazeOptions options = {.algorithm = rng_below(rng, 4) ? MAZE_AUTO : MAZE_ASTAR,
                           .closest = !rng_below(rng, 8)};
    Router *router = router_create(context, &maze, NULL, options, queries, QUERIES);
    const double *costs = NULL;
    for (int at = 0; at < QUERIES; at++) {
        maze.start = queries[at].start;
        costs = at % GOALS_PER_START ? costs : maze_oracle_costs(context, &maze, maze.start);
        double best = costs[queries[at].goal];
        MazeSolution solution = router_solve(router, queries[at]);
        assert_int_equal(solution.verdict.status, isinf(best) ? STATUS_UNSOLVABLE : STATUS_SOLVED);
        assert_true(isinf(best) || solution.end == queries[at].goal);
        if (solution.end != NO_CELL) {
            assert_near(maze_oracle_walk(&maze, &solution.steps, solution.end),
                        costs[solution.end]);
        }
        const char *algorithm = solution.verdict.algorithm;
        answers_by_landmarks += algorithm && strcmp(algorithm, "landmarks") == 0;
        maze_solution_free(context, &solution);
    }
}

TEST(routes_cost_the_least_under_any_rules) {
    maze_oracle_repeat(300, check_router);
    assert_true(answers_by_landmarks > 100);
}

static void check_subgoal_search(Context *context, Rng *rng) {
    Maze maze = maze_oracle_random(context, rng, rng_below(rng, 10) ? 30 : 130, 0);
    SubgoalSearch *search = subgoal_search_create(context, &maze);
    if (!search || maze.grid.walls[maze.start]) {
        return;
    }
    const double *costs = maze_oracle_costs(context, &maze, maze.start);
    Steps steps = {0};
    for (int query = 0; query < 60; query++) {
        Cell goal = maze_oracle_any_cell(&maze, rng);
        steps.count = 0;
        if (maze.grid.walls[goal]) {
            continue;
        }
        bool is_found = subgoal_search_route(search, maze.start, goal, &steps) == ROUTE_FOUND;
        assert_int_equal(is_found, !isinf(costs[goal]));
        if (is_found) {
            assert_near(maze_oracle_walk(&maze, &steps, goal), costs[goal]);
        }
    }
}

TEST(the_subgoal_graph_keeps_every_least_cost) {
    maze_oracle_repeat(600, check_subgoal_search);
}

// A ring is all core, and half of this one is longer than the subgoal graph can count.
TEST(a_way_too_long_for_the_subgoal_graph_is_still_found) {
    enum { LENGTH = 40000, COUNT = 20 };
    Context context;
    context_init(&context);
    Grid grid;
    assert_true(grid_create(&context, 1, 3, LENGTH, false, &grid));
    memset(grid.walls + grid_cell(&grid, 1, 1), 1, LENGTH - 2);
    Maze maze = maze_of(grid);
    maze.diagonal = DIAGONAL_NO_CORNER_CUTTING;
    RouteQuery queries[COUNT];
    for (int at = 0; at < COUNT; at++) {
        queries[at] =
            (RouteQuery){grid_cell(&grid, 0, 1), grid_cell(&grid, 2, 2000 * (at + 1) - 3)};
    }
    Router *router = router_create(&context, &maze, NULL, (MazeOptions){0}, queries, COUNT);
    for (int at = 0; at < COUNT; at++) {
        MazeSolution solution = router_solve(router, queries[at]);
        assert_int_equal(solution.steps.count, 2000 * (at + 1));
        assert_string_equal(solution.verdict.algorithm, at < 16 ? "subgoal_graph" : "jps");
    }
    context_free(&context);
}

// The cap has room for each breadth-first search, but not for the four bytes a cell of the
// components' labels.
TEST(queries_go_on_where_the_labels_do_not_fit) {
    enum { SIDE = 500, COUNT = 3 };
    Context context;
    context_init(&context);
    Grid grid;
    assert_true(grid_create(&context, 1, SIDE, SIDE, false, &grid));
    memset(grid.walls + grid_cell(&grid, 1, 0), 1, SIDE);
    for (int pillar = 0; pillar < SIDE * SIDE / 4; pillar++) {
        grid.walls[grid_cell(&grid, pillar / (SIDE / 2) * 2 + 1, pillar % (SIDE / 2) * 2 + 1)] = 1;
    }
    Maze maze = maze_of(grid);
    Cell above = grid_cell(&grid, 0, 0), below = grid_cell(&grid, SIDE - 2, SIDE - 2);
    RouteQuery queries[COUNT] = {{above, below}, {above, below}, {above, above + 3}};
    context.budget->memory.total = context.arena.used + 3 * (size_t)grid.size;
    Router *router = router_create(&context, &maze, NULL, (MazeOptions){0}, queries, COUNT);
    assert_int_equal(router_solve(router, queries[0]).verdict.status, STATUS_UNSOLVABLE);
    assert_int_equal(router_solve(router, queries[1]).verdict.status, STATUS_UNSOLVABLE);
    assert_int_equal(router_solve(router, queries[2]).steps.count, 3);
    context_free(&context);
}

RUN_TESTS(cmocka_unit_test(queries_go_on_where_the_labels_do_not_fit),
          cmocka_unit_test(routes_cost_the_least_under_any_rules),
          cmocka_unit_test(the_subgoal_graph_keeps_every_least_cost),
          cmocka_unit_test(a_way_too_long_for_the_subgoal_graph_is_still_found))
