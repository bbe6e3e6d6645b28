// The grid that results where 1 was meant as open and 0 as wall.
#pragma once

#include "solver/grid/ends.h"

// Whether its ends can be told, and straight steps on one level lead from the start to a goal.
// False only at a limit.
bool inverse_is_solvable(Context *context, const MarkedGrid *marked, bool *is_solvable);
