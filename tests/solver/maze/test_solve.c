#include "solver/maze/distances.h"
#include "solver/maze/solve.h"
#include "tests/solver/maze/oracle.h"
#include "tests/support/unit.h"

static void check_solution(const Maze *maze, const MazeSolution *solution, double best) {
    assert_int_equal(solution->verdict.status, isinf(best) ? STATUS_UNSOLVABLE : STATUS_SOLVED);
    if (isinf(best)) {
        return;
    }
    double cost = maze_oracle_walk(maze, &solution->steps, solution->end);
    assert_true(maze_is_goal(maze, solution->end));
    assert_near(maze_replay(maze, &solution->steps).cost, cost);
    if (solution->verdict.optimal) {
        assert_near(cost, best);
    } else {
        assert_string_equal(solution->verdict.algorithm, "dfs");
        assert_true(solution->verdict.lower_bound <= best * (1 + 1e-12));
    }
}

static void check_algorithms(Context *context, const Maze *maze) {
    double best = maze_oracle_nearest(maze, maze_oracle_costs(context, maze, maze->start));
    for (MazeAlgorithm algorithm = MAZE_AUTO; algorithm <= MAZE_JPS; algorithm++) {
        if (!maze_algorithm_needs(maze, algorithm)) {
            MazeSolution solution =
                maze_solve(context, maze, (MazeOptions){.algorithm = algorithm});
            check_solution(maze, &solution, best);
        }
    }
}

static void check_any_maze(Context *context, Rng *rng) {
    Maze maze = maze_oracle_random(context, rng, 20, ORACLE_ANYTHING);
    check_algorithms(context, &maze);
}

static void check_wide_maze(Context *context, Rng *rng) {
    Maze maze = maze_oracle_random(context, rng, 150, ORACLE_GOALS);
    check_algorithms(context, &maze);
}

static void check_many_goals(Context *context, Rng *rng, Maze maze, MazeAlgorithm algorithm) {
    const double *costs = maze_oracle_costs(context, &maze, maze.start);
    for (int query = 0; query < 10; query++) {
        Cell goal = maze_oracle_any_cell(&maze, rng);
        maze.goals = &goal;
        MazeSolution solution = maze_solve(context, &maze, (MazeOptions){.algorithm = algorithm});
        check_solution(&maze, &solution, costs[goal]);
    }
}

static void check_open_maze(Context *context, Rng *rng) {
    Maze maze = maze_oracle_random(context, rng, 200, 0);
    maze.diagonal = (DiagonalRule)rng_below(rng, 2);
    maze.diagonal_cost = M_SQRT2;
    assert_true(grid_create(context, 1, maze.grid.rows, maze.grid.cols, false, &maze.grid));
    for (int bar = 0; bar < 6; bar++) {
        Place place = grid_place(&maze.grid, maze_oracle_any_cell(&maze, rng));
        for (; grid_contains(&maze.grid, place); ++*(bar % 2 ? &place.row : &place.col)) {
            maze.grid.walls[grid_cell_at(&maze.grid, place)] = rng_below(rng, 100) > 0;
        }
    }
    check_many_goals(context, rng, maze, MAZE_JPS);
}

static void check_plain_maze(Context *context, Rng *rng) {
    Maze maze = maze_oracle_random(context, rng, 60, 0);
    maze.diagonal = DIAGONAL_NEVER;
    check_many_goals(context, rng, maze, MAZE_BFS);
}

TEST(long_diagonals_are_taken_up_again) {
    maze_oracle_repeat(60, check_open_maze);
}

TEST(packed_search_serves_cells_rooms_and_passages) {
    maze_oracle_repeat(400, check_plain_maze);
}

TEST(every_algorithm_finds_the_least_cost) {
    maze_oracle_repeat(2500, check_any_maze);
}

TEST(scans_cross_words) {
    maze_oracle_repeat(80, check_wide_maze);
}

static void check_node_limit(Context *context, Rng *rng) {
    Maze maze = maze_oracle_random(context, rng, 16, ORACLE_ANYTHING);
    double best = maze_oracle_nearest(&maze, maze_oracle_costs(context, &maze, maze.start));
    MazeOptions options = {.algorithm = (MazeAlgorithm)rng_below(rng, MAZE_JPS + 1)};
    if (maze_algorithm_needs(&maze, options.algorithm)) {
        return;
    }
    context->budget->node_limit = 1 + rng_below(rng, 30);
    MazeSolution solution = maze_solve(context, &maze, options);
    if (solution.verdict.status == STATUS_GAVE_UP) {
        assert_int_equal(context->stop, STOP_NODES);
        assert_true(solution.verdict.lower_bound <= best * (1 + 1e-12));
    } else {
        check_solution(&maze, &solution, best);
    }
}

TEST(a_limit_gives_a_true_lower_bound_and_no_false_proof) {
    maze_oracle_repeat(2000, check_node_limit);
}

static double straight_distance(const Maze *maze, Cell cell) {
    double least = INFINITY;
    for (size_t at = 0; at < maze->goal_count; at++) {
        Place one = grid_place(&maze->grid, cell), other = grid_place(&maze->grid, maze->goals[at]);
        least = fmin(least, pow(one.level - other.level, 2) + pow(one.row - other.row, 2) +
                                pow(one.col - other.col, 2));
    }
    return least;
}

