// The graph that is left during contraction.
#pragma once

#include "solver/maze/prepared/hierarchy/hierarchy.h"

// A vertex's arcs to those not yet removed. Once it is removed itself, they are its upward arcs.
typedef struct {
    uint32_t first, count, capacity; // in the pool
    uint32_t depth;                  // the longest chain of removed vertices below it
} Adjacency;

typedef struct {
    Context *context;
    Adjacency *vertices;
    ARRAY(GraphArc) pool;
    uint64_t work, most_work; // in arcs scanned
} RemainingGraph;

static inline GraphArc *remaining_arcs(const RemainingGraph *graph, int32_t vertex) {
    return graph->pool.items + graph->vertices[vertex].first;
}

// False at a limit, or once the graph has had its share of work.
static inline bool remaining_spend(RemainingGraph *graph, uint64_t arcs) {
    enum { ARCS_PER_WORK = 16 };
    graph->work += arcs;
    return graph->work <= graph->most_work &&
           context_work(graph->context, 1 + arcs / ARCS_PER_WORK);
}
