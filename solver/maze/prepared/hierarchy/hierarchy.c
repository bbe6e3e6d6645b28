#include "solver/maze/prepared/hierarchy/hierarchy.h"

#include "solver/maze/prepared/hierarchy/witnesses.h"
#include "solver/maze/search/heap.h"

#include <math.h>

// A priority is the shortcuts added for each arc removed, plus these shares. Any order is right;
// these gave the smallest searches on game maps and on random ones.
static const double DEPTH_WEIGHT = 0.1, DEGREE_WEIGHT = 0.15, MOST_WEIGHED_DEGREE = 24;

// How much worse than the next a vertex's priority may have become, and the vertex still go.
static const double SLACK = 0.3;

// Adds the arc, or makes the one that is there cheaper.
static bool put_arc(RemainingGraph *graph, int32_t tail, GraphArc arc) {
    Adjacency *list = &graph->vertices[tail];
    GraphArc *arcs = remaining_arcs(graph, tail);
    for (uint32_t at = 0; at < list->count; at++) {
        if (arcs[at].head == arc.head) {
            arcs[at] = arc.cost < arcs[at].cost ? arc : arcs[at];
            return true;
        }
    }
    if (list->count == list->capacity) {
        uint32_t capacity = list->capacity + list->capacity / 2 + 2;
        if (!ARRAY_RESERVE(graph->context, &graph->pool, capacity)) {
            return false;
        }
        memcpy(graph->pool.items + graph->pool.count, remaining_arcs(graph, tail),
               list->count * sizeof arc);
        *list = (Adjacency){(uint32_t)graph->pool.count, list->count, capacity, list->depth};
        graph->pool.count += capacity;
    }
    remaining_arcs(graph, tail)[list->count++] = arc;
    return remaining_spend(graph, list->count);
}

static bool put_edges(RemainingGraph *graph, const GraphEdges *edges, int32_t middle) {
    for (size_t at = 0; at < edges->count; at++) {
        GraphEdge edge = edges->items[at];
        if (edge.cost < HIERARCHY_FAR &&
            (!put_arc(graph, edge.one, (GraphArc){edge.other, edge.cost, middle}) ||
             !put_arc(graph, edge.other, (GraphArc){edge.one, edge.cost, middle}))) {
            return false;
        }
    }
    return true;
}

static bool remove_vertex(RemainingGraph *graph, int32_t vertex, const GraphEdges *shortcuts) {
    Adjacency removed = graph->vertices[vertex];
    for (uint32_t at = 0; at < removed.count; at++) {
        int32_t neighbour = remaining_arcs(graph, vertex)[at].head;
        Adjacency *list = &graph->vertices[neighbour];
        GraphArc *arcs = remaining_arcs(graph, neighbour), *back = arcs;
        while (back->head != vertex) {
            back++;
        }
        *back = arcs[--list->count];
        list->depth = removed.depth < list->depth ? list->depth : removed.depth + 1;
    }
    return put_edges(graph, shortcuts, vertex);
}

// First go the vertices that leave the graph sparse, and evenly, so that the hierarchy is shallow.
static bool weigh(RemainingGraph *graph, WitnessSearch *search, HeapItem *item) {
    const Adjacency *list = &graph->vertices[item->node];
    if (!witnesses_find_shortcuts(search, graph, item->node, false)) {
        return false;
    }
    item->key = list->depth * DEPTH_WEIGHT + (double)search->shortcuts.count / (list->count + 1) +
                fmin(list->count, MOST_WEIGHED_DEGREE) * DEGREE_WEIGHT;
    item->from = (int32_t)list->depth;
    return true;
}

