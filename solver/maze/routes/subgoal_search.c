#include "solver/maze/routes/subgoal_search.h"

#include "solver/maze/routes/landmarks.h"
#include "solver/maze/search/heap.h"
#include "solver/maze/search/legs.h"

#include <stdlib.h>

enum { NO_VERTEX = -1, INCREMENT_GROWTH = 4 };

// What one query knows of a vertex.
typedef struct {
    uint32_t cost; // plus 1, so that 0 is none
    int32_t parent : 27;
    uint32_t heading : 4; // of the link from there
    bool is_beside_goal : 1;
} Label;

struct SubgoalSearch {
    Context *context;
    const Maze *maze;
    SubgoalGraph graph;
    const LandmarkDistances *distances;

    // The rest is room for a query.
    Label *labels;
    CellList touched, ends;
    // Of vertices, each with its cost. Most are never wanted, so only those whose key is below the
    // threshold go into the heap; the others wait in no order.
    Heap heap, deferred;
    uint32_t threshold, increment; // the increment is how far the threshold rises next
    Links start_links, goal_links;
    Place goal;
    LandmarkDistances goal_distances;
};

SubgoalSearch *subgoal_search_create(Context *context, const Maze *maze) {
    StepCosts costs;
    SubgoalSearch *search =
        subgoals_step_costs(maze, &costs) ? ARENA_NEW(context, SubgoalSearch, 1) : NULL;
    if (!search || !subgoals_build(context, maze, costs, &search->graph)) {
        return NULL;
    }
    size_t count = (size_t)search->graph.count;
    search->context = context;
    search->maze = maze;
    search->distances = landmarks_measure(context, &search->graph);
    search->labels = ARENA_NEW(context, Label, count);
    search->touched.items = ARENA_NEW(context, int32_t, count + 1);
    return search->distances && search->labels && search->touched.items ? search : NULL;
}

