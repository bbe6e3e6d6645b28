// The table of operations.
#pragma once

#include "api/call.h"

// By a name such as "maze/solve", in any letter case; NULL where there is none.
const Operation *operations_find(Text name);

// The name of the operation that `name` most resembles.
const char *operations_nearest(Text name);

size_t operations_count(void);
const Operation *operations_at(size_t index);
