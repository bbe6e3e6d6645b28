// The peg benchmarks. An argument picks one part: english, sweeps, count or boards.
#include "solver/core/macros.h"
#include "solver/pegs/count.h"
#include "solver/pegs/solve.h"
#include "tests/bench/pegs/memo_dfs.h"
#include "tests/bench/report.h"
#include "tests/solver/pegs/oracle.h"

static const double BASELINE_CUT_OFF = 1, DEFAULT_TIME_LIMIT = 5;

static void require_win(const PegsPuzzle *puzzle, const Jumps *jumps) {
    Replay replay;
    pegs_replay(puzzle, jumps, &replay);
    bench_require(replay.solved, "a solution wins the game");
}

// Of a puzzle that can be won. Returns the seconds.
static double time_solve(const PegsPuzzle *puzzle, PegsSolution *solution) {
    double start = bench_seconds();
    Context context;
    context_init(&context);
    pegs_solve(&context, puzzle, solution);
    context_free(&context);
    double seconds = bench_seconds() - start;
    bench_require(solution->verdict.optimal, "the solver proves its answer");
    require_win(puzzle, &solution->jumps);
    return seconds;
}

static void bench_english(void) {
    double seconds = 0, baseline_seconds = 0;
    int cut_off = 0;
    for (int hole = 1; hole <= 33; hole++) {
        PegsPuzzle puzzle = pegs_vacancy("english", hole, hole);
        PegsSolution solution;
        seconds += time_solve(&puzzle, &solution);
        double start = bench_seconds();
        Status status = memo_dfs_solve(&puzzle, BASELINE_CUT_OFF, &solution.jumps);
        baseline_seconds += bench_seconds() - start;
        if (status == STATUS_GAVE_UP) {
            cut_off++;
        } else {
            require_win(&puzzle, &solution.jumps);
        }
    }
    bench_report_ratio("every English hole back to itself", seconds,
                       "memoised depth-first search, cut off at 1 s", baseline_seconds, 100);
    bench_report("of those 33", "all solved; the baseline was cut off on %d", cut_off);
}

static void bench_sweeps(void) {
    PegsPuzzle puzzle = pegs_vacancy("english", 17, 17);
    puzzle.minimize = MINIMIZE_SWEEPS;
    PegsSolution solution;
    double seconds = time_solve(&puzzle, &solution);
    bench_require(pegs_cost(&puzzle, &solution.jumps) == 18, "the central game takes 18 sweeps");
    bench_report_target("the English central game, fewest sweeps", seconds < DEFAULT_TIME_LIMIT,
                        "18, proven in %.3f s; the limit is 5 s", seconds);
}

static void bench_count(void) {
    PegsPuzzle puzzle = pegs_vacancy("english", 17, 17);
    Context context;
    context_init(&context);
    PegsCount count;
    double start = bench_seconds();
    pegs_count(&context, &puzzle, &count);
    double seconds = bench_seconds() - start;
    bench_require(strcmp(count.digits, "40861647040079968") == 0, "the count is the known one");
    bench_report("the English central game, all solutions counted", "%.2f s and %zu MiB", seconds,
                 context.arena.peak >> 20);
    context_free(&context);
}

static void bench_boards(void) {
    static const struct {
        const char *work, *board;
        int hole, finish;
    } games[] = {{"moving_pegs, hole 5", "moving_pegs", 5, 5},
                 {"european, hole 1 to anywhere", "european", 1, 0},
                 {"triangle8, hole 1 to anywhere", "triangle8", 1, 0},
                 {"diamond, hole 7 to anywhere", "diamond", 7, 0},
                 {"wiegleb, the central game", "wiegleb", 23, 23}};
    for (size_t at = 0; at < COUNT_OF(games); at++) {
        PegsPuzzle puzzle = pegs_vacancy(games[at].board, games[at].hole, games[at].finish);
        PegsSolution solution;
        bench_report(games[at].work, "%.2f ms", 1000 * time_solve(&puzzle, &solution));
    }
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"english", bench_english},
                 {"sweeps", bench_sweeps},
                 {"count", bench_count},
                 {"boards", bench_boards}};
    for (size_t at = 0; at < COUNT_OF(parts); at++) {
        if (argc < 2 || strcmp(argv[1], parts[at].name) == 0) {
            parts[at].run();
        }
    }
    return 0;
}
