// A maze that is no square grid, as counting sees it. Its vertices stand in for cells.
#pragma once

#include "solver/grid/grid.h"

// Undirected and simple, with at most PLANAR_STEP_COUNT edges at a vertex.
typedef struct {
    int32_t count;
    const int32_t *first_edge; // by vertex, and one more: where its edges begin in `neighbours`
    const int32_t *neighbours;
    const Place *places; // by vertex, roughly and from 0: they only suggest orders to sweep in
    int32_t start, goal;
} PlainGraph;
