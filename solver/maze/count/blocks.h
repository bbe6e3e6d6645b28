// Splits a maze at its cut cells. Every path from the start crosses the same chain of blocks
// (biconnected components), entering and leaving each by the same two cells. All else is dead ends.
#pragma once

#include "solver/maze/count/junctions.h"
#include "solver/maze/count/plain_graph.h"
#include "solver/maze/rules.h"

// One of the two.
typedef struct {
    const Maze *maze;
    const PlainGraph *plain;
} CountedGraph;

// False ends the walk.
typedef bool BlockVisitor(void *visitor, const JunctionGraph *block);

// Visits each block of the chain that is more than a single step. The start is open and no goal.
// All goals count as one vertex, since a path ends at the first that it meets. False at a limit.
bool blocks_visit(Context *context, CountedGraph graph, BlockVisitor *visit, void *visitor,
                  bool *is_connected);
