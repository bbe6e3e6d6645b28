// ARGS picks parts: eight, korf, hardest, twenty-four, huge, large.
#include "server/runtime/tables.h"
#include "solver/core/macros.h"
#include "solver/sliding/generate/generate.h"
#include "tests/bench/report.h"
#include "tests/bench/sliding/baselines.h"
#include "tests/bench/sliding/boards.h"
#include "tests/support/service.h"

#include <time.h>
#include <unistd.h>

enum { KORF_BOARDS = 100, NO_HURRY_MS = 600000 };

typedef struct {
    Context memory;
    TableKeeper *keeper;
    TableSet set;
} Bench;

static const SlidingTables *tables_of(Bench *bench, TableSet set) {
    if (bench->keeper && bench->set != set) {
        tables_stop(bench->keeper);
        bench->keeper = NULL;
    }
    if (!bench->keeper) {
        clock_t began = clock();
        bench->keeper = tables_start(bench->set = set, NULL);
        bench_require(bench->keeper != NULL, "starting the tables");
        for (int waited_ms = 0; !tables_are_complete(bench->keeper); waited_ms += 20) {
            bench_require(waited_ms < NO_HURRY_MS, "building the tables");
            usleep(20000);
        }
        bench_report(set == TABLES_LARGE ? "large tables" : "default tables",
                     "built in %.1f s, within %zu MiB", (double)(clock() - began) / CLOCKS_PER_SEC,
                     tables_peak_bytes(set) >> 20);
    }
    return tables_sliding(bench->keeper);
}

static void time_eight_puzzle_calls(void) {
    enum { CALLS = 200000 };
    QueryField query[MOST_QUERY_FIELDS];
    const Service *service = test_service();
    Request request =
        test_request("sliding/solve", text_of("{\"tiles\":\"8 1 3 4 x 2 7 6 5\"}"), query);
    double began = bench_seconds();
    for (int call = 0; call < CALLS; call++) {
        Reply reply;
        bench_require(api_run(service, &request, &reply) && reply.outcome == OUTCOME_SOLVED,
                      "the call is answered");
        reply_free(&reply);
    }
    bench_report("an 8-puzzle, from request bytes to reply bytes", "%.2f us",
                 (bench_seconds() - began) / CALLS * 1e6);
}

// Each solve has a context of its own, as a request has, and returns all the moves.
static void run_eight(Bench *bench) {
    enum { BOARDS = 200000, BASELINE_BOARDS = 300 };
    const SlidingTables *tables = test_service()->sliding_tables;
    Boards boards = boards_seeded(&bench->memory, 3, BOARDS, SLIDING_BLANK_LAST);
    size_t steps[BASELINE_BOARDS];
    double began = bench_seconds();
    for (int at = BOARDS - 1; at >= 0; at--) {
        Context context;
        context_init(&context);
        SlidingSolution solution =
            sliding_solve(&context, tables, &boards.puzzles[at], SLIDING_AUTO);
        steps[at % BASELINE_BOARDS] = solution.steps.count;
        context_free(&context);
    }
    double seconds = (bench_seconds() - began) / BOARDS;
    began = bench_seconds();
    for (int at = 0; at < BASELINE_BOARDS; at++) {
        bench_require(baseline_eight(boards.puzzles[at].tiles) == (int)steps[at], "equal lengths");
    }
    bench_report_ratio("a random 8-puzzle", seconds, "breadth-first search with a hash set",
                       (bench_seconds() - began) / BASELINE_BOARDS, 10000);
    time_eight_puzzle_calls();
}

// Returns the means.
static Result prove_all(const Boards *boards, const SlidingTables *tables, Result *results) {
    Result mean = {0};
    for (int at = 0; at < boards->count; at++) {
        results[at] = boards_solve(boards, at, tables, SLIDING_OPTIMAL, NO_HURRY_MS);
        bench_require(results[at].optimal, "every board is proven");
        mean.nodes += results[at].nodes / boards->count;
        mean.seconds += results[at].seconds / boards->count;
    }
    return mean;
}

static Boards korf_boards(Bench *bench) {
    return boards_published(&bench->memory, "sliding/optimal.tsv", 4, KORF_BOARDS,
                            SLIDING_BLANK_FIRST);
}

