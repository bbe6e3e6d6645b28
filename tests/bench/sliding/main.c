// ARGS picks parts: eight, peer, korf, hard, twenty-four, shuffled, huge; and large, which runs
// only when it is named. Every time is of a whole request without HTTP, with the default reply.
#include "server/runtime/helpers.h"
#include "server/runtime/tables.h"
#include "solver/core/macros.h"
#include "solver/sliding/generate/generate.h"
#include "tests/bench/report.h"
#include "tests/bench/sliding/peer.h"
#include "tests/support/service.h"

#include <time.h>
#include <unistd.h>

enum { KORF_BOARDS = 100, PEER_BOARDS = 20, LONGEST_BUILD_MS = 600000 };

static const char NO_HURRY[] = "time_limit_ms=60000";
static const char *const SET_NAMES[] = {"small tables", "default tables", "large tables"};

typedef struct {
    Context memory;
    Service service;
    TableKeeper *keeper;
    TableSet set;
} Bench;

static void use_tables(Bench *bench, TableSet set) {
    if (bench->keeper && bench->set == set) {
        return;
    }
    if (bench->keeper) {
        tables_stop(bench->keeper);
    }
    clock_t began = clock();
    bench->keeper = tables_start(bench->set = set, NULL);
    bench_require(bench->keeper != NULL, "starting the tables");
    for (int waited_ms = 0; !tables_are_complete(bench->keeper); waited_ms += 20) {
        bench_require(waited_ms < LONGEST_BUILD_MS, "building the tables");
        usleep(20000);
    }
    bench_report(SET_NAMES[set], "built in %.1f s, within %zu MiB",
                 (double)(clock() - began) / CLOCKS_PER_SEC, tables_peak_bytes(set) >> 20);
    bench->service.sliding_tables = tables_sliding(bench->keeper);
}

static int by_seconds(const void *one, const void *other) {
    double first = ((const Result *)one)->seconds, second = ((const Result *)other)->seconds;
    return (first > second) - (first < second);
}

typedef struct {
    double median_ms, mean_ms, nodes, steps; // the last two are means
} Summary;

// Sorts them.
static Summary summarise(Result *results, int count) {
    qsort(results, (size_t)count, sizeof *results, by_seconds);
    Summary summary = {.median_ms =
                           (results[(count - 1) / 2].seconds + results[count / 2].seconds) * 500};
    for (int at = 0; at < count; at++) {
        summary.mean_ms += results[at].seconds * 1e3 / count;
        summary.nodes += results[at].nodes / count;
        summary.steps += results[at].steps / count;
    }
    return summary;
}

// Each once, on one thread.
static Summary solve_all(Bench *bench, const Boards *boards, bool must_prove) {
    Result *results = ARENA_NEW(&bench->memory, Result, boards->count);
    for (int at = 0; at < boards->count; at++) {
        results[at] = boards_solve(&bench->service, boards, at, NO_HURRY);
        bench_require(results[at].optimal || !must_prove, "every board is proven");
    }
    return summarise(results, boards->count);
}

static void run_eight(Bench *bench) {
    Boards boards = boards_random(&bench->memory, 3, 100000);
    bench_report("a random 8-puzzle", "median %.2f us",
                 solve_all(bench, &boards, true).median_ms * 1e3);
}

static Boards korf_boards(Bench *bench, int count) {
    return boards_published(&bench->memory, "sliding/optimal.tsv", 4, count);
}

static Summary prove_korf(Bench *bench, TableSet set, int count) {
    Boards boards = korf_boards(bench, count);
    use_tables(bench, set);
    Summary summary = solve_all(bench, &boards, true);
    bench_report("Korf's 100", "the first %d, %s: median %.2f ms, mean %.2f ms and %.0f nodes",
                 count, SET_NAMES[set], summary.median_ms, summary.mean_ms, summary.nodes);
    return summary;
}

// The small set has the peer's 6-6-3 partition.
static void run_peer(Bench *bench) {
    Summary ours = prove_korf(bench, TABLES_SMALL, PEER_BOARDS);
    Boards boards = korf_boards(bench, PEER_BOARDS);
    Result results[PEER_BOARDS];
    if (!peer_solve(&boards, results)) {
        bench_report("MichaelKim/15puzzle", "not run, since FIFTEEN_PEER is not set");
        return;
    }
    Summary peer = summarise(results, PEER_BOARDS);
    bench_require(peer.steps - ours.steps < 1e-6 && ours.steps - peer.steps < 1e-6,
                  "equal lengths");
    bench_report("MichaelKim/15puzzle", "median %.2f ms, mean %.2f ms: %.1fx and %.1fx ours",
                 peer.median_ms, peer.mean_ms, peer.median_ms / ours.median_ms,
                 peer.mean_ms / ours.mean_ms);
}

