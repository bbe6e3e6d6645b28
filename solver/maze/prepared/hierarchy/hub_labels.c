#include "solver/maze/prepared/hierarchy/hub_labels.h"

enum { ENTRIES_PER_WORK = 16, WORD_BITS = 64 };

typedef struct {
    Context *context;
    const Hierarchy *hierarchy;
    HubLabels *labels;
    ARRAY(HubEntry) entries;
    HubEntry *candidates; // by hub, for the vertex at hand; HIERARCHY_FAR where there is none
    uint64_t *listed;     // a bit for each of those
} Labeller;

// The hubs of a vertex are among those of the vertices just above it.
static size_t gather_candidates(Labeller *labeller, int32_t vertex) {
    const Hierarchy *hierarchy = labeller->hierarchy;
    const uint32_t *first = labeller->labels->first_entry;
    size_t scanned = 0;
    for (uint32_t up = hierarchy->first_arc[vertex]; up < hierarchy->first_arc[vertex + 1]; up++) {
        GraphArc arc = hierarchy->arcs[up];
        for (uint32_t at = first[arc.head]; at < first[arc.head + 1]; at++, scanned++) {
            HubEntry entry = labeller->entries.items[at];
            entry.cost += arc.cost;
            if (entry.cost < labeller->candidates[entry.hub].cost) {
                labeller->candidates[entry.hub] =
                    (HubEntry){entry.cost, entry.hub, (uint16_t)arc.head};
                labeller->listed[entry.hub / WORD_BITS] |= UINT64_C(1) << entry.hub % WORD_BITS;
            }
        }
    }
    return scanned;
}

// Whether the way by a higher hub is as cheap. Those nearest to the candidate are tried first.
static bool is_covered(const Labeller *labeller, HubEntry candidate, size_t *scanned) {
    const uint32_t *first = labeller->labels->first_entry + candidate.hub;
    for (uint32_t left = first[1] - 1; left > first[0]; left--, ++*scanned) {
        HubEntry entry = labeller->entries.items[left - 1];
        if (labeller->candidates[entry.hub].cost + entry.cost <= candidate.cost) {
            return true;
        }
    }
    return false;
}

static bool add_label(Labeller *labeller, int32_t vertex) {
    size_t scanned = gather_candidates(labeller, vertex);
    if (!ARRAY_RESERVE(labeller->context, &labeller->entries, scanned + 1)) {
        return false;
    }
    size_t first = labeller->entries.count;
    HubEntry *entries = labeller->entries.items;
    for (int32_t word = 0; word <= vertex / WORD_BITS; word++) {
        for (uint64_t *bits = &labeller->listed[word]; *bits; *bits &= *bits - 1) {
            HubEntry *candidate = &labeller->candidates[word * WORD_BITS + __builtin_ctzll(*bits)];
            if (is_covered(labeller, *candidate, &scanned)) {
                candidate->cost = HIERARCHY_FAR;
            } else {
                entries[labeller->entries.count++] = *candidate;
            }
        }
    }
    for (size_t at = first; at < labeller->entries.count; at++) {
        labeller->candidates[entries[at].hub].cost = HIERARCHY_FAR;
    }
    entries[labeller->entries.count++] = (HubEntry){0, (uint16_t)vertex, (uint16_t)vertex};
    labeller->labels->first_entry[vertex + 1] = (uint32_t)labeller->entries.count;
    return context_work(labeller->context, 4 + scanned / ENTRIES_PER_WORK);
}

bool hub_labels_build(Context *context, const Hierarchy *hierarchy, size_t most_bytes,
                      HubLabels *labels) {
    size_t most = hierarchy->count < MOST_LABELLED ? (size_t)hierarchy->count : MOST_LABELLED;
    *labels = (HubLabels){.first_entry = ARENA_NEW(context, uint32_t, most + 1)};
    Labeller labeller = {.context = context,
                         .hierarchy = hierarchy,
                         .labels = labels,
                         .candidates = ARENA_NEW(context, HubEntry, most),
                         .listed = ARENA_NEW(context, uint64_t, most / WORD_BITS + 1)};
    if (!labels->first_entry || !labeller.candidates || !labeller.listed ||
        !ARRAY_RESERVE(context, &labeller.entries, most)) {
        return false;
    }
    for (size_t hub = 0; hub < most; hub++) {
        labeller.candidates[hub].cost = HIERARCHY_FAR;
    }
    for (; (size_t)labels->count < most && labeller.entries.count * sizeof(HubEntry) < most_bytes;
         labels->count++) {
        if (!add_label(&labeller, labels->count)) {
            return false;
        }
    }
    labels->entries = labeller.entries.items;
    return true;
}
