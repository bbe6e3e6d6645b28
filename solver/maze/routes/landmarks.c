#include "solver/maze/routes/landmarks.h"

#include "solver/grid/cell_list.h"

typedef struct {
    Link link;
    int32_t next; // in the same bucket
} Entry;

// Dijkstra's algorithm with buckets for a heap (Dial, 1969; Dinitz, 1978). A bucket is one straight
// step wide and no link is shorter, so the vertices in it cannot improve one another.
typedef struct {
    Context *context;
    const SubgoalGraph *graph;
    uint32_t *costs;  // by vertex
    CellList reached; // in order of cost, near enough
    int32_t *buckets; // a ring; each is the index of an entry, or 0
    size_t ring_mask;
    Entry *entries; // from 1; a vertex enters once for each link at most
    int32_t entry_count;
} BucketDijkstra;

// `link` has the whole cost from the source.
static void relax(BucketDijkstra *dijkstra, Link link) {
    int32_t *bucket =
        &dijkstra
             ->buckets[link.cost / (uint32_t)dijkstra->graph->costs.straight & dijkstra->ring_mask];
    __builtin_prefetch(dijkstra->graph->links.items +
                       dijkstra->graph->subgoals[link.vertex].first_link);
    dijkstra->costs[link.vertex] = link.cost;
    dijkstra->entries[++dijkstra->entry_count] = (Entry){link, *bucket};
    *bucket = dijkstra->entry_count;
}

static void settle(BucketDijkstra *dijkstra, Link settled) {
    LinkRange range = subgoals_successors(dijkstra->graph, settled.vertex, settled.heading);
    dijkstra->reached.items[dijkstra->reached.count++] = settled.vertex;
    for (uint32_t at = 0; at < range.count; at++) {
        Link link = link_range_at(range, at);
        link.cost += settled.cost;
        if (link.cost < dijkstra->costs[link.vertex]) {
            relax(dijkstra, link);
        }
    }
}

static size_t search_from(void *graph, int32_t source, int32_t *farthest) {
    BucketDijkstra *dijkstra = graph;
    dijkstra->reached.count = 0;
    dijkstra->entry_count = 0;
    relax(dijkstra, (Link){source, NO_HEADING, 0});
    int32_t taken = 0;
    for (size_t turn = 0; taken < dijkstra->entry_count; turn++) {
        int32_t *bucket = &dijkstra->buckets[turn & dijkstra->ring_mask], before = taken;
        for (int32_t at = *bucket; at; at = dijkstra->entries[at].next, taken++) {
            Link link = dijkstra->entries[at].link;
            if (link.cost == dijkstra->costs[link.vertex]) {
                settle(dijkstra, link);
            }
        }
        *bucket = 0;
        if (!context_work(dijkstra->context, (uint64_t)(taken - before) + (turn % 16 == 0))) {
            return 0;
        }
    }
    *farthest = dijkstra->reached.items[dijkstra->reached.count - 1];
    return dijkstra->reached.count;
}

static void reset_costs(LandmarkGraph graph) {
    for (int32_t vertex = 0; vertex < graph.count; vertex++) {
        graph.costs[vertex] = SUBGOAL_FAR;
    }
}

// A vertex at the edge of the largest connected component, where most queries will fall.
static int32_t choose_first_landmark(Context *context, LandmarkGraph graph) {
    int32_t first = 0, farthest = 0;
    size_t largest = 0, left = (size_t)graph.count;
    reset_costs(graph);
    for (int32_t vertex = 0; vertex < graph.count && left > largest && !context->stop; vertex++) {
        if (graph.costs[vertex] != SUBGOAL_FAR) {
            continue;
        }
        size_t size = graph.search_from(graph.graph, vertex, &farthest);
        left -= size < left ? size : left;
        if (size > largest) {
            largest = size;
            first = farthest;
        }
    }
    return first;
}

// Notes the costs from a landmark, and returns the vertex farthest from all landmarks so far.
static int32_t record_costs(Context *context, LandmarkGraph graph, int landmark,
                            LandmarkDistances *distances) {
    int32_t farthest = 0, most = -1;
    for (int32_t vertex = 0; vertex < graph.count && context_work(context, vertex % 4 == 0);
         vertex++) {
        int32_t *from = distances[vertex].from;
        int32_t least = from[landmark] = (int32_t)graph.costs[vertex];
        for (int at = 0; at < landmark; at++) {
            least = from[at] < least ? from[at] : least;
        }
        if (least > most && least < SUBGOAL_FAR) {
            most = least;
            farthest = vertex;
        }
    }
    return farthest;
}

bool landmarks_choose(Context *context, LandmarkGraph graph, LandmarkDistances *by_vertex) {
    int32_t vertex = choose_first_landmark(context, graph), farthest = 0;
    for (int landmark = 0; graph.count && landmark < LANDMARK_COUNT && !context->stop; landmark++) {
        reset_costs(graph);
        graph.search_from(graph.graph, vertex, &farthest);
        vertex = record_costs(context, graph, landmark, by_vertex);
    }
    return !context->stop;
}

// The ring must be longer than any link.
static size_t ring_size(const SubgoalGraph *graph) {
    uint32_t longest = 0;
    for (size_t at = 0; at < graph->links.count; at++) {
        longest = graph->links.items[at].cost > longest ? graph->links.items[at].cost : longest;
    }
    size_t size = 2;
    while (size < longest / (uint32_t)graph->costs.straight + 2) {
        size *= 2;
    }
    return size;
}

LandmarkDistances *landmarks_measure(Context *context, const SubgoalGraph *graph) {
    size_t count = (size_t)graph->count, ring = ring_size(graph);
    LandmarkDistances *distances = ARENA_NEW(context, LandmarkDistances, count);
    ArenaMark mark = arena_mark(context);
    BucketDijkstra dijkstra = {.context = context,
                               .graph = graph,
                               .costs = ARENA_NEW(context, uint32_t, count),
                               .reached.items = ARENA_NEW(context, int32_t, count),
                               .buckets = ARENA_NEW(context, int32_t, ring),
                               .ring_mask = ring - 1,
                               .entries = ARENA_NEW(context, Entry, graph->links.count + 2)};
    if (!distances || !dijkstra.costs || !dijkstra.reached.items || !dijkstra.buckets ||
        !dijkstra.entries) {
        return NULL;
    }
    landmarks_choose(context, (LandmarkGraph){graph->count, dijkstra.costs, search_from, &dijkstra},
                     distances);
    arena_release(context, mark);
    return context->stop ? NULL : distances;
}

LandmarkDistances landmarks_distances_of(const LandmarkDistances *by_vertex, const Links *links) {
    LandmarkDistances distances;
    for (int landmark = 0; landmark < LANDMARK_COUNT; landmark++) {
        uint32_t least = SUBGOAL_FAR;
        for (size_t at = 0; at < links->count; at++) {
            Link link = links->items[at];
            uint32_t cost = (uint32_t)by_vertex[link.vertex].from[landmark] + link.cost;
            least = cost < least ? cost : least;
        }
        distances.from[landmark] = (int32_t)least;
    }
    return distances;
}
