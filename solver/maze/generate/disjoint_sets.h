// Union-find over rooms, by size and with path halving.
#pragma once

#include "solver/maze/rooms/graph.h"

// An entry for each room. A root holds the negative of its set's size less one, so that zeroed
// memory is all single rooms. Any other room holds its parent plus one.
typedef Cell DisjointSets;

static inline Cell sets_find(DisjointSets *sets, Cell room) {
    while (sets[room] > 0) {
        Cell above = sets[sets[room] - 1];
        sets[room] = above > 0 ? above : sets[room];
        room = sets[room] - 1;
    }
    return room;
}

// False where they were in one set already.
static inline bool sets_unite(DisjointSets *sets, Cell one, Cell other) {
    one = sets_find(sets, one);
    other = sets_find(sets, other);
    if (one == other) {
        return false;
    }
    Cell larger = sets[one] <= sets[other] ? one : other, smaller = one + other - larger;
    sets[larger] += sets[smaller] - 1;
    sets[smaller] = larger + 1;
    return true;
}
