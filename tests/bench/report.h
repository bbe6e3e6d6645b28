// What the benchmarks share: a clock, the public data, peers in other languages, and the table.
#pragma once

#include "solver/core/error.h"
#include "solver/core/text.h"

// Processor time of this thread, which other programs on the machine disturb least.
double bench_seconds(void);

// Sorts the values.
double bench_median(double *values, size_t count);

// A file under BENCH_DATA, with a NUL after it; `data` is NULL where there is none. Free it.
Text bench_read(const char *name);

// Runs a peer's command, and reads the first `count` numbers that it prints.
void bench_run_peer(double *numbers, int count, const char *format, ...) PRINTF_LIKE(3, 4);

// Ends the benchmark where a result is wrong.
void bench_require(bool holds, const char *what);

// One row, with both times and their ratio beside the target.
void bench_report_ratio(const char *work, double seconds, const char *baseline,
                        double baseline_seconds, double target);

// One row for any other target.
void bench_report_target(const char *work, bool met, const char *format, ...) PRINTF_LIKE(3, 4);

// One row without a target.
void bench_report(const char *work, const char *format, ...) PRINTF_LIKE(2, 3);
