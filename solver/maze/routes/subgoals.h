// The simple subgoal graph of Uras, Koenig and Hernández (2013). Its vertices are the open cells at
// the corners of walls. An edge joins two of them where every way between them that would be
// cheapest without walls is open, and passes no other. Some cheapest path between any two cells
// either is a single leg, or goes from edge to edge of this graph once its ends are linked in.
#pragma once

#include "solver/core/array.h"
#include "solver/maze/rules.h"
#include "solver/maze/search/bitmaps.h"

// Costs are whole numbers here, and exact only below this; a sum of three still fits.
enum { SUBGOAL_FAR = 1 << 30 };

typedef struct {
    int32_t straight, diagonal;
} StepCosts;

// A link's heading is its diagonal step, or its straight one where it has no other.
enum { NO_HEADING = PLANAR_STEP_COUNT };

typedef struct {
    int32_t vertex : 28;
    uint32_t heading : 4;
    uint32_t cost; // at most SUBGOAL_FAR
} Link;

typedef ARRAY(Link) Links;

typedef struct {
    int32_t row, col;
    uint32_t first_link;
    uint16_t before[PLANAR_STEP_COUNT + 1]; // by heading: how many of its links have an earlier one
} Subgoal;

typedef struct {
    const Grid *grid;
    StepOffsets offsets;
    StepCosts costs;
    uint8_t *stops; // by cell: 1 for a wall or a subgoal
    Bitmaps stop_maps;
    int32_t *vertices; // by cell, for a subgoal
    Subgoal *subgoals; // by vertex
    int32_t count;
    Links links;
} SubgoalGraph;

typedef enum {
    ROUTE_FOUND,
    ROUTE_DISCONNECTED,
    ROUTE_UNKNOWN, // a limit came first, or the way is too long for the graph's whole numbers
} RouteAnswer;

// False where the maze's rules or costs do not suit such a graph.
bool subgoals_step_costs(const Maze *maze, StepCosts *costs);

// False at a limit, or where the graph would be too large to be of use.
bool subgoals_build(Context *context, const Maze *maze, StepCosts costs, SubgoalGraph *graph);

// Sets `links` to those that join an open cell to the graph.
bool subgoals_link(Context *context, const SubgoalGraph *graph, Place place, Links *links);

static inline Place subgoal_place(const SubgoalGraph *graph, int32_t vertex) {
    return (Place){0, graph->subgoals[vertex].row, graph->subgoals[vertex].col};
}

// Some links that follow one another, in a list whose end joins its beginning.
typedef struct {
    const Link *ring;
    uint32_t ring_size, first, count;
} LinkRange;

static inline Link link_range_at(LinkRange range, uint32_t index) {
    uint32_t at = range.first + index;
    return range.ring[at < range.ring_size ? at : at - range.ring_size];
}

// The links by which a cheapest path can go on, once a link with this heading has led to a vertex.
// A link's steps may be taken in any order, so its heading can be made the step next to the vertex.
// Two steps there that turn by more than 90 degrees, or by 90 between two diagonals, end at most
// two straight steps apart over open cells, and that way is cheaper. So no cheapest path turns so.
static inline LinkRange subgoals_successors(const SubgoalGraph *graph, int32_t vertex,
                                            unsigned heading) {
    static const uint8_t firsts[NO_HEADING + 1] = {6, 0, 0, 2, 2, 4, 4, 6, 0};
    static const uint8_t ends[NO_HEADING + 1] = {3, 3, 5, 5, 7, 7, 1, 1, 8};
    const Subgoal *subgoal = &graph->subgoals[vertex];
    uint32_t size = subgoal->before[PLANAR_STEP_COUNT], first = subgoal->before[firsts[heading]];
    uint32_t end = subgoal->before[ends[heading]] + (ends[heading] < firsts[heading]) * size;
    return (LinkRange){graph->links.items + subgoal->first_link, size, first, end - first};
}

static inline uint32_t subgoals_cost(StepCosts costs, int64_t straights, int64_t diagonals) {
    int64_t cost = straights * costs.straight + diagonals * costs.diagonal;
    return cost < SUBGOAL_FAR ? (uint32_t)cost : SUBGOAL_FAR;
}