static void check_closest(Context *context, Rng *rng) {
    Maze maze = maze_oracle_random(context, rng, 24, ORACLE_ANYTHING);
    const double *costs = maze_oracle_costs(context, &maze, maze.start);
    if (!isinf(maze_oracle_nearest(&maze, costs)) || maze.grid.walls[maze.start]) {
        return;
    }
    MazeSolution solution = maze_solve(context, &maze, (MazeOptions){.closest = true});
    assert_int_equal(solution.verdict.status, STATUS_UNSOLVABLE);
    double cost = maze_oracle_walk(&maze, &solution.steps, solution.end);
    double distance = straight_distance(&maze, solution.end);
    for (Cell cell = 0; cell < maze.grid.size; cell++) {
        double other = isinf(costs[cell]) ? INFINITY : straight_distance(&maze, cell);
        assert_true(other > distance || (other == distance && costs[cell] >= cost - 1e-9));
    }
}

TEST(closest_is_the_nearest_and_then_the_cheapest) {
    maze_oracle_repeat(1500, check_closest);
}

// The left half is cut off from the right, which is all goals. Each cell of the dividing wall's
// left side is closest, so none can be skipped.
static uint64_t polls_for_closest(int goal_cols) {
    enum { SIDE = 300 };
    Context context;
    context_init(&context);
    Grid grid;
    assert_true(grid_create(&context, 1, SIDE, SIDE, false, &grid));
    CellList goals = {0};
    for (int row = 0; row < SIDE; row++) {
        grid.walls[grid_cell(&grid, row, SIDE / 2)] = 1;
        for (int col = 1; col <= goal_cols; col++) {
            assert_true(cell_list_push(&context, &goals, grid_cell(&grid, row, SIDE / 2 + col)));
        }
    }
    Maze maze = maze_of(grid);
    maze.start = grid_cell(&grid, 7, 0);
    maze.goals = goals.items;
    maze.goal_count = goals.count;
    Faults faults = {0};
    context.faults = &faults;
    MazeSolution solution = maze_solve(&context, &maze, (MazeOptions){.closest = true});
    assert_int_equal(solution.end, grid_cell(&grid, 7, SIDE / 2 - 1));
    context_free(&context);
    return faults.polls;
}

TEST(closest_does_not_cost_cells_times_goals) {
    assert_in_range(polls_for_closest(30), 1, 3 * polls_for_closest(1));
}

static void check_distances(Context *context, Rng *rng) {
    Maze maze = maze_oracle_random(context, rng, 12, ORACLE_ANYTHING);
    MazeDistances distances;
    assert_true(maze_distances(context, &maze, &distances));
    for (int sample = 0; sample < 6; sample++) {
        Cell cell = maze_oracle_any_cell(&maze, rng);
        double best = maze_oracle_nearest(&maze, maze_oracle_costs(context, &maze, cell));
        assert_int_equal(distances.marks[cell] != 0, !isinf(best));
        if (!isinf(best)) {
            assert_near(distances.costs[cell], best);
        }
    }
}

TEST(distances_are_costs_towards_the_goal) {
    maze_oracle_repeat(600, check_distances);
}

static void check_memory(int wall_percent) {
    enum { SIDE = 400 };
    for (MazeAlgorithm algorithm = MAZE_AUTO; algorithm <= MAZE_JPS; algorithm++) {
        Context context;
        context_init(&context);
        Grid grid;
        assert_true(grid_create(&context, 1, SIDE, SIDE, false, &grid));
        Rng rng = rng_from(1);
        for (int wall = 0; wall < SIDE * SIDE / 100 * wall_percent; wall++) {
            int row = 2 + (int)rng_below(&rng, SIDE - 4);
            grid.walls[grid_cell(&grid, row, (int)rng_below(&rng, SIDE))] = 1;
        }
        // A wall before the last row makes each search cover all the rest.
        memset(grid.walls + grid_cell(&grid, SIDE - 2, 0), 1, SIDE);
        Maze maze = maze_of(grid);
        maze.start = grid_cell(&grid, 0, 0);
        maze.goals = &(Cell){grid_cell(&grid, SIDE - 1, SIDE - 1)};
        maze.goal_count = 1;
        MazeSolution solution = maze_solve(&context, &maze, (MazeOptions){.algorithm = algorithm});
        assert_string_equal(solution.verdict.reason, "disconnected");
        assert_in_range(context.arena.peak, 0, 8 * SIDE * SIDE);
        context_free(&context);
    }
}

TEST(unit_costs_take_at_most_eight_bytes_a_cell) {
    check_memory(0);
    check_memory(10);
    check_memory(25);
}

RUN_TESTS(cmocka_unit_test(every_algorithm_finds_the_least_cost),
          cmocka_unit_test(packed_search_serves_cells_rooms_and_passages),
          cmocka_unit_test(long_diagonals_are_taken_up_again), cmocka_unit_test(scans_cross_words),
          cmocka_unit_test(a_limit_gives_a_true_lower_bound_and_no_false_proof),
          cmocka_unit_test(closest_is_the_nearest_and_then_the_cheapest),
          cmocka_unit_test(closest_does_not_cost_cells_times_goals),
          cmocka_unit_test(distances_are_costs_towards_the_goal),
          cmocka_unit_test(unit_costs_take_at_most_eight_bytes_a_cell))
