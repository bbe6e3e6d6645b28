// A contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008) of an undirected graph.
//
// Vertices are removed one by one, and a shortcut joins two neighbours wherever the removal would
// have made them farther apart. Those removed later are higher. Between any two vertices, some
// cheapest path then goes only up and after that only down, so a query searches upward from both.
#pragma once

#include "solver/core/array.h"

// Costs are whole numbers. What costs this much is left out; a sum of three still fits.
enum { HIERARCHY_FAR = 1 << 30 };

enum { NO_VERTEX = -1 };

typedef struct {
    int32_t head;
    uint32_t cost;
    int32_t middle; // the vertex that a shortcut skips, or NO_VERTEX for an edge of the graph
} GraphArc;

// Vertices are numbered from the top, so an arc leads to a smaller number.
typedef struct {
    int32_t count;
    uint32_t *first_arc; // by vertex, and one more
    GraphArc *arcs;
} Hierarchy;

typedef struct {
    int32_t one, other;
    uint32_t cost; // above 0
} GraphEdge;

typedef ARRAY(GraphEdge) GraphEdges;

// `numbers` gets each vertex's number in the hierarchy. False at a limit, or with no stop where it
// would scan more than `most_work` arcs, as it does on a graph that has no good hierarchy.
bool hierarchy_build(Context *context, int32_t count, const GraphEdges *edges, uint64_t most_work,
                     Hierarchy *hierarchy, int32_t *numbers);

// The two have one.
static inline const GraphArc *hierarchy_arc(const Hierarchy *hierarchy, int32_t one,
                                            int32_t other) {
    int32_t head = one < other ? one : other;
    const GraphArc *arc = hierarchy->arcs + hierarchy->first_arc[one < other ? other : one];
    while (arc->head != head) {
        arc++;
    }
    return arc;
}
