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

// Shortest paths on some undirected graph.
typedef struct {
    int32_t count;
    uint32_t *costs; // by vertex
    // Lowers `costs` to those from `source`, and sets `farthest`. Returns how many it has reached,
    // which is 0 at a limit and for a number that is no vertex.
    size_t (*search_from)(void *graph, int32_t source, int32_t *farthest);
    void *graph;
} LandmarkGraph;

// Takes each landmark as far as can be from those before it. False at a limit.
bool landmarks_choose(Context *context, LandmarkGraph graph, LandmarkDistances *by_vertex);

// The same on a subgoal graph; NULL at a limit.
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
