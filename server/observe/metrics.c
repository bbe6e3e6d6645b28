#include "server/observe/metrics.h"

#include "api/operations.h"
#include "server/fatal.h"
#include "solver/core/macros.h"

#include <inttypes.h>

static const int64_t BOUNDS_US[] = {100,    500,     1000,    5000,     25000,
                                    100000, 1000000, 5000000, 15000000, 60000000};
enum { BUCKETS = COUNT_OF(BOUNDS_US) + 1 };

typedef struct {
    _Atomic uint64_t counts[BUCKETS], sum_ns;
} Histogram;

struct Metrics {
    size_t shards, series; // a series for each operation and outcome
    Histogram *histograms;
    _Atomic uint64_t events[EVENT_COUNT];
};

Metrics *metrics_new(int shards) {
    Metrics *metrics = require_zeroed(1, sizeof *metrics);
    metrics->shards = (size_t)shards;
    metrics->series = (operations_count() + 1) * OUTCOME_COUNT;
    metrics->histograms = require_zeroed(metrics->shards * metrics->series, sizeof(Histogram));
    return metrics;
}

void metrics_free(Metrics *metrics) {
    free(metrics->histograms);
    free(metrics);
}

void metrics_count_request(Metrics *metrics, int shard, const Operation *operation, Outcome outcome,
                           int64_t duration_ns) {
    size_t slot = operation ? 0 : operations_count(), bucket = 0;
    while (operation && operations_at(slot) != operation) {
        slot++;
    }
    while (bucket < COUNT_OF(BOUNDS_US) && duration_ns > BOUNDS_US[bucket] * 1000) {
        bucket++;
    }
    Histogram *histogram =
        &metrics->histograms[(size_t)shard * metrics->series + slot * OUTCOME_COUNT + outcome];
    atomic_fetch_add_explicit(&histogram->counts[bucket], 1, memory_order_relaxed);
    atomic_fetch_add_explicit(&histogram->sum_ns, (uint64_t)duration_ns, memory_order_relaxed);
}

void metrics_count_event(Metrics *metrics, Event event) {
    atomic_fetch_add(&metrics->events[event], 1);
}

typedef struct {
    char labels[80];
    uint64_t up_to[BUCKETS], sum_ns;
} Series;

// False where no request has been counted in it. It is filled even so.
static bool gather(const Metrics *metrics, size_t index, Series *series) {
    *series = (Series){0};
    for (size_t shard = 0; shard < metrics->shards; shard++) {
        Histogram *histogram = &metrics->histograms[shard * metrics->series + index];
        uint64_t so_far = 0;
        for (size_t bucket = 0; bucket < BUCKETS; bucket++) {
            so_far += atomic_load(&histogram->counts[bucket]);
            series->up_to[bucket] += so_far;
        }
        series->sum_ns += atomic_load(&histogram->sum_ns);
    }
    size_t slot = index / OUTCOME_COUNT;
    snprintf(series->labels, sizeof series->labels, "operation=\"%s\",outcome=\"%s\"",
             slot < operations_count() ? operations_at(slot)->name : "other",
             outcome_name((Outcome)(index % OUTCOME_COUNT)));
    return series->up_to[BUCKETS - 1] != 0;
}

static void write_header(Buffer *out, const char *name, const char *type, const char *help) {
    buffer_format(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

// Each is there from the start, since `increase` misses the step from absent to 1.
static void write_counts(const Metrics *metrics, Buffer *out) {
    const char *name = "puzzled_requests_total";
    write_header(out, name, "counter", "Requests that have ended.");
    Series series;
    for (size_t index = 0; index < metrics->series; index++) {
        gather(metrics, index, &series);
        buffer_format(out, "%s{%s} %" PRIu64 "\n", name, series.labels, series.up_to[BUCKETS - 1]);
    }
}

static void write_durations(const Metrics *metrics, Buffer *out) {
    const char *name = "puzzled_request_duration_seconds";
    write_header(out, name, "histogram", "From a request's headers to the end of its reply.");
    Series series;
    for (size_t index = 0; index < metrics->series; index++) {
        if (!gather(metrics, index, &series)) {
            continue;
        }
        for (size_t bucket = 0; bucket < COUNT_OF(BOUNDS_US); bucket++) {
            buffer_format(out, "%s_bucket{%s,le=\"%g\"} %" PRIu64 "\n", name, series.labels,
                          (double)BOUNDS_US[bucket] / 1e6, series.up_to[bucket]);
        }
        uint64_t count = series.up_to[BUCKETS - 1];
        buffer_format(out, "%s_bucket{%s,le=\"+Inf\"} %" PRIu64 "\n", name, series.labels, count);
        buffer_format(out, "%s_sum{%s} %.6f\n", name, series.labels, (double)series.sum_ns / 1e9);
        buffer_format(out, "%s_count{%s} %" PRIu64 "\n", name, series.labels, count);
    }
}

void metrics_write(const Metrics *metrics, const Gauge *gauges, size_t gauge_count, Buffer *out) {
    static const char *const events[EVENT_COUNT][2] = {
        {"puzzled_cancellations_total", "Requests whose work was stopped as their client left."},
        {"puzzled_io_timeouts_total", "Uploads and replies that were cut off at their deadline."},
        {"puzzled_evicted_connections_total", "Connections closed to stay within the limit."},
        {"puzzled_dropped_log_lines_total",
         "Log lines lost since their reader was too slow, or had gone."},
        {"puzzled_socket_errors_total",
         "Connections that the system had no means to serve or watch."},
    };
    write_counts(metrics, out);
    write_durations(metrics, out);
    for (size_t event = 0; event < EVENT_COUNT; event++) {
        write_header(out, events[event][0], "counter", events[event][1]);
        buffer_format(out, "%s %" PRIu64 "\n", events[event][0], metrics->events[event]);
    }
    for (const Gauge *gauge = gauges; gauge < gauges + gauge_count; gauge++) {
        write_header(out, gauge->name, strstr(gauge->name, "_total") ? "counter" : "gauge",
                     gauge->help);
        buffer_format(out, "%s %zu\n", gauge->name, gauge->value);
    }
}
