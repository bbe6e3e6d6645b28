// What the server's threads share.
#pragma once

#include "server/config.h"
#include "server/http/auth.h"
#include "server/observe/log.h"
#include "server/observe/metrics.h"
#include "server/runtime/tables.h"
#include "server/runtime/workers.h"

typedef enum {
    PHASE_SERVING,
    PHASE_UNREADY,  // still serving, while load balancers notice
    PHASE_DRAINING, // new work is refused
} Phase;

typedef struct {
    Config config;
    ApiKey api_key;
    MemoryPool pool, quick_pool;
    Service service, quick_service; // for the workers, and for the event loops
    TableKeeper *tables;
    Workers *workers;
    Metrics *metrics;
    Log *log;
    _Atomic Phase phase;
    atomic_int connections;
} Server;
