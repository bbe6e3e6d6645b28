// An allocation or a poll that fails may end a run, but never changes its answer.
#include "solver/maze/count/count.h"
#include "solver/maze/routes/router.h"
#include "tests/solver/maze/oracle.h"
#include "tests/support/unit.h"

#include <stdlib.h>

enum { QUERIES = 24, GAVE_UP = -2, UNSOLVABLE = -1 };

// Fills in a number for each answer.
typedef void Run(Context *context, const Maze *maze, double answers[QUERIES]);

static double answer_of(const Maze *maze, MazeSolution solution) {
    if (solution.verdict.status == STATUS_GAVE_UP) {
        return GAVE_UP;
    }
    return solution.end == NO_CELL ? UNSOLVABLE
                                   : maze_oracle_walk(maze, &solution.steps, solution.end);
}

static void run_searches(Context *context, const Maze *maze, double answers[QUERIES]) {
    for (MazeAlgorithm algorithm = MAZE_AUTO; algorithm <= MAZE_JPS; algorithm++) {
        MazeOptions options = {.algorithm = algorithm, .closest = true, .visited = algorithm % 2};
        if (!maze_algorithm_needs(maze, algorithm)) {
            answers[algorithm] = answer_of(maze, maze_solve(context, maze, options));
        }
    }
}

static void run_routes(Context *context, const Maze *maze, double answers[QUERIES]) {
    Rng rng = rng_from(1);
    RouteQuery queries[QUERIES];
    for (int at = 0; at < QUERIES; at++) {
        queries[at].start = maze_oracle_any_cell(maze, &rng);
        queries[at].goal = maze_oracle_any_cell(maze, &rng);
    }
    Router *router = router_create(context, maze, NULL, (MazeOptions){0}, queries, QUERIES);
    for (int at = 0; at < QUERIES; at++) {
        Maze posed = *maze;
        posed.start = queries[at].start;
        answers[at] = router ? answer_of(&posed, router_solve(router, queries[at])) : GAVE_UP;
    }
}

static void run_count(Context *context, const Maze *maze, double answers[QUERIES]) {
    MazeCount count = maze_count(context, maze);
    answers[0] = count.verdict.status == STATUS_GAVE_UP ? GAVE_UP : strtod(count.digits, NULL);
}

static void run_with(Run *run, const Maze *maze, Faults *faults, double answers[QUERIES]) {
    Context context;
    context_init(&context);
    context.faults = faults;
    run(&context, maze, answers);
    context_free(&context);
}

static void check_faults(Run *run, const Maze *maze, Rng *rng) {
    Faults clean = {0};
    double wanted[QUERIES] = {0};
    run_with(run, maze, &clean, wanted);
    for (int trial = 0; trial < 40; trial++) {
        Faults faults = {.stop_with = STOP_TIME};
        uint64_t *at_fault = trial % 2 ? &faults.stop_poll : &faults.fail_allocation;
        *at_fault = 1 + rng_below(rng, 1 + (uint32_t)(trial % 2 ? clean.polls : clean.allocations));
        double answers[QUERIES] = {0};
        run_with(run, maze, &faults, answers);
        for (int at = 0; at < QUERIES; at++) {
            assert_true(answers[at] == GAVE_UP || fabs(answers[at] - wanted[at]) < 1e-9);
        }
    }
}

static void check_searches(Context *context, Rng *rng) {
    Maze maze = maze_oracle_random(context, rng, 50, rng_below(rng, 2) ? 0 : ORACLE_ANYTHING);
    check_faults(run_searches, &maze, rng);
}

static void check_routes(Context *context, Rng *rng) {
    Maze maze = maze_oracle_random(context, rng, 24, 0);
    check_faults(run_routes, &maze, rng);
}

static void check_count(Context *context, Rng *rng) {
    Maze maze = maze_oracle_random(context, rng, 8, ORACLE_GOALS);
    maze.diagonal = DIAGONAL_NEVER;
    check_faults(run_count, &maze, rng);
}

TEST(searches) {
    maze_oracle_repeat(30, check_searches);
}

TEST(routes) {
    maze_oracle_repeat(30, check_routes);
}

TEST(counts) {
    maze_oracle_repeat(80, check_count);
}

RUN_TESTS(cmocka_unit_test(searches), cmocka_unit_test(routes), cmocka_unit_test(counts))
