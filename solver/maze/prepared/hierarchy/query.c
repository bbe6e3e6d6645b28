#include "solver/maze/prepared/hierarchy/query.h"

enum { START, GOAL };
enum { ENTRIES_PER_WORK = 16, LINE_BYTES = 64, PREFETCHED_LINES = 5 };

// Where the two searches meet: at a vertex that both have settled, or else at a hub.
typedef struct {
    uint32_t cost;
    int32_t at[2]; // the last that each has reached
    bool is_at_hub;
} Meeting;

bool hierarchy_query_init(Context *context, const Hierarchy *hierarchy, const HubLabels *labels,
                          HierarchyQuery *query) {
    *query = (HierarchyQuery){.context = context,
                              .hierarchy = hierarchy,
                              .labels = labels,
                              .buckets = ARENA_NEW(context, int32_t, REACHED_BUCKETS),
                              .slacks = ARENA_NEW(context, int32_t, (size_t)labels->count)};
    Reached none = {NO_VERTEX, 0, {HIERARCHY_FAR, HIERARCHY_FAR}, {0}};
    return query->buckets && query->slacks && ARRAY_PUSH(context, &query->reached, none);
}

static inline int32_t find(const HierarchyQuery *query, int32_t vertex) {
    int32_t at = query->buckets[(uint32_t)vertex % REACHED_BUCKETS];
    while (at && query->reached.items[at].vertex != vertex) {
        at = query->reached.items[at].next_in_bucket;
    }
    return at;
}

static bool make_room(HierarchyQuery *query, int side, size_t count) {
    return ARRAY_RESERVE(query->context, &query->reached, count) &&
           cell_list_reserve(query->context, &query->access[side], count) &&
           (query->labels->count == query->hierarchy->count ||
            heap_reserve(query->context, &query->heap, count));
}

static inline void reach(HierarchyQuery *query, int side, Terminal to, int32_t parent) {
    int32_t at = find(query, to.vertex);
    Reached *all = query->reached.items;
    if (to.cost >= all[at].costs[side]) {
        return;
    }
    if (!at) {
        int32_t *bucket = &query->buckets[(uint32_t)to.vertex % REACHED_BUCKETS];
        at = (int32_t)query->reached.count++;
        all[at] = (Reached){to.vertex, *bucket, {HIERARCHY_FAR, HIERARCHY_FAR}, {0}};
        *bucket = at;
    }
    bool is_new = all[at].costs[side] == HIERARCHY_FAR;
    if (is_new && to.vertex < query->labels->count) {
        const HubEntry *label = query->labels->entries + query->labels->first_entry[to.vertex];
        for (size_t line = 0; line < PREFETCHED_LINES; line++) {
            __builtin_prefetch((const char *)label + line * LINE_BYTES);
        }
        query->access[side].items[query->access[side].count++] = at;
    } else if (is_new) {
        __builtin_prefetch(query->hierarchy->arcs + query->hierarchy->first_arc[to.vertex]);
        heap_lift(query->heap.items, query->heap.count++, (HeapItem){-to.vertex, at, 0});
    }
    all[at].costs[side] = to.cost;
    all[at].parents[side] = parent;
}

// Stall on demand: where a higher vertex gives as cheap a way here, the search goes on from there.
static bool is_stalled(const HierarchyQuery *query, int side, const Reached *reached) {
    const uint32_t *first = query->hierarchy->first_arc + reached->vertex;
    for (uint32_t at = first[0]; at < first[1]; at++) {
        GraphArc arc = query->hierarchy->arcs[at];
        if (query->reached.items[find(query, arc.head)].costs[side] + arc.cost <=
            reached->costs[side]) {
            return true;
        }
    }
    return false;
}

// Arcs lead only up, so when a vertex is the lowest left, every way to it has been seen.
static bool search_upward(HierarchyQuery *query, int side, const Terminals *end, Meeting *best) {
    const Hierarchy *hierarchy = query->hierarchy;
    query->access[side].count = query->heap.count = 0;
    if (!make_room(query, side, end->count)) {
        return false;
    }
    for (size_t at = 0; at < end->count; at++) {
        reach(query, side, end->items[at], 0);
    }
    while (query->heap.count) {
        int32_t index = heap_pop(&query->heap).node;
        Reached lowest = query->reached.items[index];
        if (lowest.costs[START] + lowest.costs[GOAL] < best->cost) {
            *best = (Meeting){lowest.costs[START] + lowest.costs[GOAL], {index, index}, false};
        }
        const uint32_t *first = hierarchy->first_arc + lowest.vertex;
        if (!make_room(query, side, first[1] - first[0]) || !context_expand(query->context, 1)) {
            return false;
        }
        for (uint32_t at = is_stalled(query, side, &lowest) ? first[1] : first[0]; at < first[1];
             at++) {
            GraphArc arc = hierarchy->arcs[at];
            reach(query, side, (Terminal){arc.head, lowest.costs[side] + arc.cost}, index);
        }
    }
    return context_expand(query->context, query->access[side].count);
}

typedef struct {
    const HubEntry *first, *end;
} Label;

static inline Label label_of(const HubLabels *labels, int32_t vertex) {
    const uint32_t *first = labels->first_entry + vertex;
    return (Label){labels->entries + first[0], labels->entries + first[1]};
}

static inline const Reached *access_at(const HierarchyQuery *query, int side, size_t at) {
    return &query->reached.items[query->access[side].items[at]];
}

