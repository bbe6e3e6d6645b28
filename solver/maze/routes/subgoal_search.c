#include "solver/maze/routes/subgoal_search.h"

#include "solver/maze/routes/landmarks.h"
#include "solver/maze/search/heap.h"
#include "solver/maze/search/legs.h"

#include <stdlib.h>

enum { NO_VERTEX = -1, STRIDE_GROWTH = 4 };

// What one query knows of a vertex.
typedef struct {
    uint32_t cost; // plus 1, so that 0 is none
    int32_t parent : 27;
    uint32_t heading : 4; // of the link from there
    bool is_beside_goal : 1;
} Visit;

struct Atlas {
    Context *context;
    const Maze *maze;
    SubgoalGraph graph;
    const Bearings *bearings;

    // The rest is room for a query.
    Visit *visits;
    CellList touched, ends;
    // Of vertices, each with its cost. Most are never wanted, so only those whose key is below the
    // horizon go into the heap; the others wait in no order.
    Heap heap, waiting;
    uint32_t horizon, stride; // the stride is how far the horizon moves next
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
    size_t count = (size_t)atlas->graph.count;
    atlas->context = context;
    atlas->maze = maze;
    atlas->bearings = landmarks_measure(context, &atlas->graph);
    atlas->visits = ARENA_NEW(context, Visit, count);
    atlas->touched.items = ARENA_NEW(context, int32_t, count + 1);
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

static inline uint32_t estimate(const Atlas *atlas, int32_t vertex) {
    Place place = subgoal_place(&atlas->graph, vertex);
    int rows = abs(place.row - atlas->goal.row), cols = abs(place.col - atlas->goal.col);
    uint32_t unwalled =
        subgoals_cost(atlas->graph.costs, abs(rows - cols), rows < cols ? rows : cols);
    uint32_t bound = landmarks_bound(&atlas->bearings[vertex], &atlas->goal_bearings);
    return bound > unwalled ? bound : unwalled;
}

// Offers the vertices that these links lead to from one that costs `cost`.
static bool offer(Atlas *atlas, Fan fan, uint32_t cost, int32_t parent) {
    if (!heap_reserve(atlas->context, &atlas->heap, fan.count) ||
        !heap_reserve(atlas->context, &atlas->waiting, fan.count)) {
        return false;
    }
    for (uint32_t at = 0; at < fan.count; at++) {
        Link link = fan_link(fan, at);
        Visit *visit = &atlas->visits[link.vertex];
        uint32_t next_cost = cost + link.cost;
        if (next_cost >= visit->cost - 1) {
            continue;
        }
        __builtin_prefetch(atlas->graph.links.items +
                           atlas->graph.subgoals[link.vertex].first_link);
        atlas->touched.items[atlas->touched.count] = link.vertex;
        atlas->touched.count += !visit->cost;
        *visit = (Visit){next_cost + 1, parent, link.heading, visit->is_beside_goal};
        uint32_t key = next_cost + estimate(atlas, link.vertex);
        HeapItem item = {key, link.vertex, (int32_t)next_cost};
        if (key < atlas->horizon) {
            heap_lift(atlas->heap.items, atlas->heap.count++, item);
        } else {
            atlas->waiting.items[atlas->waiting.count++] = item;
        }
    }
    return true;
}

static bool is_outdated(const Atlas *atlas, HeapItem item) {
    return (uint32_t)item.from != atlas->visits[item.node].cost - 1;
}

// The strides grow, so that a query makes few passes over those that wait.
static bool move_horizon(Atlas *atlas) {
    Heap *waiting = &atlas->waiting;
    double least = SUBGOAL_FAR;
    for (size_t at = 0; at < waiting->count; at++) {
        least = waiting->items[at].key < least ? waiting->items[at].key : least;
    }
    if (least >= SUBGOAL_FAR || !heap_reserve(atlas->context, &atlas->heap, waiting->count) ||
        !context_work(atlas->context, waiting->count / 8)) {
        return false;
    }
    atlas->horizon = (uint32_t)fmin(least + atlas->stride, SUBGOAL_FAR);
    atlas->stride += atlas->stride / STRIDE_GROWTH;
    size_t kept = 0;
    for (size_t at = 0; at < waiting->count; at++) {
        HeapItem item = waiting->items[at];
        if (item.key < atlas->horizon && !is_outdated(atlas, item)) {
            heap_lift(atlas->heap.items, atlas->heap.count++, item);
        }
        waiting->items[kept] = item;
        kept += item.key >= atlas->horizon;
    }
    waiting->count = kept;
    return true;
}

// Returns the last subgoal of a cheapest path, or NO_VERTEX.
//
// From a vertex that is linked to the goal, the estimate is exact. So the first such to leave the
// heap is on a cheapest path.
static int32_t find_last_subgoal(Atlas *atlas) {
    const SubgoalGraph *graph = &atlas->graph;
    atlas->horizon = 0;
    atlas->stride = (uint32_t)graph->costs.straight;
    uint32_t count = (uint32_t)atlas->start_links.count;
    bool is_going = offer(atlas, (Fan){atlas->start_links.items, count, 0, count}, 0, NO_VERTEX);
    while (is_going && (atlas->heap.count || atlas->waiting.count)) {
        if (!atlas->heap.count) {
            is_going = move_horizon(atlas);
            continue;
        }
        HeapItem item = heap_pop(&atlas->heap);
        if (is_outdated(atlas, item)) {
            continue;
        }
        if (atlas->visits[item.node].is_beside_goal) {
            return item.node;
        }
        Fan onward = subgoals_onward(graph, item.node, atlas->visits[item.node].heading);
        is_going = context_expand(atlas->context, 1) &&
                   offer(atlas, onward, (uint32_t)item.from, item.node);
    }
    return NO_VERTEX;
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
        atlas->visits[goal_links->items[at].vertex].is_beside_goal = true;
    }
    int32_t vertex = find_last_subgoal(atlas);
    AtlasAnswer answer = vertex != NO_VERTEX    ? ATLAS_FOUND
                         : atlas->waiting.count ? ATLAS_UNKNOWN
                                                : ATLAS_DISCONNECTED;
    for (; vertex != NO_VERTEX; vertex = atlas->visits[vertex].parent) {
        Place place = subgoal_place(graph, vertex);
        cell_list_push(atlas->context, &atlas->ends, grid_cell_at(graph->grid, place));
    }
    for (size_t at = 0; at < goal_links->count; at++) {
        atlas->visits[goal_links->items[at].vertex].is_beside_goal = false;
    }
    while (atlas->touched.count) {
        atlas->visits[atlas->touched.items[--atlas->touched.count]].cost = 0;
    }
    atlas->heap.count = atlas->waiting.count = 0;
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
