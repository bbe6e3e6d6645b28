// Hill climbing by swaps, which keeps each that does not take the length farther from its range.
#include "solver/maze/generate/shaping/steps.h"

#include "solver/maze/generate/forest.h"
#include "solver/maze/rooms/bfs.h"

enum { SHORTENING_PATIENCE = 20, LENGTHENING_PATIENCE = 1000 };

// Swaps among the wrong branches gain nothing at once, and wear away the algorithm's texture. They
// are kept only where progress has become scarce, since they lead to other swaps.
static bool climb(RootedTree *tree, Rng *rng, Range wanted, int64_t patience) {
    int64_t scarce = 16 + tree->graph->count / (1 + tree->steps / 64);
    int32_t miss = range_miss(wanted, tree->steps);
    for (int64_t idle = 0; miss && idle < patience && !tree->context->stop; idle++) {
        Swap swap;
        if (!tree_propose(tree, rng, &swap)) {
            continue;
        }
        int32_t next_miss = range_miss(wanted, swap_steps(tree, &swap));
        if (next_miss <= miss && (idle > scarce || swap_moves_solution(tree, &swap))) {
            tree_apply(tree, &swap);
            idle = next_miss < miss ? 0 : idle;
            miss = next_miss;
        }
    }
    return !tree->context->stop;
}

static bool impose_shortest_path(RootedTree *tree, Rng *rng) {
    Context *context = tree->context;
    const MazeGraph *graph = tree->graph;
    RoomSearch search;
    Forest forest;
    return search_rooms(context, graph, graph->adjacent, tree->goal, NO_CELL, &search) &&
           forest_create(context, graph, &forest) &&
           forest_choose_path(context, &forest, search.parents, tree->start) &&
           forest_impose(context, &forest, rng) && tree_create(tree);
}

// Shortening can stick, as where the solution goes the long way round a hole in the mask. Then it
// starts again from a shortest path, and lengthens that.
bool shape_steps(RootedTree *tree, Rng *rng, Range wanted) {
    if (tree->steps > wanted.most &&
        (!climb(tree, rng, wanted, tree_patience(tree, SHORTENING_PATIENCE)) ||
         (tree->steps > wanted.most && !tree->fixed && !impose_shortest_path(tree, rng)))) {
        return false;
    }
    return climb(tree, rng, wanted, tree_patience(tree, LENGTHENING_PATIENCE));
}
