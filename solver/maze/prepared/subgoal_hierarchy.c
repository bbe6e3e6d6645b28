#include "solver/maze/prepared/subgoal_hierarchy.h"

#include "solver/maze/search/legs.h"

// The arcs that contraction may scan, so that 512 × 512 cells take under two seconds.
enum { WORK_PER_CELL = 2800, LEAST_WORK = 1 << 25 };

static bool add_leg(Context *context, const Maze *maze, Cell from, Cell to, Steps *steps) {
    return legs_to_steps(context, maze, &(CellList){.items = (Cell[]){to, from}, .count = 2},
                         steps);
}

// The steps that undo `from`, eight at a time. A step within a level is reversed by one bit.
static void copy_backward(uint8_t *restrict to, const uint8_t *restrict from, size_t count) {
    size_t at = 0;
    for (uint64_t word; at + sizeof word <= count; at += sizeof word) {
        memcpy(&word, from + count - at - sizeof word, sizeof word);
        word = __builtin_bswap64(word) ^ STEP_L * UINT64_C(0x0101010101010101);
        memcpy(to + at, &word, sizeof word);
    }
    for (; at < count; at++) {
        to[at] = from[count - 1 - at] ^ STEP_L;
    }
}

static bool add_unpacked(Context *context, const SubgoalHierarchy *index, size_t arc, bool is_up,
                         Steps *steps) {
    const uint8_t *restrict stored = index->steps + index->first_step[arc];
    size_t count = index->first_step[arc + 1] - index->first_step[arc];
    uint8_t *restrict room = steps_extend(context, steps, count);
    if (room && is_up) {
        memcpy(room, stored, count);
    } else if (room) {
        copy_backward(room, stored, count);
    }
    return room != NULL;
}

// Adds the steps along `path`, from its last vertex to its first, and uses it up as a stack.
static bool unpack(Context *context, const Maze *maze, const SubgoalHierarchy *index,
                   CellList *path, Steps *steps) {
    for (size_t at = 0; at < path->count; at++) {
        uint32_t first = index->hierarchy.first_arc[path->items[at]];
        __builtin_prefetch(index->hierarchy.arcs + first);
        if (first < index->unpacked_count) {
            __builtin_prefetch(index->first_step + first);
        }
    }
    int32_t vertex = path->items[--path->count];
    while (path->count) {
        int32_t next = path->items[path->count - 1];
        const GraphArc *arc = hierarchy_arc(&index->hierarchy, vertex, next);
        size_t at = (size_t)(arc - index->hierarchy.arcs);
        bool is_unpacked = at < index->unpacked_count;
        if (!is_unpacked && arc->middle != NO_VERTEX) {
            if (!cell_list_push(context, path, arc->middle)) {
                return false;
            }
            continue;
        }
        if (!(is_unpacked
                  ? add_unpacked(context, index, at, next < vertex, steps)
                  : add_leg(context, maze, index->cells[vertex], index->cells[next], steps)) ||
            !context_work(context, 2)) {
            return false;
        }
        vertex = path->items[--path->count];
    }
    return true;
}

static int32_t find_root(int32_t *parents, int32_t vertex) {
    for (; parents[vertex] != vertex; vertex = parents[vertex]) {
        parents[vertex] = parents[parents[vertex]];
    }
    return vertex;
}

// Links come in pairs, one each way. `parents` becomes a union-find forest of the components.
static bool list_edges(Context *context, const SubgoalGraph *graph, GraphEdges *edges,
                       int32_t *parents) {
    for (int32_t vertex = 0; vertex < graph->count; vertex++) {
        LinkRange range = subgoals_successors(graph, vertex, NO_HEADING);
        parents[vertex] = vertex;
        if (!ARRAY_RESERVE(context, edges, range.count) ||
            !context_work(context, 1 + range.count)) {
            return false;
        }
        for (uint32_t at = 0; at < range.count; at++) {
            Link link = link_range_at(range, at);
            if (link.vertex < vertex) {
                edges->items[edges->count++] = (GraphEdge){vertex, link.vertex, link.cost};
                parents[find_root(parents, link.vertex)] = vertex;
            }
        }
    }
    return true;
}

