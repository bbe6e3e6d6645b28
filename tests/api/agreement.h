// Whether a reply that was cut short claims only what the whole reply bears out.
#pragma once

#include "solver/core/context.h"

#include <cJSON.h>

typedef struct {
    Stop stop;           // what cut it short, and so the cause that it may name
    bool has_node_limit; // of its own
    bool by_sweeps;      // pegs were solved for the fewest sweeps
} Interruption;

// Either may be a problem. `whole` is NULL where it is not JSON.
bool reply_agrees(const cJSON *cut, const cJSON *whole, Interruption interruption);
