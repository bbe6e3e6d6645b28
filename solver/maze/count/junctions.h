// A part of a maze as a graph: its junctions, with each corridor between two of them as an edge.
// Two junctions may have several edges between them.
#pragma once

#include "solver/grid/cell_list.h"
#include "solver/maze/place_box.h"

typedef struct {
    CellList cells;      // by vertex
    ARRAY(Place) places; // likewise
    CellList first_edge; // by vertex, and one more: where its edges begin in `neighbours`
    CellList neighbours;
    int32_t entrance, exit; // the vertices between which paths are counted
    PlaceBox box;           // around all its cells
} JunctionGraph;

typedef struct {
    const int32_t *items;
    int32_t count;
} Neighbours;

static inline Neighbours junctions_neighbours(const JunctionGraph *graph, int32_t vertex) {
    const int32_t *first = graph->first_edge.items + vertex;
    return (Neighbours){graph->neighbours.items + first[0], first[1] - first[0]};
}