static bool contract_subgoals(Context *context, SubgoalGraph *graph, SubgoalHierarchy *index) {
    size_t count = (size_t)graph->count;
    int32_t *numbers = ARENA_NEW(context, int32_t, count);
    int32_t *parents = ARENA_NEW(context, int32_t, count);
    index->cells = ARENA_NEW(context, Cell, count);
    index->components = ARENA_NEW(context, int32_t, count);
    GraphEdges edges = {0};
    uint64_t most_work = LEAST_WORK + (uint64_t)graph->grid->size * WORK_PER_CELL;
    if (!numbers || !parents || !index->cells || !index->components ||
        !list_edges(context, graph, &edges, parents) ||
        !hierarchy_build(context, graph->count, &edges, most_work, &index->hierarchy, numbers)) {
        return false;
    }
    for (int32_t vertex = 0; vertex < graph->count && context_work(context, 2); vertex++) {
        Cell cell = grid_cell_at(graph->grid, subgoal_place(graph, vertex));
        graph->vertices[cell] = numbers[vertex];
        index->cells[numbers[vertex]] = cell;
        index->components[numbers[vertex]] = find_root(parents, vertex);
    }
    ARRAY_FREE(context, &edges);
    ARRAY_FREE(context, &graph->links);
    index->vertices = graph->vertices;
    return !context->stop;
}

static bool unpack_top_arcs(Context *context, const Maze *maze, size_t most_bytes,
                            SubgoalHierarchy *index) {
    const Hierarchy *hierarchy = &index->hierarchy;
    uint32_t *first = ARENA_NEW(context, uint32_t, hierarchy->first_arc[hierarchy->count] + 1);
    Steps steps = {0};
    CellList path = {0};
    if (!first || !cell_list_reserve(context, &path, 2)) {
        return false;
    }
    uint32_t arc = 0;
    for (int32_t tail = 0; tail < hierarchy->count; tail++) {
        for (;
             arc < hierarchy->first_arc[tail + 1] && steps.count + arc * sizeof *first < most_bytes;
             arc++) {
            path.items[path.count++] = hierarchy->arcs[arc].head;
            path.items[path.count++] = tail;
            if (!unpack(context, maze, index, &path, &steps)) {
                return false;
            }
            first[arc + 1] = (uint32_t)steps.count;
        }
    }
    index->unpacked_count = arc;
    index->first_step = first;
    index->steps = steps.items;
    return true;
}

static size_t bytes_left(const Maze *maze, SubgoalHierarchy *index, size_t most_bytes) {
    Packing packing = {0};
    subgoal_hierarchy_pack(&packing, &maze->grid, index);
    return packing.size < most_bytes ? most_bytes - packing.size : 0;
}

bool subgoal_hierarchy_build(Context *context, const Maze *maze, size_t most_bytes,
                             SubgoalHierarchy *index) {
    const size_t most_unpacked = (size_t)1 << 26;
    SubgoalGraph graph;
    *index = (SubgoalHierarchy){0};
    if (!subgoals_step_costs(maze, &index->costs) ||
        !subgoals_build(context, maze, index->costs, &graph) ||
        !contract_subgoals(context, &graph, index) ||
        !jump_stops_build(context, &maze->grid, &index->stops)) {
        return false;
    }
    size_t left = bytes_left(maze, index, most_bytes);
    if (!left || !hub_labels_build(context, &index->hierarchy, left / 4 * 3, &index->labels)) {
        return false;
    }
    left = bytes_left(maze, index, most_bytes);
    return unpack_top_arcs(context, maze, left < most_unpacked ? left : most_unpacked, index);
}

void subgoal_hierarchy_pack(Packing *packing, const Grid *grid, SubgoalHierarchy *index) {
    Hierarchy *hierarchy = &index->hierarchy;
    HubLabels *labels = &index->labels;
    jump_stops_pack(packing, grid, &index->stops);
    PACK(packing, index->vertices, grid->size);
    PACK(packing, index->cells, hierarchy->count);
    PACK(packing, index->components, hierarchy->count);
    PACK(packing, hierarchy->first_arc, hierarchy->count + 1);
    PACK(packing, hierarchy->arcs, hierarchy->first_arc[hierarchy->count]);
    PACK(packing, labels->first_entry, labels->count + 1);
    PACK(packing, labels->entries, labels->count ? labels->first_entry[labels->count] : 0);
    PACK(packing, index->first_step, index->unpacked_count + 1);
    PACK(packing, index->steps, index->steps ? index->first_step[index->unpacked_count] : 0);
}

bool subgoal_query_init(Context *context, const Maze *maze, const SubgoalHierarchy *index,
                        SubgoalQuery *query) {
    *query = (SubgoalQuery){.index = index, .maze = maze};
    return hierarchy_query_init(context, &index->hierarchy, &index->labels, &query->query);
}

static uint32_t leg_cost(const SubgoalHierarchy *index, Leg leg) {
    return subgoals_cost(index->costs, leg.straights, leg.diagonals);
}

