// Conway's pagoda functions: weights for the holes, such that no jump lands in a hole that weighs
// more than the holes that it empties. So no jump raises the pegs' total weight, and a position
// that weighs less than every target can reach none of them.
#pragma once

#include "solver/pegs/search/jump_table.h"

// The positions that a search is to reach, any one of them.
typedef struct {
    Holes items[PEGS_MAX_HOLES];
    int count;
} Targets;

// A lone peg in each of `holes`; or, with `flipped` the whole board, a lone empty hole.
Targets targets_of(Holes holes, Holes flipped);

enum { PAGODA_MAX_WEIGHT = 255 };

typedef struct {
    int weights[PEGS_MAX_HOLES];
    int needed; // the weight of the lightest target
} Pagoda;

typedef struct Simplex Simplex;

Simplex *simplex_new(Context *context, int hole_count, const JumpTable *jumps,
                     const Targets *targets);

// Seeks a function by which `pegs` is lost. False where it finds none, or at a limit.
bool pagoda_find(Context *context, Simplex *simplex, Holes pegs, Pagoda *pagoda);
