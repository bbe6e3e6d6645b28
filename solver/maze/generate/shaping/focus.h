// The rooms near which a search has most to gain. In a large maze they are few, and tries at random
// rooms would seldom meet them. A room that no longer qualifies is dropped when it is drawn.
#pragma once

#include "solver/maze/generate/shaping/tree.h"

typedef struct {
    const RootedTree *tree;
    CellList rooms;
    uint8_t *is_listed;
} Focus;

static inline bool focus_create(const RootedTree *tree, Focus *focus) {
    *focus =
        (Focus){.tree = tree,
                .is_listed = ARENA_NEW(tree->context, uint8_t, (size_t)tree->graph->shape.size)};
    return focus->is_listed != NULL;
}

// A failure stops the context.
static inline void focus_add(Focus *focus, Cell room) {
    if (!focus->is_listed[room]) {
        focus->is_listed[room] = cell_list_push(focus->tree->context, &focus->rooms, room);
    }
}

// Half the time any cell, and else one a short random walk from a listed room that still
// `qualifies`.
static inline Cell focus_choose(Focus *focus, Rng *rng,
                                bool (*qualifies)(const RootedTree *tree, Cell room)) {
    enum { LONGEST_WALK = 6 };
    const MazeGraph *graph = focus->tree->graph;
    uint32_t walk = rng_below(rng, 2 * (LONGEST_WALK + 1));
    while (walk <= LONGEST_WALK && focus->rooms.count) {
        Cell *listed = focus->rooms.items + rng_below(rng, (uint32_t)focus->rooms.count),
             room = *listed;
        if (qualifies(focus->tree, room)) {
            for (; walk && graph->adjacent[room]; walk--) {
                room = graph_next(graph, room, graph_choose(graph, rng, graph->adjacent[room]));
            }
            return room;
        }
        focus->is_listed[room] = false;
        *listed = focus->rooms.items[--focus->rooms.count];
    }
    return (Cell)rng_below(rng, (uint32_t)graph->shape.size);
}

// How many tries without progress show that a search is stuck: many for each room of a small maze,
// and a few for each that is listed in a large one.
static inline int64_t focus_patience(const Focus *focus, int64_t tries_a_room) {
    enum { SMALL_MAZE = 400, TRIES_A_LISTED_ROOM = 16 };
    Cell count = focus->tree->graph->count;
    return tries_a_room * (count < SMALL_MAZE ? count : SMALL_MAZE) +
           TRIES_A_LISTED_ROOM * (int64_t)focus->rooms.count;
}
