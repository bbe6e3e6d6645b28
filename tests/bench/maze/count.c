// Counting on an open square, against GGCount, which Iwashita and others wrote for just that. Its
// time is that of its whole process, on one thread.
#include "tests/bench/maze/parts.h"
#include "tests/bench/maze/request.h"
#include "tests/bench/report.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { SIDE = 14, RUNS = 3 };

// OEIS A007764. It has 136 bits, and so needs three moduli of a word each.
static const char PUBLISHED[] = "69450664761521361664274701548907358996488";
enum { MODULI = 3 };

static double seconds_of_children(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

// It counts a grid's size in edges.
static double time_ggcount(const char *modulus, double *count) {
    double seconds[RUNS];
    for (int run = 0; run < RUNS; run++) {
        double started = seconds_of_children();
        bench_run_peer(count, 1, "\"$GGCOUNT\" %d %s 2>/dev/null", SIDE - 1, modulus);
        seconds[run] = seconds_of_children() - started;
    }
    return bench_median(seconds, RUNS);
}

void bench_count(bool with_peers) {
    const char *work = "counting on an open 14x14";
    char body[64];
    snprintf(body, sizeof body, "{\"rows\": %d, \"cols\": %d}", SIDE, SIDE);
    Timed timed = time_request("maze/count?time_limit_ms=60000", text_of(body), RUNS);
    const char *digits = cJSON_GetStringValue(cJSON_GetObjectItem(timed.reply, "count"));
    bench_require(digits && strcmp(digits, PUBLISHED) == 0, "the published count");
    cJSON_Delete(timed.reply);
    if (!with_peers || !getenv("GGCOUNT")) {
        bench_report(work, "%.0f ms (set GGCOUNT to compare with GGCount)", timed.seconds * 1e3);
        return;
    }
    double count = 0, by_moduli = MODULI * time_ggcount("%9223372036854775783", &count);
    double whole = time_ggcount("", &count);
    bench_require(count == strtod(PUBLISHED, NULL), "GGCount's count");
    bench_report(work, "%.0f ms; %.2fx GGCount, which takes %.0f ms, or %.0f ms by three moduli",
                 timed.seconds * 1e3, fmin(whole, by_moduli) / timed.seconds, whole * 1e3,
                 by_moduli * 1e3);
}
