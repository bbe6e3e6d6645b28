// Data sets: what a streamed line costs beside the solvers' own work, and `--lines` beside jq.
#include "solver/maze/generate/generate.h"
#include "solver/maze/solve.h"
#include "tests/bench/report.h"

#include <stdlib.h>

enum { MAZES = 100000, SIDE = 13, RUNS = 5, MOST_MIB = 50 };

static void generate_and_solve(uint32_t seed) {
    Context context;
    context_init(&context);
    Grid grid;
    MazeLayout layout;
    bench_require(grid_create(&context, 1, SIDE, SIDE, true, &grid) &&
                      maze_layout_of_rooms(&context, &grid, &layout),
                  "a layout");
    MazePlan plan = {.carver = &MAZE_CARVERS[0],
                     .seed = seed,
                     .start = maze_layout_corner_entrance(&layout, false, false),
                     .goal = maze_layout_corner_entrance(&layout, true, false),
                     .difficulty = DIFFICULTY_ANY};
    GeneratedMaze made;
    bench_require(maze_generate(&context, &layout, &plan, &made), "a maze");
    Maze maze = maze_of(layout.grid);
    maze.start = made.start;
    maze.goals = &made.goal;
    maze.goal_count = 1;
    MazeSolution solution = maze_solve(&context, &maze, (MazeOptions){0});
    bench_require(solution.steps.count == (size_t)made.measures.steps, "its solution");
    context_free(&context);
}

static int compare(const void *one, const void *other) {
    double difference = *(const double *)one - *(const double *)other;
    return (difference > 0) - (difference < 0);
}

static double median(double *values) {
    qsort(values, RUNS, sizeof *values, compare);
    return values[RUNS / 2];
}

// The two sides take turns, so that a drift of the machine's speed meets both alike.
static void bench_stream(void) {
    double alone[RUNS], served[RUNS], on_one[RUNS], on_two[RUNS];
    for (int run = 0; run < RUNS; run++) {
        double before = bench_seconds(), peer[3];
        for (uint32_t seed = 0; seed < MAZES; seed++) {
            generate_and_solve(seed);
        }
        alone[run] = bench_seconds() - before;
        bench_run_peer(peer, 3, "node tests/bench/datasets/stream.js %d", MAZES);
        served[run] = peer[0];
        on_one[run] = peer[1];
        on_two[run] = peer[2];
    }
    double cost = median(served) / median(alone), gain = median(on_one) / median(on_two);
    bench_report_target(
        "a distinct solved 6x6 maze over HTTP", cost <= 1.3,
        "%.2f us of the server; generator and solver alone %.2f us; %.2fx (at most 1.3x)",
        median(served) * 1e6 / MAZES, median(alone) * 1e6 / MAZES, cost);
    bench_report_target("100,000 of them, with curl on the same cores", gain >= 1.7,
                        "%.0f ms on two cores, %.0f ms on one; %.2fx (at least 1.7x)",
                        median(on_two) * 1e3, median(on_one) * 1e3, gain);
}

static void bench_lines(void) {
    double peer[3];
    bench_run_peer(peer, 3, "bash tests/bench/datasets/lines.sh");
    bench_report_ratio("--lines on a million 8-puzzles", peer[0], "jq -c . on its output", peer[1],
                       1);
    bench_report_target("its memory", peer[2] / 1024 < MOST_MIB, "%.1f MiB (under %d)",
                        peer[2] / 1024, MOST_MIB);
}

int main(int argc, char **argv) {
    if (argc < 2 || text_is(text_of(argv[1]), "stream")) {
        bench_stream();
    }
    if (argc < 2 || text_is(text_of(argv[1]), "lines")) {
        bench_lines();
    }
    return 0;
}