static void run_korf(Bench *bench) {
    prove_korf(bench, TABLES_DEFAULT, KORF_BOARDS);
}

// By the wall clock, on all cores.
static void prove_hard(Bench *bench, TableSet set) {
    const struct {
        const char *name, *tiles;
    } cases[] = {
        {"an 80-move 15-puzzle", "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1"},
        {"the transposed 15-puzzle", "1 5 9 13 2 6 10 14 3 7 11 15 4 8 12 0"},
        {"0 15 8 3 12 11 7 4 14 10 6 5 9 13 2 1", "0 15 8 3 12 11 7 4 14 10 6 5 9 13 2 1"}};
    use_tables(bench, set);
    int cores = (int)sysconf(_SC_NPROCESSORS_ONLN);
    Helpers *helpers = helpers_start(cores);
    Service service = bench->service;
    service.parallel_for = helpers_parallel_for(helpers);
    helpers_claim_core(helpers);
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        Boards boards = boards_parsed(&bench->memory, cases[at].tiles, 4);
        Result result = boards_solve(&service, &boards, 0, NO_HURRY);
        bench_report(cases[at].name, "%s: %.0f moves, %s in %.2f s on %d cores, %.0f nodes",
                     SET_NAMES[set], result.steps, result.optimal ? "proven" : "NOT proven",
                     result.wall_seconds, cores, result.nodes);
    }
    helpers_release_core(helpers);
    helpers_stop(helpers);
}

static void run_hard(Bench *bench) {
    prove_hard(bench, TABLES_DEFAULT);
}

static void run_twenty_four(Bench *bench) {
    enum { BOARDS = 15 };
    use_tables(bench, TABLES_DEFAULT);
    Boards boards = boards_published(&bench->memory, "sliding/twenty-four.tsv", 5, BOARDS);
    double ratio = 0;
    for (int at = 0; at < BOARDS; at++) {
        Result result =
            boards_solve(&bench->service, &boards, at, "mode=optimal&time_limit_ms=1000");
        ratio += result.steps / (boards.best_steps ? boards.best_steps[at] : result.lower_bound);
    }
    bench_report("15 24-puzzles, 1 s each on one thread", "%.3fx their %s", ratio / BOARDS,
                 boards.best_steps ? "optimal lengths" : "lower bounds");
}

static void run_shuffled(Bench *bench) {
    const struct {
        int side, moves, most_times;
    } cases[] = {{10, 200, 2}, {20, 300, 2}, {50, 1000, 4}};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        Boards boards = boards_shuffled(&bench->memory, cases[at].side, 15, cases[at].moves);
        Summary summary = solve_all(bench, &boards, false);
        double times = summary.steps / cases[at].moves;
        bench_report_target("shuffled boards", times <= cases[at].most_times,
                            "%dx%d by %d moves: %.2fx as many (target at most %dx), median %.0f ms",
                            cases[at].side, cases[at].side, cases[at].moves, times,
                            cases[at].most_times, summary.median_ms);
    }
}

static void run_huge(Bench *bench) {
    Boards boards = boards_random(&bench->memory, 100, 1);
    Summary summary = solve_all(bench, &boards, false);
    SlidingMeasures measures = {0};
    bench_require(sliding_measure(&bench->memory, boards.puzzles, &measures), "measuring");
    bench_report("a random 100x100 board", "%.0f moves in %.0f ms; %.2fx its Manhattan distance",
                 summary.steps, summary.median_ms, summary.steps / measures.manhattan);
}

static void run_large(Bench *bench) {
    prove_korf(bench, TABLES_LARGE, KORF_BOARDS);
    prove_hard(bench, TABLES_LARGE);
}

int main(int count, char **arguments) {
    static const struct {
        const char *name;
        void (*run)(Bench *bench);
    } parts[] = {{"eight", run_eight},
                 {"peer", run_peer},
                 {"korf", run_korf},
                 {"hard", run_hard},
                 {"twenty-four", run_twenty_four},
                 {"shuffled", run_shuffled},
                 {"huge", run_huge},
                 {"large", run_large}};
    Bench bench = {.service = *test_service()};
    context_init(&bench.memory);
    for (size_t part = 0; part < COUNT_OF(parts); part++) {
        bool is_chosen = count == 1 && parts[part].run != run_large;
        for (int at = 1; at < count; at++) {
            is_chosen |= strcmp(arguments[at], parts[part].name) == 0;
        }
        if (is_chosen) {
            parts[part].run(&bench);
        }
    }
    if (bench.keeper) {
        tables_stop(bench.keeper);
    }
    context_free(&bench.memory);
    return 0;
}
