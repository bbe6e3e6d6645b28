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
} Survey;

// `link` has the whole cost from the source.
static void offer(Survey *survey, Link link) {
    int32_t *bucket =
        &survey->buckets[link.cost / (uint32_t)survey->graph->costs.straight & survey->ring_mask];
    __builtin_prefetch(survey->graph->links.items +
                       survey->graph->subgoals[link.vertex].first_link);
    survey->costs[link.vertex] = link.cost;
    survey->entries[++survey->entry_count] = (Entry){link, *bucket};
    *bucket = survey->entry_count;
}

static void settle(Survey *survey, Link settled) {
    Fan fan = subgoals_onward(survey->graph, settled.vertex, settled.heading);
    survey->reached.items[survey->reached.count++] = settled.vertex;
    for (uint32_t at = 0; at < fan.count; at++) {
        Link link = fan_link(fan, at);
        link.cost += settled.cost;
        if (link.cost < survey->costs[link.vertex]) {
            offer(survey, link);
        }
    }
}

// Lowers `costs` to those from `source`.
static bool spread(Survey *survey, int32_t source) {
    survey->reached.count = 0;
    survey->entry_count = 0;
    offer(survey, (Link){source, NO_HEADING, 0});
    int32_t taken = 0;
    for (size_t turn = 0; taken < survey->entry_count; turn++) {
        int32_t *bucket = &survey->buckets[turn & survey->ring_mask], before = taken;
        for (int32_t at = *bucket; at; at = survey->entries[at].next, taken++) {
            Link link = survey->entries[at].link;
            if (link.cost == survey->costs[link.vertex]) {
                settle(survey, link);
            }
        }
        *bucket = 0;
        if (!context_work(survey->context, (uint64_t)(taken - before) + (turn % 16 == 0))) {
            return false;
        }
    }
    return true;
}

static void forget_costs(Survey *survey) {
    for (int32_t vertex = 0; vertex < survey->graph->count; vertex++) {
        survey->costs[vertex] = SUBGOAL_FAR;
    }
}

// A vertex at the edge of the largest connected part, where most queries will fall.
static int32_t find_outpost(Survey *survey) {
    int32_t outpost = 0;
    size_t largest = 0, left = (size_t)survey->graph->count;
    forget_costs(survey);
    for (int32_t vertex = 0; vertex < survey->graph->count && left > largest; vertex++) {
        if (survey->costs[vertex] != SUBGOAL_FAR) {
            continue;
        }
        if (!spread(survey, vertex)) {
            break;
        }
        size_t size = survey->reached.count;
        left -= size < left ? size : left;
        if (size > largest) {
            largest = size;
            outpost = survey->reached.items[size - 1];
        }
    }
    return outpost;
}

// Notes the costs from a landmark, and returns the vertex farthest from all landmarks so far.
static int32_t note_costs(const Survey *survey, int landmark, Bearings *bearings) {
    int32_t farthest = 0, most = -1;
    for (int32_t vertex = 0; vertex < survey->graph->count; vertex++) {
        int32_t *from = bearings[vertex].from;
        int32_t least = from[landmark] = (int32_t)survey->costs[vertex];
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

Bearings *landmarks_measure(Context *context, const SubgoalGraph *graph) {
    size_t count = (size_t)graph->count, ring = ring_size(graph);
    Bearings *bearings = ARENA_NEW(context, Bearings, count);
    ArenaMark mark = arena_mark(context);
    Survey survey = {.context = context,
                     .graph = graph,
                     .costs = ARENA_NEW(context, uint32_t, count),
                     .reached.items = ARENA_NEW(context, int32_t, count),
                     .buckets = ARENA_NEW(context, int32_t, ring),
                     .ring_mask = ring - 1,
                     .entries = ARENA_NEW(context, Entry, graph->links.count + 2)};
    if (!bearings || !survey.costs || !survey.reached.items || !survey.buckets || !survey.entries) {
        return NULL;
    }
    int32_t vertex = find_outpost(&survey);
    for (int landmark = 0; count && landmark < LANDMARK_COUNT && !context->stop; landmark++) {
        forget_costs(&survey);
        spread(&survey, vertex);
        vertex = note_costs(&survey, landmark, bearings);
    }
    arena_release(context, mark);
    return context->stop ? NULL : bearings;
}

Bearings landmarks_bearings(const Bearings *by_vertex, const Links *links) {
    Bearings bearings;
    for (int landmark = 0; landmark < LANDMARK_COUNT; landmark++) {
        uint32_t least = SUBGOAL_FAR;
        for (size_t at = 0; at < links->count; at++) {
            Link link = links->items[at];
            uint32_t cost = (uint32_t)by_vertex[link.vertex].from[landmark] + link.cost;
            least = cost < least ? cost : least;
        }
        bearings.from[landmark] = (int32_t)least;
    }
    return bearings;
}
