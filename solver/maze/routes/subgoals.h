// The simple subgoal graph of Uras, Koenig and Hernández (2013). Its vertices are the open cells at
// the corners of walls. An edge joins two of them where every way between them that would be
// cheapest without walls is open, and passes no other. Some cheapest path between any two cells
// either is a single leg, or goes from edge to edge of this graph once its ends are linked in.
#pragma once

#include "solver/core/arena.h"
#include "solver/maze/rules.h"
#include "solver/maze/search/bitmaps.h"

// Costs are whole numbers here, and exact only below this; a sum of three still fits.
enum { SUBGOAL_FAR = 1 << 30 };

typedef struct {
    int32_t straight, diagonal;
} StepCosts;

typedef struct {
    int32_t vertex;
    uint32_t cost; // at most SUBGOAL_FAR
} Link;

typedef struct {
    Link *items;
    size_t count, capacity;
} Links;

static inline bool links_reserve(Context *context, Links *links, size_t extra) {
    if (links->items && extra <= links->capacity - links->count) {
        return true;
    }
    Link *items =
        arena_reserve(context, links->items, &links->capacity, links->count + extra, sizeof *items);
    links->items = items ? items : links->items;
    return items != NULL;
}

typedef struct {
    int32_t row, col;
    uint32_t first_link;
} Subgoal;

typedef struct {
    const Grid *grid;
    StepOffsets offsets;
    StepCosts costs;
    uint8_t *stops; // by cell: 1 for a wall or a subgoal
    Bitmaps stop_maps;
    int32_t *vertices; // by cell, for a subgoal
    Subgoal *subgoals; // by vertex, and one more to end the last one's links
    int32_t count;
    Links links;
} SubgoalGraph;

// False where the maze's rules or costs do not suit such a graph.
bool subgoals_step_costs(const Maze *maze, StepCosts *costs);

// False at a limit, or where the graph would be too large to be of use.
bool subgoals_build(Context *context, const Maze *maze, StepCosts costs, SubgoalGraph *graph);

// Sets `links` to those that join an open cell to the graph.
bool subgoals_link(Context *context, const SubgoalGraph *graph, Place place, Links *links);

static inline Place subgoal_place(const SubgoalGraph *graph, int32_t vertex) {
    return (Place){0, graph->subgoals[vertex].row, graph->subgoals[vertex].col};
}

static inline uint32_t subgoals_cost(StepCosts costs, int64_t straights, int64_t diagonals) {
    int64_t cost = straights * costs.straight + diagonals * costs.diagonal;
    return cost < SUBGOAL_FAR ? (uint32_t)cost : SUBGOAL_FAR;
}
