#include "solver/maze/distances.h"
#include "solver/maze/general/general.h"
#include "solver/maze/place_box.h"
#include "solver/maze/polyline.h"
#include "solver/maze/routes/router.h"
#include "tests/solver/maze/movement_oracle.h"
#include "tests/support/unit.h"

#include <stdlib.h>

#define assert_same_cost(cost, wanted)                                                             \
    assert_true(isinf(wanted) ? isinf(cost) : fabs((cost) - (wanted)) <= 1e-9 * (wanted))

// One rule alone, or a few, of those that are `allowed`.
static Maze random_maze(Context *context, Rng *rng, int side, RuleSet allowed) {
    Maze maze = maze_oracle_random(context, rng, side, ORACLE_ANYTHING);
    RuleSet rules = (RuleSet)RULE_UNIT_SIZE << rng_below(rng, 11);
    if (rng_below(rng, 3)) {
        RuleSet half = rng_next(rng);
        rules |=
            half & (rng_below(rng, 3) ? rng_next(rng) : ~(RuleSet)(RULE_UNIT_SIZE | RULE_MAX_COST));
    }
    movement_oracle_add_rules(context, rng, rules & allowed, &maze);
    return maze;
}

static Explored explore(Context *context, const Maze *maze) {
    return movement_oracle_explore(context, maze, movement_oracle_start(maze));
}

static Unit follow(const Maze *maze, const MazeSolution *solution) {
    Unit unit = movement_oracle_start(maze);
    for (size_t at = 0; at < solution->steps.count; at++) {
        assert_true(movement_oracle_step(maze, &unit, solution->steps.items[at]));
    }
    assert_int_equal(grid_cell_at(&maze->grid, unit.place), solution->end);
    return unit;
}

static void check_solution(const Maze *maze, const MazeSolution *solution, Unit best) {
    assert_int_equal(solution->verdict.status,
                     isinf(best.cost) ? STATUS_UNSOLVABLE : STATUS_SOLVED);
    if (isinf(best.cost)) {
        return;
    }
    Unit unit = follow(maze, solution);
    assert_true(movement_oracle_is_done(maze, &unit) && solution->verdict.optimal);
    assert_same_cost(unit.cost, best.cost);
    assert_true(!maze->rules.fewest_turns || unit.turns == best.turns);
    assert_true(maze_replay(maze, &solution->steps).replay.solved);
}

static void check_algorithms(Context *context, const Maze *maze) {
    Unit best = explore(context, maze).best;
    for (MazeAlgorithm algorithm = MAZE_AUTO; algorithm <= MAZE_JPS; algorithm++) {
        if (algorithm != MAZE_DFS && !maze_algorithm_needs(maze, algorithm)) {
            MazeSolution solution =
                maze_solve(context, maze, (MazeOptions){.algorithm = algorithm});
            check_solution(maze, &solution, best);
        }
    }
}

static void check_small_maze(Context *context, Rng *rng) {
    Maze maze = random_maze(context, rng, 8, ALL_RULES);
    check_algorithms(context, &maze);
}

static void check_large_maze(Context *context, Rng *rng) {
    Maze maze = random_maze(context, rng, 45, ~(RuleSet)(RULE_DOORS | RULE_VISIT | RULE_MAX_COST));
    check_algorithms(context, &maze);
}

TEST(every_algorithm_is_exact_under_any_rules) {
    maze_oracle_repeat(2000, check_small_maze);
    maze_oracle_repeat(60, check_large_maze);
}

static void check_routes(Context *context, Rng *rng) {
    enum { QUERIES = 40 };
    Maze maze = random_maze(context, rng, 10, ALL_RULES);
    RouteQuery queries[QUERIES];
    for (int at = 0; at < QUERIES; at++) {
        queries[at].start = maze_oracle_any_cell(&maze, rng);
        queries[at].goal = maze_oracle_any_cell(&maze, rng);
    }
    Router *router = router_create(context, &maze, NULL, (MazeOptions){0}, queries, QUERIES);
    for (int at = 0; at < QUERIES; at++) {
        MazeSolution solution = router_solve(router, queries[at]);
        Maze posed = maze;
        posed.start = queries[at].start;
        posed.goals = &queries[at].goal;
        posed.goal_count = 1;
        if (at >= QUERIES - 3) {
            check_solution(&posed, &solution, explore(context, &posed).best);
        }
    }
}

TEST(no_fast_path_of_the_router_ignores_a_rule) {
    maze_oracle_repeat(200, check_routes);
}

static void check_reach(Context *context, Rng *rng) {
    Maze maze = random_maze(context, rng, 8, ALL_RULES);
    const double *costs = explore(context, &maze).costs;
    MazeReach reach;
    assert_true(maze_reach(context, &maze, &reach));
    size_t count = 0;
    for (Cell cell = 0; cell < maze.grid.size; cell++) {
        if (!isinf(costs[cell])) {
            assert_true(count < reach.cells.count && reach.cells.items[count] == cell);
            assert_same_cost(reach.costs.items[count], costs[cell]);
            count++;
        }
    }
    assert_int_equal(count, reach.cells.count);
}