static bool link_end(SubgoalQuery *query, int side, Place place) {
    Context *context = query->query.context;
    const SubgoalHierarchy *index = query->index;
    JumpPoints *jumps = &query->jumps[side];
    Terminals *end = &query->ends[side];
    end->count = 0;
    if (!jump_points_find(context, &query->maze->grid, &index->stops, place, jumps) ||
        !ARRAY_RESERVE(context, end, jumps->points.count)) {
        return false;
    }
    for (size_t at = 0; at < jumps->points.count; at++) {
        JumpPoint point = jumps->points.items[at];
        Cell cell = grid_cell(&query->maze->grid, point.row, point.col);
        end->items[end->count++] = (Terminal){
            index->vertices[cell], subgoals_cost(index->costs, point.straights, point.diagonals)};
    }
    return true;
}

// The cheapest way by one of the start's jump points that the goal's scans pass over.
static Terminal find_single_turn(const SubgoalQuery *query) {
    Terminal best = {NO_VERTEX, HIERARCHY_FAR};
    for (size_t at = 0; at < query->ends[0].count; at++) {
        JumpPoint point = query->jumps[0].points.items[at];
        Leg leg = leg_between(query->jumps[1].from, (Place){0, point.row, point.col});
        if (jump_points_pass(&query->index->stops, &query->jumps[1], leg)) {
            uint32_t cost = query->ends[0].items[at].cost + leg_cost(query->index, leg);
            best = cost < best.cost ? (Terminal){query->ends[0].items[at].vertex, cost} : best;
        }
    }
    return best;
}

// Where no way was found: whether there may be one that costs HIERARCHY_FAR or more.
static bool may_be_far(const SubgoalQuery *query) {
    const Terminals *ends = query->ends;
    const int32_t *components = query->index->components;
    const Grid *grid = &query->maze->grid;
    if (ends[0].count && ends[1].count) {
        return components[ends[0].items[0].vertex] == components[ends[1].items[0].vertex];
    }
    // Without jump points at both ends, a way has two legs at most.
    return subgoals_cost(query->index->costs, 0, 2 * ((int64_t)grid->rows + grid->cols)) ==
           SUBGOAL_FAR;
}

// Adds the steps from `to` to `from` of the leg that leads the other way.
static bool add_leg_backward(Context *context, const Maze *maze, Cell from, Cell to, Steps *steps) {
    size_t first = steps->count;
    if (!add_leg(context, maze, from, to, steps)) {
        return false;
    }
    Steps added = {steps->items + first, steps->count - first, 0};
    steps_reverse_order(&added);
    for (size_t at = 0; at < added.count; at++) {
        added.items[at] ^= STEP_L;
    }
    return true;
}

// Jump point search shows that a cheapest path from one cell to another either lies on the first
// one's scans, or passes one of the jump points that they find, which are subgoals. Apply that to
// the start and the goal, and then to the goal and that jump point: three cases.
RouteAnswer subgoal_query_route(SubgoalQuery *query, Cell start, Cell goal, Steps *steps) {
    Context *context = query->query.context;
    const SubgoalHierarchy *index = query->index;
    const Maze *maze = query->maze;
    Place from = grid_place(&maze->grid, start), to = grid_place(&maze->grid, goal);
    if (!link_end(query, 0, from)) {
        return ROUTE_UNKNOWN;
    }
    if (jump_points_pass(&index->stops, &query->jumps[0], leg_between(from, to))) {
        return add_leg(context, maze, start, goal, steps) ? ROUTE_FOUND : ROUTE_UNKNOWN;
    }
    if (!link_end(query, 1, to)) {
        return ROUTE_UNKNOWN;
    }
    const Terminals *ends = query->ends;
    CellList *path = &query->query.path;
    Terminal turn = find_single_turn(query);
    if (!hierarchy_query(&query->query, ends, turn.cost)) {
        path->count = 0;
        if (context->stop || turn.vertex == NO_VERTEX ||
            !cell_list_push(context, path, turn.vertex)) {
            return context->stop || may_be_far(query) ? ROUTE_UNKNOWN : ROUTE_DISCONNECTED;
        }
    }
    Cell first = index->cells[path->items[path->count - 1]], last = index->cells[path->items[0]];
    return add_leg(context, maze, start, first, steps) &&
                   unpack(context, maze, index, path, steps) &&
                   add_leg_backward(context, maze, goal, last, steps)
               ? ROUTE_FOUND
               : ROUTE_UNKNOWN;
}
