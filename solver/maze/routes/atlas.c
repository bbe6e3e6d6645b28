#include "solver/maze/routes/atlas.h"

#include "solver/maze/routes/landmarks.h"
#include "solver/maze/search/heap.h"
#include "solver/maze/search/legs.h"

#include <stdlib.h>

enum { NO_VERTEX = -1 };

// What one query knows of a vertex. Both costs are stored plus 1, so that 0 is none.
typedef struct {
    uint32_t cost, goal_cost;
    uint32_t estimate;
    int32_t parent;
} Visit;

struct Atlas {
    Context *context;
    const Maze *maze;
    SubgoalGraph graph;
    const Bearings *bearings;

    // The rest is room for a query. The goal is the vertex after the graph's last.
    Visit *visits;
    CellList touched, ends;
    Heap heap; // of vertices, each with its cost
    Links start_links, goal_links;
    Place goal;
    Bearings goal_bearings;
};

Atlas *atlas_create(Context *context, const Maze *maze) {
    StepCosts costs;
    Atlas *atlas = subgoals_step_costs(maze, &costs) ? ARENA_NEW(context, Atlas, 1) : NULL;
    if (!atlas || !subgoals_build(context, maze, costs, &atlas->graph)) {
        return NULL;
    }
    size_t count = (size_t)atlas->graph.count + 1;
    atlas->context = context;
    atlas->maze = maze;
    atlas->bearings = landmarks_measure(context, &atlas->graph);
    atlas->visits = ARENA_NEW(context, Visit, count);
    atlas->touched.items = ARENA_NEW(context, int32_t, count);
    return atlas->bearings && atlas->visits && atlas->touched.items ? atlas : NULL;
}

static bool is_one_leg(const Atlas *atlas, Place from, Place to) {
    const Grid *grid = &atlas->maze->grid;
    const StepOffsets *offsets = &atlas->graph.offsets;
    Leg leg = leg_between(from, to);
    Cell cell = grid_cell(grid, from.row, from.col);
    for (; leg.diagonals && legs_may_go_diagonally(grid->walls, offsets, cell, leg.diagonal);
         leg.diagonals--) {
        cell += offsets->of[leg.diagonal];
    }
    for (; !leg.diagonals && leg.straights && grid_is_open(grid, cell + offsets->of[leg.straight]);
         leg.straights--) {
        cell += offsets->of[leg.straight];
    }
    return !leg.diagonals && !leg.straights;
}

static uint32_t estimate(const Atlas *atlas, int32_t vertex) {
    if (vertex == atlas->graph.count) {
        return 0;
    }
    Place place = subgoal_place(&atlas->graph, vertex);
    int rows = abs(place.row - atlas->goal.row), cols = abs(place.col - atlas->goal.col);
    uint32_t unwalled =
        subgoals_cost(atlas->graph.costs, abs(rows - cols), rows < cols ? rows : cols);
    uint32_t bound = landmarks_bound(&atlas->bearings[vertex], &atlas->goal_bearings);
    return bound > unwalled ? bound : unwalled;
}

// A failure stops the context.
static inline void offer(Atlas *atlas, int32_t vertex, uint32_t cost, int32_t parent) {
    Visit *visit = &atlas->visits[vertex];
    if (cost >= visit->cost - 1) {
        return;
    }
    if (!visit->cost) {
        atlas->touched.items[atlas->touched.count++] = vertex;
        visit->estimate = estimate(atlas, vertex);
    }
    visit->cost = cost + 1;
    visit->parent = parent;
    heap_push(atlas->context, &atlas->heap,
              (HeapItem){cost + visit->estimate, vertex, (int32_t)cost});
}

static AtlasAnswer find_goal(Atlas *atlas) {
    const SubgoalGraph *graph = &atlas->graph;
    for (size_t at = 0; at < atlas->start_links.count; at++) {
        Link link = atlas->start_links.items[at];
        offer(atlas, link.vertex, link.cost, NO_VERTEX);
    }
    while (atlas->heap.count && !atlas->context->stop) {
        HeapItem item = heap_pop(&atlas->heap);
        const Visit *visit = &atlas->visits[item.node];
        uint32_t cost = (uint32_t)item.from;
        if (cost != visit->cost - 1) {
            continue;
        }
        if (item.key >= SUBGOAL_FAR || !context_expand(atlas->context, 1)) {
            return ATLAS_UNKNOWN;
        }
        if (item.node == graph->count) {
            return ATLAS_FOUND;
        }
        const Subgoal *subgoal = &graph->subgoals[item.node];
        for (uint32_t at = subgoal[0].first_link, end = subgoal[1].first_link; at < end; at++) {
            Link link = graph->links.items[at];
            offer(atlas, link.vertex, cost + link.cost, item.node);
        }
        if (visit->goal_cost) {
            offer(atlas, graph->count, cost + visit->goal_cost - 1, item.node);
        }
    }
    return atlas->context->stop ? ATLAS_UNKNOWN : ATLAS_DISCONNECTED;
}

// Where it finds a way, it adds the subgoals on it to `ends`, the last first.
static AtlasAnswer search_graph(Atlas *atlas, Place start) {
    const SubgoalGraph *graph = &atlas->graph;
    const Links *goal_links = &atlas->goal_links;
    if (!subgoals_link(atlas->context, graph, start, &atlas->start_links) ||
        !subgoals_link(atlas->context, graph, atlas->goal, &atlas->goal_links)) {
        return ATLAS_UNKNOWN;
    }
    atlas->goal_bearings = landmarks_bearings(atlas->bearings, goal_links);
    for (size_t at = 0; at < goal_links->count; at++) {
        atlas->visits[goal_links->items[at].vertex].goal_cost = goal_links->items[at].cost + 1;
    }
    AtlasAnswer answer = find_goal(atlas);
    int32_t vertex = answer == ATLAS_FOUND ? atlas->visits[graph->count].parent : NO_VERTEX;
    for (; vertex != NO_VERTEX; vertex = atlas->visits[vertex].parent) {
        Place place = subgoal_place(graph, vertex);
        cell_list_push(atlas->context, &atlas->ends, grid_cell_at(graph->grid, place));
    }
    for (size_t at = 0; at < goal_links->count; at++) {
        atlas->visits[goal_links->items[at].vertex].goal_cost = 0;
    }
    while (atlas->touched.count) {
        atlas->visits[atlas->touched.items[--atlas->touched.count]].cost = 0;
    }
    atlas->heap.count = 0;
    return answer;
}

AtlasAnswer atlas_route(Atlas *atlas, Cell start, Cell goal, Steps *steps) {
    Context *context = atlas->context;
    Place from = grid_place(&atlas->maze->grid, start);
    atlas->goal = grid_place(&atlas->maze->grid, goal);
    atlas->ends.count = 0;
    cell_list_push(context, &atlas->ends, goal);
    AtlasAnswer answer =
        is_one_leg(atlas, from, atlas->goal) ? ATLAS_FOUND : search_graph(atlas, from);
    if (answer == ATLAS_FOUND && cell_list_push(context, &atlas->ends, start) && !context->stop) {
        legs_to_steps(context, atlas->maze, &atlas->ends, steps);
    }
    return context->stop ? ATLAS_UNKNOWN : answer;
}