TEST(reach_has_every_cell_at_its_least_cost) {
    maze_oracle_repeat(600, check_reach);
}

TEST(a_small_reach_takes_little_of_a_large_map) {
    Context context;
    context_init(&context);
    Grid grid;
    assert_true(grid_create(&context, 1, 2000, 2000, false, &grid));
    Maze maze = maze_of(grid);
    maze.start = grid_cell(&grid, 1000, 1000);
    maze.rules = (MazeRules){.has_max_cost = true, .max_cost = 5};
    size_t before = context.arena.peak;
    MazeReach reach;
    assert_true(maze_reach(&context, &maze, &reach));
    assert_int_equal(reach.cells.count, 61);
    assert_int_equal(context.nodes, 61);
    assert_in_range(context.arena.peak - before, 0, (size_t)grid.size / 8);
    context_free(&context);
}

static void check_flow(const Maze *maze, const MazeDistances *distances, double best) {
    Unit unit = movement_oracle_start(maze);
    Step step;
    for (int left = maze->grid.size;
         maze_flow_at(distances, grid_cell_at(&maze->grid, unit.place), &step); left--) {
        assert_true(left && movement_oracle_step(maze, &unit, step));
    }
    assert_same_cost(movement_oracle_is_done(maze, &unit) && !isinf(best) ? unit.cost : INFINITY,
                     best);
}

static void check_distances(Context *context, Rng *rng) {
    Maze maze = random_maze(context, rng, 6, ALL_RULES);
    MazeDistances distances;
    assert_true(maze_distances(context, &maze, &distances));
    for (int sample = 0; sample < 4; sample++) {
        Cell cell = maze.start = maze_oracle_any_cell(&maze, rng);
        double best = explore(context, &maze).best.cost;
        assert_same_cost(distances.marks[cell] ? distances.costs[cell] : INFINITY, best);
        if (maze_uses_only(&maze, FLOW_FIELD_RULES)) {
            check_flow(&maze, &distances, best);
        }
    }
}

TEST(distances_are_those_of_a_start_at_each_cell) {
    maze_oracle_repeat(800, check_distances);
}

// Between the centres of two cells.
static double squared_distance(const Maze *maze, Cell one, Cell other) {
    HexLayout hex = maze->rules.hex;
    Place from = grid_place(&maze->grid, one), to = grid_place(&maze->grid, other);
    double rows = to.row - from.row, cols = to.col - from.col;
    double shift = hex == HEX_ODD_R || hex == HEX_ODD_Q ? 0.5 : -0.5;
    if (hex == HEX_ODD_R || hex == HEX_EVEN_R) {
        cols += shift * (to.row % 2 - from.row % 2);
        rows *= sqrt(0.75);
    } else if (hex) {
        rows += shift * (to.col % 2 - from.col % 2);
        cols *= sqrt(0.75);
    } else if (maze->rules.wrap) {
        rows = fmin(fabs(rows), maze->grid.rows - fabs(rows));
        cols = fmin(fabs(cols), maze->grid.cols - fabs(cols));
    }
    return pow(to.level - from.level, 2) + rows * rows + cols * cols;
}

static double distance_to_goals(const Maze *maze, Cell cell) {
    double least = INFINITY;
    for (size_t at = 0; at < maze->goal_count; at++) {
        least = fmin(least, squared_distance(maze, cell, maze->goals[at]));
    }
    return least;
}

static void check_closest(Context *context, Rng *rng) {
    Maze maze = random_maze(context, rng, 8, ALL_RULES);
    MazeSolution solution = maze_solve(context, &maze, (MazeOptions){.closest = true});
    if (solution.verdict.status == STATUS_SOLVED || !grid_is_open(&maze.grid, maze.start)) {
        return;
    }
    assert_int_equal(solution.verdict.status, STATUS_UNSOLVABLE);
    const double *costs = explore(context, &maze).costs;
    double cost = follow(&maze, &solution).cost, distance = distance_to_goals(&maze, solution.end);
    for (Cell cell = 0; cell < maze.grid.size; cell++) {
        double other = isinf(costs[cell]) ? INFINITY : distance_to_goals(&maze, cell);
        assert_true(other > distance + 1e-9 ||
                    (other > distance - 1e-9 && costs[cell] >= cost - 1e-6));
    }
}

TEST(closest_keeps_the_rules) {
    maze_oracle_repeat(800, check_closest);
}

