// Prometheus metrics. Labels come from fixed tables, never from a request.
#pragma once

#include "api/call.h"

typedef enum {
    EVENT_CANCELLED,
    EVENT_TIMED_OUT,
    EVENT_EVICTED,
    EVENT_LOG_DROPPED,
    EVENT_SOCKET_ERROR,
    EVENT_COUNT
} Event;

typedef struct Metrics Metrics;

// Each event loop counts in a shard of its own, so that they share no cache line.
Metrics *metrics_new(int shards);
void metrics_free(Metrics *metrics);

// `operation` is NULL for everything else: probes, the playground and unknown paths.
void metrics_count_request(Metrics *metrics, int shard, const Operation *operation, Outcome outcome,
                           int64_t duration_ns);
void metrics_count_event(Metrics *metrics, Event event);

typedef struct {
    const char *name, *help;
    size_t value;
} Gauge; // or a counter that is kept elsewhere, where its name ends in _total

void metrics_write(const Metrics *metrics, const Gauge *gauges, size_t gauge_count, Buffer *out);