// A vertex that an earlier label reaches as cheaply has no hub to add, and is dropped.
static size_t note_hubs(HierarchyQuery *query) {
    CellList *access = &query->access[START];
    int32_t *slacks = query->slacks;
    size_t scanned = 0, kept = 0;
    for (size_t at = 0; at < access->count; at++) {
        const Reached *reached = access_at(query, START, at);
        int32_t left = HIERARCHY_FAR - (int32_t)reached->costs[START];
        if (slacks[reached->vertex] >= left) {
            continue;
        }
        access->items[kept++] = access->items[at];
        Label label = label_of(query->labels, reached->vertex);
        scanned += (size_t)(label.end - label.first);
        for (const HubEntry *entry = label.first; entry < label.end; entry++) {
            int32_t slack = left - (int32_t)entry->cost, known = slacks[entry->hub];
            slacks[entry->hub] = slack > known ? slack : known;
        }
    }
    access->count = kept;
    return scanned;
}

static void forget(HierarchyQuery *query, size_t scanned) {
    enum { CLEARED_PER_SCANNED = 16 };
    if ((size_t)query->labels->count < scanned * CLEARED_PER_SCANNED) {
        memset(query->slacks, 0, (size_t)query->labels->count * sizeof *query->slacks);
    } else {
        for (size_t at = 0; at < query->access[START].count; at++) {
            Label label = label_of(query->labels, access_at(query, START, at)->vertex);
            for (const HubEntry *entry = label.first; entry < label.end; entry++) {
                query->slacks[entry->hub] = 0;
            }
        }
    }
    while (query->reached.count > 1) {
        query->buckets[query->reached.items[--query->reached.count].vertex % REACHED_BUCKETS] = 0;
    }
}

// From the start, by way of the entry's hub, to the vertex whose label it is in.
static inline uint32_t cost_by(const HierarchyQuery *query, const HubEntry *entry) {
    return (uint32_t)(HIERARCHY_FAR - query->slacks[entry->hub]) + entry->cost;
}

static void meet_at_hubs(const HierarchyQuery *query, Meeting *best) {
    for (size_t at = 0; at < query->access[GOAL].count; at++) {
        const Reached *reached = access_at(query, GOAL, at);
        Label label = label_of(query->labels, reached->vertex);
        uint32_t least = HIERARCHY_FAR;
        for (const HubEntry *entry = label.first; entry < label.end; entry++) {
            uint32_t cost = cost_by(query, entry);
            least = cost < least ? cost : least;
        }
        if (least + reached->costs[GOAL] < best->cost) {
            *best =
                (Meeting){least + reached->costs[GOAL], {0, query->access[GOAL].items[at]}, true};
        }
    }
}

// The loops above keep only costs, so that they have no branches. This finds what gave the best.
static int32_t identify_hub(const HierarchyQuery *query, Meeting *meeting) {
    const Reached *last = &query->reached.items[meeting->at[GOAL]];
    const HubEntry *entry = label_of(query->labels, last->vertex).first;
    while (cost_by(query, entry) + last->costs[GOAL] != meeting->cost) {
        entry++;
    }
    uint32_t wanted = cost_by(query, entry) - entry->cost;
    for (size_t at = 0; !meeting->at[START]; at++) {
        const Reached *first = access_at(query, START, at);
        const HubEntry *found = hub_labels_find(query->labels, first->vertex, entry->hub);
        if (found->hub == entry->hub && first->costs[START] + found->cost == wanted) {
            meeting->at[START] = query->access[START].items[at];
        }
    }
    return entry->hub;
}

static void reverse(int32_t *items, size_t count) {
    for (size_t low = 0, high = count; low + 1 < high; low++, high--) {
        int32_t item = items[low];
        items[low] = items[high - 1];
        items[high - 1] = item;
    }
}

// Adds the vertices from just below `top` down to one end. `top` is that at `index`, or its hub.
static bool trace_down(HierarchyQuery *query, int side, int32_t index, int32_t top) {
    const Reached *all = query->reached.items;
    CellList *path = &query->path;
    size_t first = path->count;
    for (int32_t vertex = all[index].vertex; vertex != top;
         vertex = hub_labels_find(query->labels, vertex, top)->next) {
        if (!cell_list_push(query->context, path, vertex)) {
            return false;
        }
    }
    reverse(path->items + first, path->count - first);
    for (index = all[index].parents[side]; index; index = all[index].parents[side]) {
        if (!cell_list_push(query->context, path, all[index].vertex)) {
            return false;
        }
    }
    return true;
}

static bool trace(HierarchyQuery *query, Meeting meeting) {
    int32_t top = meeting.is_at_hub ? identify_hub(query, &meeting)
                                    : query->reached.items[meeting.at[GOAL]].vertex;
    query->path.count = 0;
    if (!cell_list_push(query->context, &query->path, top) ||
        !trace_down(query, GOAL, meeting.at[GOAL], top)) {
        return false;
    }
    reverse(query->path.items, query->path.count);
    return trace_down(query, START, meeting.at[START], top);
}

bool hierarchy_query(HierarchyQuery *query, const Terminals ends[2], uint32_t bound) {
    Meeting best = {.cost = bound};
    bool is_found = false;
    size_t scanned = 0;
    if (search_upward(query, START, &ends[START], &best) &&
        search_upward(query, GOAL, &ends[GOAL], &best)) {
        scanned = note_hubs(query);
        meet_at_hubs(query, &best);
        is_found = best.cost < bound && trace(query, best);
    }
    forget(query, scanned);
    context_work(query->context, scanned / ENTRIES_PER_WORK);
    return is_found;
}