static void check_replay(Context *context, Rng *rng) {
    Maze maze = random_maze(context, rng, 6, ALL_RULES);
    Unit unit = movement_oracle_start(&maze);
    Steps steps = {0};
    for (int tries = 0; tries < 30; tries++) {
        Step step = (Step)rng_below(rng, STEP_PORTAL + 1);
        Unit next = unit;
        bool is_legal =
            movement_oracle_step(&maze, &next, step) && next.cost <= maze_max_cost(&maze) + 1e-9;
        assert_true(steps_push(context, &steps, step));
        assert_int_equal(maze_replay(&maze, &steps).replay.fault == NULL, is_legal);
        steps.count -= !is_legal;
        unit = is_legal ? next : unit;
    }
    MazeWalk walk = maze_replay(&maze, &steps);
    assert_same_cost(walk.cost, unit.cost);
    assert_int_equal(walk.turns, unit.turns);
    Unit best = movement_oracle_explore(context, &maze, unit).best;
    assert_true(maze_continue(context, &maze, &walk));
    MazeSolution rest = maze_solve(context, &maze, (MazeOptions){0});
    assert_same_cost(rest.end == NO_CELL ? INFINITY : unit.cost + follow(&maze, &rest).cost,
                     best.cost);
}

TEST(a_replay_agrees_with_the_rules_and_leaves_the_whole_state) {
    maze_oracle_repeat(800, check_replay);
}

static void check_broken_run(Context *context, Rng *rng) {
    Maze maze = random_maze(context, rng, 8, ALL_RULES);
    Unit best = explore(context, &maze).best;
    for (int trial = 0; trial < 8; trial++) {
        Context broken;
        context_init(&broken);
        Faults faults = {.fail_allocation = trial % 2 ? 1 + rng_below(rng, 40) : 0};
        broken.faults = &faults;
        broken.budget->node_limit = trial % 2 ? UINT64_MAX : 1 + rng_below(rng, 60);
        MazeSolution solution = maze_solve(&broken, &maze, (MazeOptions){0});
        if (solution.verdict.status == STATUS_GAVE_UP) {
            assert_true(broken.stop && solution.verdict.lower_bound <= best.cost * (1 + 1e-9));
        } else {
            check_solution(&maze, &solution, best);
        }
        context_free(&broken);
    }
}

TEST(a_limit_gives_a_true_lower_bound_and_no_false_proof) {
    maze_oracle_repeat(500, check_broken_run);
}

static bool is_in_sight(const Grid *grid, Cell one, Cell other) {
    Place from = grid_place(grid, one), to = grid_place(grid, other);
    PlaceBox box = place_box_of(from);
    place_box_widen(&box, to);
    int rows = to.row - from.row, cols = to.col - from.col;
    for (int row = box.low.row; row <= box.high.row; row++) {
        for (int col = box.low.col; col <= box.high.col; col++) {
            if (grid->walls[grid_cell(grid, row, col)] &&
                2 * abs(rows * (col - from.col) - cols * (row - from.row)) <=
                    abs(rows) + abs(cols)) {
                return false;
            }
        }
    }
    return true;
}

static void check_smoothed(Context *context, Rng *rng) {
    Maze maze = maze_oracle_random(context, rng, 40, 0);
    MazeSolution path =
        maze_solve(context, &maze, (MazeOptions){.algorithm = (MazeAlgorithm)rng_below(rng, 2)});
    if (path.end == NO_CELL) {
        return;
    }
    CellList points = {0};
    assert_true(maze_smooth(context, &maze, &path.steps, &points));
    assert_int_equal(points.items[0], maze.start);
    Cell cell = maze.start;
    size_t met = 1;
    for (size_t at = 0; at < path.steps.count; at++) {
        Cell before = cell;
        cell = maze_oracle_step(&maze, cell, path.steps.items[at]);
        assert_true(met < points.count);
        if (cell == points.items[met]) {
            assert_true(points.items[met - 1] == before ||
                        is_in_sight(&maze.grid, points.items[met - 1], cell));
            assert_true(met < 2 || !is_in_sight(&maze.grid, points.items[met - 2], cell));
            met++;
        }
    }
    assert_int_equal(met, points.count);
}

TEST(a_smoothed_line_is_clear_and_has_no_spare_point) {
    maze_oracle_repeat(600, check_smoothed);
}

RUN_TESTS(cmocka_unit_test(every_algorithm_is_exact_under_any_rules),
          cmocka_unit_test(no_fast_path_of_the_router_ignores_a_rule),
          cmocka_unit_test(reach_has_every_cell_at_its_least_cost),
          cmocka_unit_test(a_small_reach_takes_little_of_a_large_map),
          cmocka_unit_test(distances_are_those_of_a_start_at_each_cell),
          cmocka_unit_test(closest_keeps_the_rules),
          cmocka_unit_test(a_replay_agrees_with_the_rules_and_leaves_the_whole_state),
          cmocka_unit_test(a_limit_gives_a_true_lower_bound_and_no_false_proof),
          cmocka_unit_test(a_smoothed_line_is_clear_and_has_no_spare_point))
