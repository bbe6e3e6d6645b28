// The peg benchmarks. An argument picks one part: english, sweeps, count, boards or hard.
#include "server/runtime/helpers.h"
#include "solver/core/macros.h"
#include "solver/pegs/count.h"
#include "solver/pegs/solve.h"
#include "tests/bench/report.h"
#include "tests/solver/pegs/oracle.h"

#include <unistd.h>

static const double DEFAULT_TIME_LIMIT = 5, LONGEST_TIME_LIMIT = 60;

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
    double seconds[33];
    for (int hole = 1; hole <= 33; hole++) {
        PegsPuzzle puzzle = pegs_vacancy("english", hole, hole);
        PegsSolution solution;
        seconds[hole - 1] = time_solve(&puzzle, &solution);
    }
    bench_report("an English hole back to itself", "%.2f ms, the median of all 33",
                 1000 * bench_median(seconds, COUNT_OF(seconds)));
}

// By the wall clock, on all cores, and within a request's usual memory.
static void time_proof(const char *work, PegsPuzzle puzzle) {
    Helpers *helpers = helpers_start((int)sysconf(_SC_NPROCESSORS_ONLN));
    helpers_claim_core(helpers);
    Context context;
    context_init(&context);
    int64_t start = monotonic_ns();
    context.budget->parallel_for = helpers_parallel_for(helpers);
    context.budget->memory.total = (size_t)1 << 30;
    context.budget->deadline_ns = start + (int64_t)(LONGEST_TIME_LIMIT * 1e9);
    PegsSolution solution;
    pegs_solve(&context, &puzzle, &solution);
    bool is_lost = solution.verdict.status == STATUS_UNSOLVABLE;
    bench_report_target(
        work, is_lost || solution.verdict.optimal, "%s (%d) in %.1f s; the limit is 60 s",
        is_lost                    ? "unsolvable"
        : solution.verdict.optimal ? "proven"
                                   : "not proven",
        pegs_cost(&puzzle, &solution.jumps), (double)(monotonic_ns() - start) / 1e9);
    context_free(&context);
    helpers_release_core(helpers);
    helpers_stop(helpers);
}

static void bench_hard(void) {
    // Up to symmetry, the European board can be won from these three holes alone.
    static const struct {
        const char *work;
        int hole;
    } games[] = {{"european, hole 1, fewest sweeps", 1},
                 {"european, hole 6, fewest sweeps", 6},
                 {"european, hole 12, fewest sweeps", 12}};
    time_proof("diamond, hole 1", pegs_vacancy("diamond", 1, 0));
    for (size_t at = 0; at < COUNT_OF(games); at++) {
        PegsPuzzle puzzle = pegs_vacancy("european", games[at].hole, 0);
        puzzle.minimize = MINIMIZE_SWEEPS;
        time_proof(games[at].work, puzzle);
    }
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
                 {"boards", bench_boards},
                 {"hard", bench_hard}};
    for (size_t at = 0; at < COUNT_OF(parts); at++) {
        if (argc < 2 || strcmp(argv[1], parts[at].name) == 0) {
            parts[at].run();
        }
    }
    return 0;
}
