// Hub labels (Abraham, Delling, Goldberg and Werneck, 2012) for the top of a hierarchy: a vertex's
// upward search, done beforehand. It keeps a hub only where no higher vertex lies on any cheapest
// path to it. The highest vertex on all cheapest paths between two others is such a hub for both,
// so their least cost is the least sum over the hubs that they share.
#pragma once

#include "solver/maze/prepared/hierarchy/hierarchy.h"

enum { MOST_LABELLED = 1 << 13 };

typedef struct {
    uint32_t cost;
    uint16_t hub;
    uint16_t next; // the vertex after this one on the way up to it
} HubEntry;

// Of the vertices below `count`. Each label is in order of hubs, so it ends with its own vertex.
typedef struct {
    int32_t count;
    uint32_t *first_entry; // by vertex, and one more
    HubEntry *entries;
} HubLabels;

// Labels as many vertices as fit in about `most_bytes`. False at a limit.
bool hub_labels_build(Context *context, const Hierarchy *hierarchy, size_t most_bytes,
                      HubLabels *labels);

// The last entry of the vertex's label whose hub is no greater than `hub`, or else the first.
static inline const HubEntry *hub_labels_find(const HubLabels *labels, int32_t vertex,
                                              int32_t hub) {
    const HubEntry *entry = labels->entries + labels->first_entry[vertex];
    for (size_t left = labels->first_entry[vertex + 1] - labels->first_entry[vertex]; left > 1;
         left -= left / 2) {
        entry += entry[left / 2].hub <= hub ? left / 2 : 0;
    }
    return entry;
}
