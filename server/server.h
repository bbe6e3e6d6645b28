// What the server's threads share.
#pragma once

#include "server/auth.h"
#include "server/config.h"
#include "server/log.h"
#include "server/metrics.h"
#include "server/tables.h"
#include "server/workers.h"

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
