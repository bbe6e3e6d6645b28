#pragma once

#include "solver/maze/rules.h"

typedef struct {
    const char *algorithm;
    const double *costs;  // by cell, where it has a path
    const uint8_t *marks; // by cell: 0 where it has none
} MazeDistances;

// The least cost from each cell to the nearest goal. False at a limit.
bool maze_distances(Context *context, const Maze *maze, MazeDistances *distances);

// Under these rules a best move depends on the cell alone, so a flow field can hold it.
enum {
    FLOW_FIELD_RULES =
        CELL_GRAPH_RULES | RULE_HEX | RULE_WRAP | RULE_ONE_WAY | RULE_PORTALS | RULE_MAX_COST
};

// A best move from a cell. False at a goal, and where there is no path.
bool maze_flow_at(const MazeDistances *distances, Cell cell, Step *step);
