// ARGS may name one part: short, long or giant.
#include "solver/snake/solve.h"
#include "tests/bench/report.h"
#include "tests/bench/snake/baselines.h"
#include "tests/solver/snake/cases.h"

enum { UNPROVEN = -3, TIME_LIMIT_MS = 5000, MOST_PUZZLES = 500 };

typedef struct {
    Context context;
    SnakePuzzle puzzles[MOST_PUZZLES];
    int steps[MOST_PUZZLES]; // by the solver
    double seconds[MOST_PUZZLES];
    int count, proven, unsolvable;
} Trial;

static void make_puzzles(Trial *trial, int count, SnakeShape shape) {
    *trial = (Trial){0};
    context_init(&trial->context);
    for (uint64_t seed = 0; trial->count < count; seed++) {
        Rng rng = rng_from(seed);
        trial->puzzles[trial->count] = random_snake(&trial->context, &rng, shape);
        trial->count += trial->puzzles[trial->count].length == shape.length;
    }
}

// With a context of its own, as a request has.
static int solve(const SnakePuzzle *puzzle) {
    Context context;
    context_init(&context);
    context.budget->deadline_ns = monotonic_ns() + (int64_t)TIME_LIMIT_MS * NS_PER_MS;
    SnakeSolution solution = snake_solve(&context, puzzle);
    context_free(&context);
    if (solution.verdict.status == STATUS_UNSOLVABLE) {
        return BASELINE_NO_PATH;
    }
    return solution.verdict.optimal ? (int)solution.moves.count : UNPROVEN;
}

// The median seconds for one puzzle.
static double time_solver(Trial *trial, int rounds) {
    for (int at = 0; at < trial->count; at++) {
        double start = bench_seconds();
        for (int round = 0; round < rounds; round++) {
            trial->steps[at] = solve(&trial->puzzles[at]);
        }
        trial->seconds[at] = (bench_seconds() - start) / rounds;
    }
    for (int at = 0; at < trial->count; at++) {
        trial->proven += trial->steps[at] != UNPROVEN;
        trial->unsolvable += trial->steps[at] == BASELINE_NO_PATH;
    }
    return bench_median(trial->seconds, (size_t)trial->count);
}

// A median does not depend on where the slowest few are cut off.
static void compare_with_astar(Trial *trial, const char *work, int rounds) {
    double seconds = time_solver(trial, rounds);
    for (int at = 0; at < trial->count; at++) {
        double start = bench_seconds();
        int steps = 0, round = 0;
        for (; round < rounds && steps != BASELINE_CUT_OFF; round++) {
            steps = body_astar_steps(&trial->puzzles[at], 0.1);
        }
        trial->seconds[at] = (bench_seconds() - start) / round;
        bench_require(steps == BASELINE_CUT_OFF || trial->steps[at] == UNPROVEN ||
                          steps == trial->steps[at],
                      "the solver agrees with A*");
    }
    double baseline = bench_median(trial->seconds, (size_t)trial->count);
    bench_report(work, "%.1f us, and A* over bodies %.1f us: %.1fx; %d of %d proven", seconds * 1e6,
                 baseline * 1e6, baseline / seconds, trial->proven, trial->count);
    context_free(&trial->context);
}

// As in the judge's problem, the goal is the top left corner.
static void bench_short(Trial *trial) {
    make_puzzles(trial, MOST_PUZZLES, (SnakeShape){20, 20, .length = 8, .stone_percent = 10});
    for (SnakePuzzle *puzzle = trial->puzzles; puzzle < trial->puzzles + trial->count; puzzle++) {
        puzzle->goal = grid_cell(&puzzle->grid, 0, 0);
        puzzle->grid.walls[puzzle->goal] = 0;
    }
    compare_with_astar(trial, "a snake of 8 on 20x20, 10% stones", 20);
}

static void bench_long(Trial *trial) {
    make_puzzles(trial, 100, (SnakeShape){100, 100, .length = 64, .stone_percent = 25});
    compare_with_astar(trial, "a snake of 64 on 100x100, 25% stones", 5);
}

static void bench_giant(Trial *trial, const char *work, int length) {
    make_puzzles(trial, 50, (SnakeShape){500, 500, length, .stone_percent = 15});
    double seconds = time_solver(trial, 1);
    bench_report(work, "median %.2f ms; %d of %d proven, %d of them unsolvable", seconds * 1000,
                 trial->proven, trial->count, trial->unsolvable);
    context_free(&trial->context);
}

int main(int argc, char **argv) {
    static Trial trial;
    const char *part = argc > 1 ? argv[1] : NULL;
    if (!part || strcmp(part, "short") == 0) {
        bench_short(&trial);
    }
    if (!part || strcmp(part, "long") == 0) {
        bench_long(&trial);
    }
    if (!part || strcmp(part, "giant") == 0) {
        bench_giant(&trial, "a snake of 1,000 on 500x500, 15% stones", 1000);
        bench_giant(&trial, "a snake of 10,000 on 500x500, 15% stones", 10000);
    }
    return 0;
}
