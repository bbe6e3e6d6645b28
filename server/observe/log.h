// One line a request, on standard output. A thread of its own writes them, so that a reader that
// stalls costs lines, never answers.
#pragma once

#include "api/api.h"
#include "server/config.h"

typedef struct {
    const char *id, *method, *path, *client;
    const char *outcome, *code; // `code` is a problem's, or NULL
    int status;                 // 0 where no reply was begun
    int64_t duration_ns;
    uint64_t bytes_in, bytes_out, nodes;
} LogEntry;

typedef struct Log Log;

// NULL for LOG_OFF.
Log *log_start(LogFormat format);
void log_stop(Log *log);

// False where the line was dropped.
bool log_request(Log *log, const LogEntry *entry);
