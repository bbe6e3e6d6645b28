// Expands many boards of one depth at once. A look-up in a pattern database is a cache miss, and in
// a plain depth-first search each waits for the last; those of a batch wait together.
#pragma once

#include "solver/sliding/bounds/additive_pdb.h"
#include "solver/sliding/bounds/inversions.h"

enum { BATCH_PARENTS = 128, BATCH_MOST_CHILDREN = 3 * BATCH_PARENTS };

// It is cut short after the values that are in use. The tiles follow, a byte each.
typedef struct {
    uint16_t parent; // its place among the boards of the depth above
    uint16_t blank;
    uint16_t state; // of the move automaton
    Inversions inversions;
    PdbValues values;
} BatchNode;

// What all the nodes of a search share.
typedef struct {
    const AdditivePdb *pdb;
    size_t homes_offset, node_size;
    bool uses_inversions;
    InversionTable inversions;
} BatchLayout;

// For a board whose blank's home is the top left corner. Makes the root, and gives its estimate.
BatchNode *batch_start(Context *context, const Board *board, const AdditivePdb *pdb,
                       BatchLayout *layout, int *estimate);

static inline BatchNode *batch_node(const BatchLayout *layout, const BatchNode *nodes, size_t at) {
    return (BatchNode *)((const char *)nodes + at * layout->node_size);
}

static inline uint8_t *batch_homes(const BatchLayout *layout, const BatchNode *node) {
    return (uint8_t *)node + layout->homes_offset;
}

typedef struct {
    const BatchNode *parents; // all the boards of one depth,
    unsigned first, end;      // of which these are expanded: at most BATCH_PARENTS
    bool is_sideways_only;
    int most_estimate;        // of a child that is kept
    BatchNode *children;      // room for BATCH_MOST_CHILDREN
    unsigned generated, kept; // the results
} Batch;

void batch_expand(const BatchLayout *layout, Batch *batch);
