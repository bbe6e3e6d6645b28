#include "solver/maze/routes/router.h"
#include "tests/solver/maze/oracle.h"
#include "tests/support/unit.h"

static int answers_by_index[INDEX_LANDMARKS + 1];

// The index is built in a context that is then freed, so only what was packed is left to search.
static PreparedMap prepare(Context *context, const Maze *maze, size_t most_bytes) {
    Context builder;
    context_init(&builder);
    PreparedMap map = {.maze = *maze};
    assert_true(prepared_map_index(&builder, &map, most_bytes));
    Packing packing = {0};
    prepared_map_pack(&packing, &map);
    packing = (Packing){.block = ARENA_NEW(context, char, packing.size)};
    prepared_map_pack(&packing, &map);
    context_free(&builder);
    return map;
}

static Maze random_maze(Context *context, Rng *rng, int side) {
    Maze maze =
        maze_oracle_random(context, rng, side, rng_below(rng, 3) ? ORACLE_GOALS : ORACLE_ANYTHING);
    maze.diagonal = rng_below(rng, 3) ? maze.diagonal % 2 : maze.diagonal;
    return maze;
}

static void count_answer(const PreparedMap *map, const MazeSolution *solution) {
    const char *algorithm = solution->verdict.algorithm;
    answers_by_index[map->index] += algorithm && strcmp(algorithm, index_name(map->index)) == 0;
}

static void assert_both_indexes_answered(int least) {
    assert_true(answers_by_index[INDEX_HIERARCHY] > least);
    assert_true(answers_by_index[INDEX_LANDMARKS] > least);
    memset(answers_by_index, 0, sizeof answers_by_index);
}

static void check_goals(Context *context, Rng *rng, Maze maze, const PreparedMap *map) {
    const double *costs = maze_oracle_costs(context, &maze, maze.start);
    Cell goal = NO_CELL;
    for (int query = 0; query < 40; query++) {
        MazeSolution solution = prepared_solve(context, &maze, map, (MazeOptions){0});
        double best = maze_oracle_nearest(&maze, costs);
        assert_int_equal(solution.verdict.status, isinf(best) ? STATUS_UNSOLVABLE : STATUS_SOLVED);
        if (!isinf(best)) {
            assert_near(maze_oracle_walk(&maze, &solution.steps, solution.end), best);
        }
        count_answer(map, &solution);
        maze_solution_free(context, &solution);
        goal = maze_oracle_any_cell(&maze, rng);
        maze.goals = &goal;
        maze.goal_count = 1;
    }
}

// Little memory leaves most vertices without labels, and most arcs packed.
static void check_costs(Context *context, Rng *rng) {
    Maze maze = random_maze(context, rng, rng_below(rng, 12) ? 30 : 110);
    size_t bytes =
        rng_below(rng, 2) ? SIZE_MAX : (size_t)maze.grid.size * (10 + rng_below(rng, 30));
    PreparedMap map = prepare(context, &maze, bytes);
    check_goals(context, rng, maze, &map);
}

TEST(an_index_keeps_every_least_cost) {
    maze_oracle_repeat(900, check_costs);
    assert_both_indexes_answered(2000);
}

static void block_some(Context *context, Rng *rng, Maze *maze) {
    size_t size = (size_t)maze->grid.size;
    maze->grid.walls = memcpy(ARENA_NEW(context, uint8_t, size), maze->grid.walls, size);
    for (uint32_t count = rng_below(rng, 12); count; count--) {
        maze->grid.walls[maze_oracle_any_cell(maze, rng)] = 1;
    }
}

static void check_blocked(Context *context, Rng *rng) {
    Maze maze = random_maze(context, rng, 24);
    PreparedMap map = prepare(context, &maze, SIZE_MAX);
    block_some(context, rng, &maze);
    check_goals(context, rng, maze, &map);
}

TEST(further_walls_leave_the_answers_exact) {
    maze_oracle_repeat(400, check_blocked);
    assert_both_indexes_answered(1000);
}

