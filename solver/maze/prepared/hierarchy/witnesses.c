#include "solver/maze/prepared/hierarchy/witnesses.h"

#include "solver/maze/always_inline.h"

// Numbers the neighbours of the near vertices from `first` to `end`, where they have no number.
static bool add_ring(WitnessSearch *search, const RemainingGraph *graph, size_t first, size_t end) {
    CellList *near = &search->near;
    for (size_t at = first; at < end; at++) {
        uint32_t count = graph->vertices[near->items[at]].count;
        if (!cell_list_reserve(graph->context, near, count)) {
            return false;
        }
        const GraphArc *arc = remaining_arcs(graph, near->items[at]);
        int32_t *items = near->items, size = (int32_t)near->count, removed = items[0];
        for (; count; count--, arc++) {
            int32_t number = search->numbers[arc->head];
            bool is_new = !number & (arc->head != removed);
            search->numbers[arc->head] = number + is_new * size;
            items[size] = arc->head;
            size += is_new;
        }
        near->count = (size_t)size;
    }
    return true;
}

// Lists the arcs among the near vertices, for those below `end`.
static bool list_arcs(WitnessSearch *search, RemainingGraph *graph, size_t end) {
    search->arcs.count = 0;
    if (!cell_list_reserve(graph->context, &search->first_arc, end + 1) ||
        !ARRAY_RESERVE(graph->context, &search->costs, search->near.count)) {
        return false;
    }
    search->first_arc.items[1] = 0;
    size_t scanned = 0;
    for (size_t at = 1; at < end; at++) {
        uint32_t count = graph->vertices[search->near.items[at]].count;
        if (!ARRAY_RESERVE(graph->context, &search->arcs, count)) {
            return false;
        }
        const GraphArc *arc = remaining_arcs(graph, search->near.items[at]);
        NearArc *kept = search->arcs.items + search->arcs.count;
        for (scanned += count; count; count--, arc++) {
            int32_t head = search->numbers[arc->head];
            *kept = (NearArc){head, (int32_t)arc->cost};
            kept += head != 0;
        }
        search->arcs.count = (size_t)(kept - search->arcs.items);
        search->first_arc.items[at + 1] = (int32_t)search->arcs.count;
    }
    return remaining_spend(graph, 2 * scanned + 32 * end);
}

// No cost passes HIERARCHY_FAR, so no sum overflows.
ALWAYS_INLINE void relax_as(WitnessSearch *search, size_t first, size_t end) {
    SourceCosts *costs = search->costs.items;
    const NearArc *arc = search->arcs.items + search->first_arc.items[first];
    for (size_t at = first; at < end; at++) {
        SourceCosts least = costs[at];
        for (; arc < search->arcs.items + search->first_arc.items[at + 1]; arc++) {
#pragma GCC unroll 1 // a loop that is kept is vectorised
            for (int source = 0; source < SOURCES_AT_ONCE; source++) {
                int32_t cost = costs[arc->head].from[source] + arc->cost;
                least.from[source] = cost < least.from[source] ? cost : least.from[source];
            }
        }
        costs[at] = least;
    }
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static void relax_with_avx2(WitnessSearch *search, size_t first,
                                                            size_t end) {
    relax_as(search, first, end);
}
#endif

// Lowers the costs of the near vertices from `first` to `end` by their arcs.
static bool relax(WitnessSearch *search, RemainingGraph *graph, size_t first, size_t end) {
    const int32_t *first_arc = search->first_arc.items;
    if (!remaining_spend(graph, (size_t)(first_arc[end] - first_arc[first]) + 8 * (end - first))) {
        return false;
    }
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        relax_with_avx2(search, first, end);
        return true;
    }
#endif
    relax_as(search, first, end);
    return true;
}

// From the neighbours numbered `first` to `end`, as far as their own arcs lead.
static void start_from(WitnessSearch *search, size_t first, size_t end) {
    SourceCosts *costs = search->costs.items;
    for (size_t at = 0; at < search->near.count; at++) {
        for (int source = 0; source < SOURCES_AT_ONCE; source++) {
            costs[at].from[source] = HIERARCHY_FAR;
        }
    }
    const int32_t *first_arc = search->first_arc.items;
    for (size_t source = first; source < end; source++) {
        costs[source].from[source - first] = 0;
        for (int32_t at = first_arc[source]; at < first_arc[source + 1]; at++) {
            NearArc arc = search->arcs.items[at];
            costs[arc.head].from[source - first] = arc.cost;
        }
    }
}

// Each pair is taken once, from the neighbour with the greater number.
static bool add_shortcuts(WitnessSearch *search, const RemainingGraph *graph, size_t first,
                          size_t end) {
    GraphEdges *shortcuts = &search->shortcuts;
    if (!ARRAY_RESERVE(graph->context, shortcuts, (end - first) * end)) {
        return false;
    }
    const GraphArc *arcs = remaining_arcs(graph, search->near.items[0]);
    GraphEdge *kept = shortcuts->items + shortcuts->count;
    for (size_t source = first; source < end; source++) {
        GraphArc in = arcs[source - 1];
        for (size_t target = 1; target < source; target++) {
            GraphArc out = arcs[target - 1];
            *kept = (GraphEdge){in.head, out.head, in.cost + out.cost};
            kept += (uint32_t)search->costs.items[target].from[source - first] > in.cost + out.cost;
        }
    }
    shortcuts->count = (size_t)(kept - shortcuts->items);
    return true;
}

static bool search_near(WitnessSearch *search, RemainingGraph *graph, bool is_thorough) {
    size_t inner = graph->vertices[search->near.items[0]].count + 1;
    if (!add_ring(search, graph, 0, 1) || !add_ring(search, graph, 1, inner) ||
        !list_arcs(search, graph, is_thorough ? search->near.count : inner)) {
        return false;
    }
    for (size_t first = 2; first < inner; first += SOURCES_AT_ONCE) {
        size_t end = first + SOURCES_AT_ONCE < inner ? first + SOURCES_AT_ONCE : inner;
        start_from(search, first, end);
        if ((is_thorough && !relax(search, graph, 1, search->near.count)) ||
            !relax(search, graph, 1, end - 1) || !add_shortcuts(search, graph, first, end)) {
            return false;
        }
    }
    return true;
}

bool witnesses_find_shortcuts(WitnessSearch *search, RemainingGraph *graph, int32_t vertex,
                              bool is_thorough) {
    search->shortcuts.count = 0;
    if (graph->vertices[vertex].count < 2) {
        return remaining_spend(graph, 1);
    }
    bool is_done = cell_list_push(graph->context, &search->near, vertex) &&
                   search_near(search, graph, is_thorough);
    while (search->near.count) {
        search->numbers[search->near.items[--search->near.count]] = 0;
    }
    return is_done;
}
