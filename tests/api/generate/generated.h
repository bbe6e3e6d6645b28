// A reply of maze/generate as a plain graph of cells, with slow ways to look at it.
#pragma once

#include "tests/support/ask.h"

enum { MOST_CELLS = 8192, UNREACHED = -1 };

// Cells are numbered in reading order, level by level.
typedef struct {
    const cJSON *reply;
    int levels, rows, cols, size;
    int start, goal;
    bool is_open[MOST_CELLS], has_stairs[MOST_CELLS];
} Generated;

// `fields` stand between the braces. The maze lasts until the next call.
const Generated *generate(const char *fields, ...) PRINTF_LIKE(1, 2);

// The open cells one step from an open cell.
int generated_neighbours(const Generated *maze, int cell, int neighbours[6]);

// Lasts until the next call.
const int *generated_distances(const Generated *maze, int from);

typedef struct {
    int open, reached, loops; // loops count only where all are reached
    int dead_ends;            // the ends too
} CellCounts;

// Also checks the `steps` that the reply gives.
CellCounts generated_counts(const Generated *maze);

int about(const Generated *maze, const char *name);

// The perfect ones, first those that take a mask.
enum { MASK_ALGORITHM_COUNT = 7, PERFECT_ALGORITHM_COUNT = 11, ALGORITHM_COUNT = 13 };
extern const char *const ALGORITHMS[ALGORITHM_COUNT];