static void run_korf(Bench *bench) {
    enum { BASELINE_BOARDS = 20 };
    Boards boards = korf_boards(bench);
    Result results[KORF_BOARDS] = {0};
    Result mean = prove_all(&boards, tables_of(bench, TABLES_DEFAULT), results);
    bench_report_target("Korf's 100, default tables", mean.nodes <= 100000,
                        "%.0f nodes and %.2f ms a board (target at most 100000 nodes)", mean.nodes,
                        mean.seconds * 1e3);
    double seconds = 0, began = bench_seconds();
    uint64_t nodes = 0;
    for (int at = 0; at < BASELINE_BOARDS; at++) {
        int steps = baseline_fifteen(boards.puzzles[at].tiles, &nodes);
        bench_require(steps == (int)results[at].steps, "equal lengths");
        seconds += results[at].seconds;
    }
    bench_report_ratio("the first 20 of them, a board", seconds / BASELINE_BOARDS,
                       "IDA* with Manhattan distance and linear conflicts",
                       (bench_seconds() - began) / BASELINE_BOARDS, 150);
    bench_report("that baseline", "%.0f nodes a board", (double)nodes / BASELINE_BOARDS);
}

static void prove_hardest(Bench *bench, TableSet set, const char *work) {
    Boards boards =
        boards_published(&bench->memory, "sliding/hardest.tsv", 4, 1, SLIDING_BLANK_LAST);
    Result result = {0};
    prove_all(&boards, tables_of(bench, set), &result);
    bench_report(work, "%.0f moves, %.0f nodes, %.2f s", result.steps, result.nodes,
                 result.seconds);
}

static void run_hardest(Bench *bench) {
    prove_hardest(bench, TABLES_DEFAULT, "a hardest 15-puzzle, default tables");
}

static void run_twenty_four(Bench *bench) {
    enum { BOARDS = 50 };
    const SlidingTables *tables = tables_of(bench, TABLES_DEFAULT);
    Boards boards =
        boards_published(&bench->memory, "sliding/twenty-four.tsv", 5, BOARDS, SLIDING_BLANK_FIRST);
    double ratio = 0;
    for (int at = 0; at < BOARDS; at++) {
        Result result = boards_solve(&boards, at, tables, SLIDING_OPTIMAL, 1000);
        ratio += result.steps / (boards.best_steps ? boards.best_steps[at] : result.lower_bound);
    }
    ratio /= BOARDS;
    if (boards.best_steps) {
        bench_report_target("50 24-puzzles, 1 s each", ratio <= 1.05,
                            "%.3fx their optimal lengths (target at most 1.05x)", ratio);
    } else {
        bench_report("50 24-puzzles, 1 s each", "%.3fx their proven lower bounds", ratio);
    }
}

static void run_huge(Bench *bench) {
    Boards boards = boards_seeded(&bench->memory, 100, 1, SLIDING_BLANK_LAST);
    Result result =
        boards_solve(&boards, 0, test_service()->sliding_tables, SLIDING_AUTO, NO_HURRY_MS);
    SlidingMeasures measures = {0};
    bench_require(sliding_measure(&bench->memory, boards.puzzles, &measures), "measuring");
    double ratio = result.steps / measures.manhattan;
    bench_report_target("a random 100x100 board", ratio <= 3.5,
                        "%.0f moves in %.0f ms; %.2fx its Manhattan distance (target at most 3.5x)",
                        result.steps, result.seconds * 1e3, ratio);
}

static void run_large(Bench *bench) {
    enum { PUBLISHED_NODES = 36710 }; // Korf and Felner's mean with the 7-8 partition
    Boards boards = korf_boards(bench);
    Result results[KORF_BOARDS];
    Result mean = prove_all(&boards, tables_of(bench, TABLES_LARGE), results);
    bench_report_target("Korf's 100, large tables", mean.nodes < PUBLISHED_NODES,
                        "%.0f nodes and %.2f ms a board (target under %d nodes)", mean.nodes,
                        mean.seconds * 1e3, PUBLISHED_NODES);
    prove_hardest(bench, TABLES_LARGE, "a hardest 15-puzzle, large tables");
}

int main(int count, char **arguments) {
    static const struct {
        const char *name;
        void (*run)(Bench *bench);
    } parts[] = {{"eight", run_eight},     {"korf", run_korf},
                 {"hardest", run_hardest}, {"twenty-four", run_twenty_four},
                 {"huge", run_huge},       {"large", run_large}};
    Bench bench = {.keeper = NULL};
    context_init(&bench.memory);
    for (size_t part = 0; part < COUNT_OF(parts); part++) {
        bool is_chosen = count == 1;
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