static bool is_one_leg(const SubgoalSearch *search, Place from, Place to) {
    const Grid *grid = &search->maze->grid;
    const StepOffsets *offsets = &search->graph.offsets;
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

static inline uint32_t estimate(const SubgoalSearch *search, int32_t vertex) {
    Place place = subgoal_place(&search->graph, vertex);
    int rows = abs(place.row - search->goal.row), cols = abs(place.col - search->goal.col);
    uint32_t octile =
        subgoals_cost(search->graph.costs, abs(rows - cols), rows < cols ? rows : cols);
    uint32_t bound = landmarks_bound(&search->distances[vertex], &search->goal_distances);
    return bound > octile ? bound : octile;
}

// Relaxes the links out of a vertex that costs `cost`.
static bool relax(SubgoalSearch *search, LinkRange range, uint32_t cost, int32_t parent) {
    if (!heap_reserve(search->context, &search->heap, range.count) ||
        !heap_reserve(search->context, &search->deferred, range.count)) {
        return false;
    }
    for (uint32_t at = 0; at < range.count; at++) {
        Link link = link_range_at(range, at);
        Label *label = &search->labels[link.vertex];
        uint32_t next_cost = cost + link.cost;
        if (next_cost >= label->cost - 1) {
            continue;
        }
        __builtin_prefetch(search->graph.links.items +
                           search->graph.subgoals[link.vertex].first_link);
        search->touched.items[search->touched.count] = link.vertex;
        search->touched.count += !label->cost;
        *label = (Label){next_cost + 1, parent, link.heading, label->is_beside_goal};
        uint32_t key = next_cost + estimate(search, link.vertex);
        HeapItem item = {key, link.vertex, (int32_t)next_cost};
        if (key < search->threshold) {
            heap_lift(search->heap.items, search->heap.count++, item);
        } else {
            search->deferred.items[search->deferred.count++] = item;
        }
    }
    return true;
}

static bool is_outdated(const SubgoalSearch *search, HeapItem item) {
    return (uint32_t)item.from != search->labels[item.node].cost - 1;
}

// The increments grow, so that a query makes few passes over those that wait.
static bool raise_threshold(SubgoalSearch *search) {
    Heap *deferred = &search->deferred;
    double least = SUBGOAL_FAR;
    for (size_t at = 0; at < deferred->count; at++) {
        least = deferred->items[at].key < least ? deferred->items[at].key : least;
    }
    if (least >= SUBGOAL_FAR || !heap_reserve(search->context, &search->heap, deferred->count) ||
        !context_work(search->context, deferred->count / 8)) {
        return false;
    }
    search->threshold = (uint32_t)fmin(least + search->increment, SUBGOAL_FAR);
    search->increment += search->increment / INCREMENT_GROWTH;
    size_t kept = 0;
    for (size_t at = 0; at < deferred->count; at++) {
        HeapItem item = deferred->items[at];
        if (item.key < search->threshold && !is_outdated(search, item)) {
            heap_lift(search->heap.items, search->heap.count++, item);
        }
        deferred->items[kept] = item;
        kept += item.key >= search->threshold;
    }
    deferred->count = kept;
    return true;
}

// Returns the last subgoal of a cheapest path, or NO_VERTEX.
//
// A link costs the octile distance between its ends, so from a vertex that is linked to the goal
// the estimate is exact, and its key is the cost of a whole path. No estimate is too high, so when
// the first such vertex leaves the heap, no other path can be cheaper.
static int32_t find_last_subgoal(SubgoalSearch *search) {
    const SubgoalGraph *graph = &search->graph;
    search->threshold = 0;
    search->increment = (uint32_t)graph->costs.straight;
    uint32_t count = (uint32_t)search->start_links.count;
    bool is_going =
        relax(search, (LinkRange){search->start_links.items, count, 0, count}, 0, NO_VERTEX);
    while (is_going && (search->heap.count || search->deferred.count)) {
        if (!search->heap.count) {
            is_going = raise_threshold(search);
            continue;
        }
        HeapItem item = heap_pop(&search->heap);
        if (is_outdated(search, item)) {
            continue;
        }
        if (search->labels[item.node].is_beside_goal) {
            return item.node;
        }
        LinkRange successors =
            subgoals_successors(graph, item.node, search->labels[item.node].heading);
        is_going = context_expand(search->context, 1) &&
                   relax(search, successors, (uint32_t)item.from, item.node);
    }
    return NO_VERTEX;
}

// Where it finds a way, it adds the subgoals on it to `ends`, the last first.
static RouteAnswer search_graph(SubgoalSearch *search, Place start) {
    const SubgoalGraph *graph = &search->graph;
    const Links *goal_links = &search->goal_links;
    if (!subgoals_link(search->context, graph, start, &search->start_links) ||
        !subgoals_link(search->context, graph, search->goal, &search->goal_links)) {
        return ROUTE_UNKNOWN;
    }
    search->goal_distances = landmarks_distances_of(search->distances, goal_links);
    for (size_t at = 0; at < goal_links->count; at++) {
        search->labels[goal_links->items[at].vertex].is_beside_goal = true;
    }
    int32_t vertex = find_last_subgoal(search);
    RouteAnswer answer = vertex != NO_VERTEX      ? ROUTE_FOUND
                         : search->deferred.count ? ROUTE_UNKNOWN
                                                  : ROUTE_DISCONNECTED;
    for (; vertex != NO_VERTEX; vertex = search->labels[vertex].parent) {
        Place place = subgoal_place(graph, vertex);
        cell_list_push(search->context, &search->ends, grid_cell_at(graph->grid, place));
    }
    for (size_t at = 0; at < goal_links->count; at++) {
        search->labels[goal_links->items[at].vertex].is_beside_goal = false;
    }
    while (search->touched.count) {
        search->labels[search->touched.items[--search->touched.count]].cost = 0;
    }
    search->heap.count = search->deferred.count = 0;
    return answer;
}

RouteAnswer subgoal_search_route(SubgoalSearch *search, Cell start, Cell goal, Steps *steps) {
    Context *context = search->context;
    Place from = grid_place(&search->maze->grid, start);
    search->goal = grid_place(&search->maze->grid, goal);
    search->ends.count = 0;
    cell_list_push(context, &search->ends, goal);
    RouteAnswer answer =
        is_one_leg(search, from, search->goal) ? ROUTE_FOUND : search_graph(search, from);
    if (answer == ROUTE_FOUND && cell_list_push(context, &search->ends, start) && !context->stop) {
        legs_to_steps(context, search->maze, &search->ends, steps);
    }
    return context->stop ? ROUTE_UNKNOWN : answer;
}