static void add_rule(Context *context, Rng *rng, Maze *maze) {
    MazeRules *rules = &maze->rules;
    Cell one = maze_oracle_any_cell(maze, rng), other = maze_oracle_any_cell(maze, rng);
    bool is_square = !rules->hex && !rules->wrap && !rules->unit_size;
    *maze = maze_as_given(maze);
#define ONE(Type, ...) memcpy(ARENA_NEW(context, Type, 1), &(Type){__VA_ARGS__}, sizeof(Type))
    switch (rng_below(rng, 10)) {
    case 0:
        rules->hex = is_square && !maze->diagonal ? HEX_ODD_R + rng_below(rng, 4) : rules->hex;
        break;
    case 1:
        rules->wrap |= is_square && maze->grid.rows > 2 && maze->grid.cols > 2;
        break;
    case 2:
        rules->unit_size = is_square ? 2 : rules->unit_size;
        break;
    case 3:
        rules->one_way = ONE(OneWay, one, rng_below(rng, 256));
        rules->one_way_count = 1;
        break;
    case 4:
        rules->portals = ONE(Portal, one, other, 1);
        rules->portal_count = 1;
        break;
    case 5:
        rules->doors = ONE(Door, one, other);
        rules->door_count = 1;
        break;
    case 6:
        rules->via = ONE(Cell, one);
        rules->via_count = 1;
        break;
    case 7:
        rules->turn_cost = 0.5;
        break;
    case 8:
        rules->has_max_cost = true;
        rules->max_cost = rng_below(rng, 20);
        break;
    default:
        block_some(context, rng, maze);
    }
    assert_true(maze_apply_rules(context, maze));
}

// The plain searches have their own oracle for each rule.
static void check_rules(Context *context, Rng *rng) {
    enum { QUERIES = 40 };
    Maze maze = random_maze(context, rng, 12);
    if (rng_below(rng, 2)) {
        add_rule(context, rng, &maze);
    }
    PreparedMap map = prepare(context, &maze, SIZE_MAX);
    maze = map.maze;
    if (rng_below(rng, 2)) {
        add_rule(context, rng, &maze);
    }
    RouteQuery queries[QUERIES];
    for (int at = 0; at < QUERIES; at++) {
        queries[at] =
            (RouteQuery){maze_oracle_any_cell(&maze, rng), maze_oracle_any_cell(&maze, rng)};
    }
    Router *router = router_create(context, &maze, rng_below(rng, 4) ? &map : NULL,
                                   (MazeOptions){0}, queries, QUERIES);
    for (int at = 0; at < QUERIES; at++) {
        maze.start = queries[at].start;
        maze.goals = &queries[at].goal;
        maze.goal_count = 1;
        MazeSolution wanted = maze_solve(context, &maze, (MazeOptions){0});
        MazeSolution found = router_solve(router, queries[at]);
        assert_int_equal(found.verdict.status, wanted.verdict.status);
        if (wanted.verdict.status == STATUS_SOLVED) {
            MazeWalk walk = maze_replay(&maze, &found.steps);
            assert_true(walk.replay.solved);
            assert_near(walk.cost, maze_replay(&maze, &wanted.steps).cost);
        } else {
            assert_string_equal(found.verdict.reason, wanted.verdict.reason);
        }
        count_answer(&map, &found);
    }
}

TEST(a_rule_in_the_map_or_beside_it_is_kept) {
    maze_oracle_repeat(1000, check_rules);
    assert_both_indexes_answered(1000);
}

// Half of this ring is longer than the hierarchy can count.
TEST(a_way_too_long_for_the_hierarchy_is_still_found) {
    enum { LENGTH = 40000 };
    Context context;
    context_init(&context);
    Grid grid;
    assert_true(grid_create(&context, 1, 3, LENGTH, false, &grid));
    memset(grid.walls + grid_cell(&grid, 1, 1), 1, LENGTH - 2);
    Maze maze = maze_of(grid);
    maze.diagonal = DIAGONAL_NO_CORNER_CUTTING;
    PreparedMap map = prepare(&context, &maze, SIZE_MAX);
    maze.start = grid_cell(&grid, 0, 1);
    for (int col = 1000; col < LENGTH; col += 19000) {
        maze.goals = &(Cell){grid_cell(&grid, 2, col)};
        maze.goal_count = 1;
        MazeSolution solution = prepared_solve(&context, &maze, &map, (MazeOptions){0});
        assert_int_equal(solution.steps.count, col + 3);
        assert_string_equal(solution.verdict.algorithm,
                            col < 32000 ? "contraction_hierarchy" : "jps");
    }
    context_free(&context);
}

RUN_TESTS(cmocka_unit_test(an_index_keeps_every_least_cost),
          cmocka_unit_test(further_walls_leave_the_answers_exact),
          cmocka_unit_test(a_rule_in_the_map_or_beside_it_is_kept),
          cmocka_unit_test(a_way_too_long_for_the_hierarchy_is_still_found))
