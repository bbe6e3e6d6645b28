// Gives a perfect maze a solution of the length asked for.
#pragma once

#include "solver/maze/generate/shaping/tree.h"

typedef struct {
    int32_t least, most;
} Range;

// How far a value lies outside a range.
static inline int32_t range_miss(Range range, int32_t value) {
    return value < range.least ? range.least - value : value > range.most ? value - range.most : 0;
}

// Of the lengths from `shortest` on by `stride`, the first that is not below the range.
static inline int32_t steps_first_in_range(int32_t shortest, int stride, Range range) {
    int32_t lacking = range.least > shortest ? range.least - shortest : 0;
    return shortest + (lacking + stride - 1) / stride * stride;
}

// Brings `tree->steps` into the range, or as near as the search gets. False only at a limit.
bool shape_steps(RootedTree *tree, Rng *rng, Range wanted);
