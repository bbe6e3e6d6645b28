// A k-d tree (Bentley, 1975) of places, for the nearest of many.
#pragma once

#include "solver/maze/place_box.h"

typedef struct {
    Place place;
    PlaceBox box; // around its subtree
} KdNode;

// The root of any range of `nodes` is its middle one, and each side of that is a subtree.
typedef struct {
    KdNode *nodes; // give it to arena_free
    size_t count;
    int row_weight; // of the squared rows in a squared distance
} KdTree;

// Arranges nodes that have only their `place`. False at a limit.
bool kd_tree_build(Context *context, KdTree tree);

// The squared distance to the nearest place, if that is at most `limit`. Otherwise a lower bound on
// it that is above `limit`. The work is charged to the context.
int64_t kd_tree_distance(Context *context, KdTree tree, Place place, int64_t limit);
