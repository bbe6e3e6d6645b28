// The fields of maze/generate.
#pragma once

#include "api/request/fields.h"
#include "solver/maze/generate/generate.h"

#define MAZE_LAYOUT_FIELDS                                                                         \
    NAMES("tiling", "width", "height", "rows", "cols", "rings", "level_count", "mask", "picture",  \
          "reveal", "join", "symbols")
#define MAZE_PLAN_FIELDS                                                                           \
    NAMES("algorithm", "braid", "density", "decoy_length", "difficulty", "steps", "ends", "start", \
          "goal")

// All but the seed. Also names the algorithm in `call`.
bool maze_read_plan(Call *call, MazeLayout *layout, MazePlan *plan);

// For a plan that has its algorithm and its rule for the ends. Sets its picture.
bool maze_read_layout(Call *call, MazePlan *plan, MazeLayout *layout);

// Sets the plan's `start` and `goal`.
bool maze_read_entrances(Call *call, const MazeLayout *layout, MazePlan *plan);
