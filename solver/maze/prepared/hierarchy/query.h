// A cheapest path in a hierarchy: a search upward from both ends, which stops at the vertices that
// have hub labels. Its memory follows the search, but for a table of at most MOST_LABELLED hubs.
#pragma once

#include "solver/grid/cell_list.h"
#include "solver/maze/prepared/hierarchy/hub_labels.h"
#include "solver/maze/search/heap.h"

// A vertex where a path may begin or end, with the cost of getting between it and the real end.
typedef struct {
    int32_t vertex;
    uint32_t cost;
} Terminal;

typedef ARRAY(Terminal) Terminals;

// What the two searches know of a vertex. Others are named by their index in `reached`, from 1.
typedef struct {
    int32_t vertex, next_in_bucket;
    uint32_t costs[2];
    int32_t parents[2];
} Reached;

enum { REACHED_BUCKETS = 512 };

// Room for any number of queries.
typedef struct {
    Context *context;
    const Hierarchy *hierarchy;
    const HubLabels *labels;
    ARRAY(Reached) reached;
    int32_t *buckets;
    Heap heap;
    CellList access[2]; // the labelled vertices that each search has reached
    int32_t *slacks;    // by hub: HIERARCHY_FAR less its cost from the start, so that 0 is none
    CellList path;
} HierarchyQuery;

bool hierarchy_query_init(Context *context, const Hierarchy *hierarchy, const HubLabels *labels,
                          HierarchyQuery *query);

// Sets `path` to the vertices of a cheapest path, from the goal's terminal to the start's; each two
// in a row have an arc. False at a limit, or where no path costs less than `bound`, which is at
// most HIERARCHY_FAR.
bool hierarchy_query(HierarchyQuery *query, const Terminals ends[2], uint32_t bound);
