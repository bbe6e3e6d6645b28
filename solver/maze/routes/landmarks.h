// The costs from a few far-apart subgoals to all the others (ALT: Goldberg and Harrelson, 2005). By
// the triangle inequality, two cells are at least as far apart as their costs from a landmark
// differ. That bound knows about walls, and it is consistent, also where the costs are cut at
// SUBGOAL_FAR.
#pragma once

#include "solver/maze/routes/subgoals.h"

enum { LANDMARK_COUNT = 8 };

typedef struct {
    int32_t from[LANDMARK_COUNT];
} LandmarkDistances;

// By vertex; NULL at a limit.
LandmarkDistances *landmarks_measure(Context *context, const SubgoalGraph *graph);

// Of the cell that has these links.
LandmarkDistances landmarks_distances_of(const LandmarkDistances *by_vertex, const Links *links);

static inline uint32_t landmarks_bound(const LandmarkDistances *one,
                                       const LandmarkDistances *other) {
    int32_t bound = 0;
#pragma GCC unroll 1 // a loop that is kept is vectorised
    for (int at = 0; at < LANDMARK_COUNT; at++) {
        int32_t gap = one->from[at] - other->from[at];
        gap = gap < 0 ? -gap : gap;
        bound = gap > bound ? gap : bound;
    }
    return (uint32_t)bound;
}
