// A* over cells, guided by landmarks, for the maps that have no subgoal graph.
//
// A step costs as the cell that it enters, so the way back may cost otherwise. Half of each cell's
// cost serves as a potential: along any path the differences of that add up to the one between its
// ends. What is left of a straight step is the same both ways, and of a diagonal one the lesser is
// taken. The landmarks are measured on those costs, rounded down, so the bound stays consistent.
#pragma once

#include "solver/grid/cell_list.h"
#include "solver/maze/movement/movement.h"
#include "solver/maze/routes/landmarks.h"
#include "solver/maze/search/banded_heap.h"

// A state is a cell, and every move is a step that the landmarks were measured with.
enum { CELL_LANDMARK_RULES = CELL_GRAPH_RULES | RULE_HEX | RULE_WRAP | RULE_ONE_WAY };

typedef struct {
    LandmarkDistances *distances; // by cell
    double unit;                  // the cost that 1 stands for there
} CellLandmarks;

// Of the walls and costs; rules that only forbid steps play no part. False at a limit, or with no
// stop where a diagonal is cheaper than a straight step.
bool cell_landmarks_build(Context *context, const Maze *maze, CellLandmarks *landmarks);

// Room for any number of queries. Set the first three members, and zero the rest.
typedef struct {
    Context *context;
    const CellLandmarks *landmarks;
    const Maze *measured;
    double *costs;  // by cell, where marked
    uint8_t *marks; // by cell
    CellList marked;
    BandedHeap open;
} LandmarkSearch;

// `maze` is the measured one, perhaps with more walls, dearer cells or steps forbidden. The steps
// of a cheapest path from its start to `goal`, both open, are added to `steps`.
RouteAnswer landmark_search_route(LandmarkSearch *search, const Maze *maze, Cell goal,
                                  Steps *steps);
