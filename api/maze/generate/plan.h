// The fields of maze/generate.
#pragma once

#include "api/request/fields.h"
#include "solver/maze/generate/generate.h"

#define MAZE_SITE_FIELDS NAMES("width", "height", "rows", "cols", "level_count", "mask", "symbols")
#define MAZE_PLAN_FIELDS                                                                           \
    NAMES("algorithm", "braid", "density", "decoy_length", "difficulty", "ends", "start", "goal")

// Also names the algorithm in `call`.
bool maze_read_plan(Call *call, MazeLayout *layout, MazePlan *plan);

// `walled` asks for an outer wall, which a maze made cell by cell has not otherwise.
bool maze_read_layout(Call *call, const MazeCarver *carver, bool walled, MazeLayout *layout);
