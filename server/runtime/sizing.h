// Shares out the machine, so that no mix of requests outgrows it.
#pragma once

#include "server/config.h"
#include "server/runtime/machine.h"

enum {
    // libmicrohttpd's buffer for one connection, which bounds its headers and query too. It holds
    // cookies twice, and a record for each, so 15 KB of them take this much.
    CONNECTION_BUFFER_BYTES = 40 << 10,
    // Kept for quick requests beside the total, so that they are answered while it is used up.
    QUICK_POOL_BYTES = 8 << 20,
    THREAD_STACK_BYTES = 1 << 20,
};

// Fills in every setting that is FROM_MACHINE.
void sizing_apply(Config *config, const Machine *machine);

int sizing_event_loops(const Config *config, const Machine *machine);
