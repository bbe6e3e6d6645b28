// Which shortcuts the removal of a vertex needs: one for each two of its neighbours that have no
// witness, a path as cheap that avoids it. A witness that is missed costs a needless shortcut, and
// is never wrong. So the search is Bellman and Ford's, for a few rounds among the nearby vertices:
// that has no branches, and runs from eight neighbours at once.
#pragma once

#include "solver/grid/cell_list.h"
#include "solver/maze/prepared/hierarchy/remaining.h"

enum { SOURCES_AT_ONCE = 8 };

typedef struct {
    int32_t from[SOURCES_AT_ONCE];
} SourceCosts;

typedef struct {
    int32_t head, cost;
} NearArc;

// Start from a zeroed one, with `numbers` zeroed for each vertex of the graph.
typedef struct {
    int32_t *numbers; // by vertex: its index in `near`, or 0
    CellList near;    // the vertex to remove, its neighbours, and then theirs
    CellList first_arc;
    ARRAY(NearArc) arcs;
    ARRAY(SourceCosts) costs;
    GraphEdges shortcuts;
} WitnessSearch;

// Sets `shortcuts`. A search that is not thorough finds fewer witnesses, many times faster.
bool witnesses_find_shortcuts(WitnessSearch *search, RemainingGraph *graph, int32_t vertex,
                              bool is_thorough);
