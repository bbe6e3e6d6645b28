// One line a request, on standard output. A thread of its own writes them, so that a reader that
// stalls costs lines, never answers.
#pragma once

#include "api/api.h"
#include "server/config.h"
#include "server/observe/metrics.h"

typedef struct {
    const char *id, *method, *path, *client;
    const char *outcome, *code; // `code` is a problem's, or NULL
    int status;                 // 0 where no reply was begun
    int64_t duration_ns;
    uint64_t bytes_in, bytes_out, nodes;
} LogEntry;

typedef struct Log Log;

// NULL for LOG_OFF. Lines that are lost are counted in `metrics`.
Log *log_start(LogFormat format, Metrics *metrics);

// False where its thread is stuck on a stalled reader, and so may still use `metrics`.
bool log_stop(Log *log);

void log_request(Log *log, const LogEntry *entry);
