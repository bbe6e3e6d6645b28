// A thick book on two cores, and the memory that books take beside the size of their files.
#include "server/runtime/helpers.h"
#include "tests/bench/report.h"
#include "tests/support/service.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

enum { CORES = 2, ROUNDS = 3 };

static const double TARGET_SECONDS = 2, TARGET_MEGABYTES = 8;

typedef struct {
    double seconds, processor_seconds, megabytes;
} Result;

static Result make_book(int count, const char *generate) {
    char body[256];
    snprintf(body, sizeof body, "[{\"family\":\"maze\",\"count\":%d,\"generate\":{%s}}]", count,
             generate);
    QueryField query[MOST_QUERY_FIELDS];
    Request request = test_request("book?seed=1&time_limit_ms=60000", text_of(body), query);
    Reply reply;
    reply_init(&reply);
    int64_t start_ns = monotonic_ns();
    clock_t start = clock();
    bench_require(api_run(test_service(), &request, &reply) && reply.http_status == 200,
                  "the book is made");
    Result result = {(double)(monotonic_ns() - start_ns) / 1e9,
                     (double)(clock() - start) / CLOCKS_PER_SEC, (double)reply.size / 1e6};
    reply_free(&reply);
    return result;
}

static Result best_of_rounds(int count, const char *generate) {
    Result best = make_book(count, generate);
    for (int round = 1; round < ROUNDS; round++) {
        Result result = make_book(count, generate);
        best = result.seconds < best.seconds ? result : best;
    }
    return best;
}

static double peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss * 1024 / 1e6;
}

int main(void) {
    static const char *const PLAIN = "\"width\":30,\"height\":40";
    static const char *const GRADED = "\"width\":20,\"height\":20,\"difficulty\":10";
    Helpers *helpers = helpers_start(CORES);
    helpers_claim_core(helpers);
    test_service()->parallel_for = helpers_parallel_for(helpers);

    // The books grow, so each sets a new peak.
    make_book(1, PLAIN);
    double before = peak_megabytes();
    for (int count = 250; count <= 1000; count *= 2) {
        char work[64];
        snprintf(work, sizeof work, "memory for %d mazes of 30x40", count);
        Result result = make_book(count, PLAIN);
        bench_report(work, "%.1f MB, for a file of %.1f MB", peak_megabytes() - before,
                     result.megabytes);
    }

    Result thick = best_of_rounds(500, PLAIN);
    bench_report_target("a book of 500 mazes of 30x40",
                        thick.seconds <= TARGET_SECONDS && thick.megabytes < TARGET_MEGABYTES,
                        "%.2f s (%.2f s of processor time) and %.1f MB; target %.0f s and %.0f MB",
                        thick.seconds, thick.processor_seconds, thick.megabytes, TARGET_SECONDS,
                        TARGET_MEGABYTES);

    Result shared = best_of_rounds(100, GRADED);
    test_service()->parallel_for = NULL;
    Result alone = best_of_rounds(100, GRADED);
    bench_report("100 mazes of 20x20 at difficulty 10", "%.2f s on two cores, %.2f s on one",
                 shared.seconds, alone.seconds);
    helpers_release_core(helpers);
    helpers_stop(helpers);
    return 0;
}
