// The order in which counting takes a graph's vertices. The frontier is the vertices not yet taken
// that have a neighbour that is, and the work grows exponentially with its width.
#pragma once

#include "solver/maze/count/junctions.h"

enum { WIDEST_FRONTIER = 24 };

typedef struct {
    int32_t *vertices;
    int width;   // of the widest frontier
    double work; // a guess at the number of states
} VertexOrder;

// The best of several sweeps across the grid and greedy orders. Where all are too wide, their
// states could not be held: it then stops the context for lack of memory.
bool order_choose(Context *context, const JunctionGraph *graph, VertexOrder *order);
