#include "tests/bench/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double bench_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void bench_require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "bench: failed: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static Text read_all(FILE *file) {
    char *data = NULL, piece[1 << 16];
    size_t size = 0;
    FILE *copy = open_memstream(&data, &size);
    for (size_t got; (got = fread(piece, 1, sizeof piece, file)) > 0;) {
        fwrite(piece, 1, got, copy);
    }
    fclose(copy);
    return (Text){data, size};
}

Text bench_read(const char *name) {
    const char *folder = getenv("BENCH_DATA");
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder ? folder : ".", name);
    FILE *file = fopen(path, "rb");
    if (!file) {
        return (Text){0};
    }
    Text text = read_all(file);
    fclose(file);
    return text;
}

void bench_run_peer(double *numbers, int count, const char *format, ...) {
    char command[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    FILE *peer = popen(command, "r");
    bench_require(peer != NULL, command);
    Text output = read_all(peer);
    bench_require(pclose(peer) == 0, command);
    const char *at = output.data;
    for (int index = 0; index < count; index++) {
        char *end = NULL;
        numbers[index] = strtod(at, &end);
        bench_require(end != at, command);
        at = end;
    }
    free((void *)output.data);
}

static void print_row(const char *mark, const char *work, const char *format, va_list arguments) {
    printf("%-6s %s: ", mark, work);
    vprintf(format, arguments);
    putchar('\n');
    fflush(stdout);
}

void bench_report_target(const char *work, bool met, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_row(met ? "met" : "MISSED", work, format, arguments);
    va_end(arguments);
}

void bench_report(const char *work, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_row("", work, format, arguments);
    va_end(arguments);
}

void bench_report_ratio(const char *work, double seconds, const char *baseline,
                        double baseline_seconds, double target) {
    double ratio = baseline_seconds / seconds;
    bench_report_target(work, ratio >= target, "%.4g ms; %s %.4g ms; %.1fx (target %gx)",
                        seconds * 1e3, baseline, baseline_seconds * 1e3, ratio, target);
}

static int compare_doubles(const void *one, const void *other) {
    double first = *(const double *)one, second = *(const double *)other;
    return (first > second) - (first < second);
}

double bench_median(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare_doubles);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}
