// One large perfect maze, from its text to its solution; and how that grows with the cells.
#include "solver/core/macros.h"
#include "solver/maze/solve.h"
#include "tests/bench/maze/parts.h"
#include "tests/bench/maze/request.h"
#include "tests/bench/report.h"

#include <stdio.h>
#include <stdlib.h>

enum { RUNS = 5 };

static Generated generate_perfect(const char *algorithm, int side, int seed) {
    char fields[128];
    snprintf(fields, sizeof fields,
             "{\"algorithm\": \"%s\", \"width\": %d, \"height\": %d, \"seed\": %d}", algorithm,
             side / 2, side / 2, seed);
    return generate_maze(fields);
}

static double time_solve(const Generated *maze, double *steps) {
    char target[128];
    snprintf(target, sizeof target, "maze/solve?start=%d,%d&goal=%d,%d&include=[]", maze->start[0],
             maze->start[1], maze->goal[0], maze->goal[1]);
    Timed timed = time_request(target, maze->text, RUNS);
    *steps = number_in(timed.reply, "steps");
    cJSON_Delete(timed.reply);
    return timed.seconds;
}

static double time_scipy(const Generated *maze, double steps) {
    Handover file = hand_over(maze->text);
    double numbers[2];
    bench_run_peer(numbers, 2, "/usr/bin/python3 tests/bench/maze/scipy_bfs.py %s %d %d %d %d",
                   file.path, maze->start[0], maze->start[1], maze->goal[0], maze->goal[1]);
    remove(file.path);
    bench_require(numbers[0] == steps, "SciPy's steps");
    return numbers[1];
}

// How much of a maze lies before its goal is luck, so each figure is the mean of several.
void bench_perfect_maze(bool with_peers) {
    enum { SIDE = 2001, SEEDS = 3 };
    static const char *const algorithms[] = {"backtracker", "kruskal"};
    for (size_t at = 0; at < COUNT_OF(algorithms); at++) {
        double ours = 0, scipy = 0, steps = 0;
        for (int seed = 1; seed <= SEEDS; seed++) {
            Generated maze = generate_perfect(algorithms[at], SIDE, seed);
            ours += time_solve(&maze, &steps) / SEEDS;
            scipy += with_peers ? time_scipy(&maze, steps) / SEEDS : 0;
            free((void *)maze.text.data);
        }
        char work[80];
        snprintf(work, sizeof work, "a 2001x2001 perfect maze (%s), no include", algorithms[at]);
        if (with_peers) {
            bench_report_ratio(work, ours, "SciPy's breadth-first order", scipy, 30);
        } else {
            bench_report(work, "%.2f ms", ours * 1e3);
        }
    }
}

// The most that any algorithm holds at once, the grid included.
static size_t measure_memory(const Generated *generated, int side) {
    size_t most = 0;
    for (MazeAlgorithm algorithm = MAZE_AUTO; algorithm <= MAZE_JPS; algorithm++) {
        Context context;
        context_init(&context);
        Grid grid;
        bench_require(grid_create(&context, 1, side, side, false, &grid), "a grid");
        for (int row = 0; row < side; row++) {
            for (int col = 0; col < side; col++) {
                grid.walls[grid_cell(&grid, row, col)] =
                    generated->text.data[row * (side + 1) + col] == '#';
            }
        }
        Maze maze = maze_of(grid);
        maze.start = grid_cell(&grid, generated->start[0], generated->start[1]);
        maze.goals = &(Cell){grid_cell(&grid, generated->goal[0], generated->goal[1])};
        maze.goal_count = 1;
        MazeSolution solution = maze_solve(&context, &maze, (MazeOptions){.algorithm = algorithm});
        bench_require(solution.verdict.status == STATUS_SOLVED, "a solution");
        most = context.arena.peak > most ? context.arena.peak : most;
        context_free(&context);
    }
    return most;
}

void bench_growth(void) {
    static const int sides[] = {501, 1581, 4999};
    for (size_t at = 0; at < COUNT_OF(sides); at++) {
        Generated maze = generate_perfect("backtracker", sides[at], 1);
        double cells = (double)sides[at] * sides[at], steps = 0;
        double seconds = time_solve(&maze, &steps);
        double bytes = (double)measure_memory(&maze, sides[at]) / cells;
        char work[64];
        snprintf(work, sizeof work, "a perfect maze of %.3g million cells", cells / 1e6);
        bench_report_target(work, bytes <= 8,
                            "%.0f steps in %.2f ms, %.2f ns a cell; at most %.1f bytes a cell with "
                            "any algorithm (target 8)",
                            steps, seconds * 1e3, seconds * 1e9 / cells, bytes);
        free((void *)maze.text.data);
    }
}