// Priorities are updated lazily: a vertex is weighed again only when its old one comes up.
static bool contract(RemainingGraph *graph, int32_t count, int32_t *numbers) {
    WitnessSearch search = {.numbers = ARENA_NEW(graph->context, int32_t, (size_t)count)};
    Heap queue = {0};
    if (!search.numbers || !heap_reserve(graph->context, &queue, (size_t)count)) {
        return false;
    }
    for (HeapItem item = {0}; item.node < count; item.node++) {
        if (!weigh(graph, &search, &item)) {
            return false;
        }
        heap_lift(queue.items, queue.count++, item);
    }
    while (queue.count) {
        HeapItem item = heap_pop(&queue);
        int32_t depth = (int32_t)graph->vertices[item.node].depth;
        double due = queue.count ? queue.items[0].key + SLACK : INFINITY;
        item.key += (depth - item.from) * DEPTH_WEIGHT;
        item.from = depth;
        if (item.key <= due && !weigh(graph, &search, &item)) {
            return false;
        }
        if (item.key > due) {
            heap_lift(queue.items, queue.count++, item);
            continue;
        }
        if (!witnesses_find_shortcuts(&search, graph, item.node, true) ||
            !remove_vertex(graph, item.node, &search.shortcuts)) {
            return false;
        }
        numbers[item.node] = (int32_t)queue.count;
    }
    return true;
}

static bool collect_arcs(const RemainingGraph *graph, const int32_t *numbers,
                         Hierarchy *hierarchy) {
    uint32_t *first = hierarchy->first_arc;
    for (int32_t vertex = 0; vertex < hierarchy->count; vertex++) {
        first[numbers[vertex] + 1] = graph->vertices[vertex].count;
    }
    for (int32_t number = 0; number < hierarchy->count; number++) {
        first[number + 1] += first[number];
    }
    GraphArc *all =
        ARENA_RESIZE(graph->context, GraphArc, hierarchy->arcs, first[hierarchy->count]);
    if (!all) {
        return false;
    }
    hierarchy->arcs = all;
    for (int32_t vertex = 0; vertex < hierarchy->count && context_work(graph->context, 2);
         vertex++) {
        for (uint32_t at = 0; at < graph->vertices[vertex].count; at++) {
            GraphArc arc = remaining_arcs(graph, vertex)[at];
            all[first[numbers[vertex]] + at] =
                (GraphArc){numbers[arc.head], arc.cost,
                           arc.middle == NO_VERTEX ? NO_VERTEX : numbers[arc.middle]};
        }
    }
    return !graph->context->stop;
}

// Gives each vertex room for its edges, side by side.
static bool lay_out(RemainingGraph *graph, int32_t count, const GraphEdges *edges) {
    for (size_t at = 0; at < edges->count && context_work(graph->context, at % 4 == 0); at++) {
        graph->vertices[edges->items[at].one].capacity++;
        graph->vertices[edges->items[at].other].capacity++;
    }
    uint32_t size = 0;
    for (int32_t vertex = 0; vertex < count; vertex++) {
        graph->vertices[vertex].first = size;
        size += graph->vertices[vertex].capacity;
    }
    if (graph->context->stop || !ARRAY_RESERVE(graph->context, &graph->pool, size)) {
        return false;
    }
    graph->pool.count = size;
    return true;
}

bool hierarchy_build(Context *context, int32_t count, const GraphEdges *edges, uint64_t most_work,
                     Hierarchy *hierarchy, int32_t *numbers) {
    size_t size = (size_t)count;
    // Made before the mark, so that they outlive the rest.
    *hierarchy = (Hierarchy){.count = count,
                             .first_arc = ARENA_NEW(context, uint32_t, size + 1),
                             .arcs = ARENA_RESIZE(context, GraphArc, NULL, 0)};
    ArenaMark mark = arena_mark(context);
    RemainingGraph graph = {.context = context,
                            .vertices = ARENA_NEW(context, Adjacency, size),
                            .most_work = most_work};
    bool is_built = hierarchy->first_arc && hierarchy->arcs && graph.vertices &&
                    lay_out(&graph, count, edges) && put_edges(&graph, edges, NO_VERTEX) &&
                    contract(&graph, count, numbers) && collect_arcs(&graph, numbers, hierarchy);
    arena_release(context, mark);
    return is_built;
}
