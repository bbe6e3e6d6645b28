// A perfect maze as a tree rooted at its goal, and the one change that keeps it perfect: open a
// wall, and close another passage on the loop that this makes. A swap costs only the length of its
// loop.
#pragma once

#include "solver/grid/cell_list.h"
#include "solver/maze/rooms/graph.h"

typedef struct {
    uint8_t parent; // a direction, or NO_DIRECTION at the goal
    bool is_on_solution;
    uint8_t depth; // of the deepest wrong branch below it, where a grade keeps that
    bool is_marked;
} TreeRoom;

typedef struct {
    Context *context;
    const MazeGraph *graph;
    const uint8_t *fixed; // unless NULL, passages that must stay open
    Cell start, goal;
    TreeRoom *rooms;
    int deepest;   // a depth stops counting one past this, so that a change climbs no farther
    int32_t steps; // of the solution
    CellList sides[2];
} RootedTree;

// The loop runs up from the rooms on either side of the wall, to just below `top`.
//
//            top
//          /     \          The passage above near[cut] closes, and so near[0] to near[cut]
//     near[cut]   far[1]    come to hang from the other side of the wall.
//        |          |
//     near[0] ~~~ far[0]
typedef struct {
    const Cell *near, *far;
    size_t near_count, far_count, cut;
    Cell top;
    RoomDirection wall; // from near[0]
} Swap;

// Fills in `rooms` and `steps`.
bool tree_create(RootedTree *tree);

static inline Cell tree_parent(const RootedTree *tree, Cell room) {
    return graph_next(tree->graph, room, tree->rooms[room].parent);
}

// A swap at a random wall of the room, which lasts until the next. False where this try finds none,
// and at a limit.
bool tree_propose(RootedTree *tree, Rng *rng, Cell room, Swap *swap);

static inline bool swap_moves_solution(const RootedTree *tree, const Swap *swap) {
    return tree->rooms[swap->near[swap->cut]].is_on_solution;
}

// The solution's length after the swap.
int32_t swap_steps(const RootedTree *tree, const Swap *swap);

// Changes the passages, the parents and the solution, but no depth.
void tree_apply(RootedTree *tree, const Swap *swap);
