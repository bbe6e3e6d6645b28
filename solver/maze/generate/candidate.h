// One of the mazes that a seed stands for: carve, weave, shape or braid, and place the ends.
#pragma once

#include "solver/maze/generate/plan.h"

// The passages are left in the layout's graph. Refuses `steps` or a grade that cannot be had.
bool candidate_make(Context *context, MazeLayout *layout, const MazePlan *plan, Rng *rng,
                    Entrance *start, Entrance *goal);
