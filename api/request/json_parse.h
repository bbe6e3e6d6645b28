// cJSON, made strict, and kept within a request's memory.
#pragma once

#include "solver/core/context.h"
#include "solver/core/text.h"

#include <cJSON.h>

enum { JSON_MAX_DEPTH = 32 };

void json_parse_init(void);

// What cJSON allocates on this thread comes from `context`, or from malloc for NULL.
// Returns the context that it replaces.
Context *json_use_memory_of(Context *context);

// `text` is valid UTF-8. The rows of `grid`, `levels`, `mask` and `costs` are packed, and point
// into it: see packed_rows.h.
cJSON *json_parse(Context *context, Text text);

// The same for a list that is a grid itself.
cJSON *json_parse_grid(Context *context, Text text);
