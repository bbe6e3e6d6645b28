// A contraction hierarchy on the subgoal graph (Uras and Koenig, 2018). It never changes once it is
// built, so any number of threads may ask it, each with a SubgoalQuery of its own.
#pragma once

#include "solver/maze/prepared/hierarchy/query.h"
#include "solver/maze/prepared/jump_points.h"
#include "solver/maze/routes/subgoals.h"

// Vertices go by their numbers in the hierarchy.
typedef struct {
    StepCosts costs;
    JumpStops stops;
    int32_t *vertices; // by cell, for a subgoal
    Cell *cells;       // by vertex
    int32_t *components;
    Hierarchy hierarchy;
    HubLabels labels;
    // The steps of the topmost arcs, from tail to head, which most paths take.
    uint32_t unpacked_count;
    uint32_t *first_step; // by arc, and one more
    uint8_t *steps;
} SubgoalHierarchy;

// False at a limit; or with no stop, where the maze does not suit one, or would need more than
// `most_bytes` or more than its share of work.
bool subgoal_hierarchy_build(Context *context, const Maze *maze, size_t most_bytes,
                             SubgoalHierarchy *index);

void subgoal_hierarchy_pack(Packing *packing, const Grid *grid, SubgoalHierarchy *index);

typedef struct {
    const SubgoalHierarchy *index;
    const Maze *maze;
    HierarchyQuery query;
    JumpPoints jumps[2];
    Terminals ends[2];
} SubgoalQuery;

bool subgoal_query_init(Context *context, const Maze *maze, const SubgoalHierarchy *index,
                        SubgoalQuery *query);

// Between two open cells. The steps of a cheapest path are added to `steps`.
RouteAnswer subgoal_query_route(SubgoalQuery *query, Cell start, Cell goal, Steps *steps);
