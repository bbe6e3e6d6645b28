// Hill climbing by swaps, which keeps each that does not take the length farther from its range.
#include "solver/maze/generate/shaping/steps.h"

#include "solver/maze/generate/forest.h"
#include "solver/maze/generate/shaping/focus.h"
#include "solver/maze/rooms/bfs.h"

enum { SHORTENING_PATIENCE = 20, LENGTHENING_PATIENCE = 1000 };

static bool is_on_solution(const RootedTree *tree, Cell room) {
    return tree->rooms[room].is_on_solution;
}

static void focus_on_solution(Focus *focus, const Cell *rooms, size_t count) {
    for (size_t at = 0; at < count; at++) {
        if (is_on_solution(focus->tree, rooms[at])) {
            focus_add(focus, rooms[at]);
        }
    }
}

// Swaps among the wrong branches gain nothing at once, and wear away the algorithm's texture. They
// are kept only where progress has become scarce, since they lead to other swaps.
static bool climb(RootedTree *tree, Rng *rng, Range wanted, int64_t tries_a_room) {
    enum { SCARCE = 64 };
    Focus focus;
    if (!focus_create(tree, &focus)) {
        return false;
    }
    for (Cell room = 0; room < tree->graph->shape.size; room++) {
        focus_on_solution(&focus, &room, 1);
    }
    int32_t miss = range_miss(wanted, tree->steps);
    for (int64_t idle = 0;
         miss && idle < focus_patience(&focus, tries_a_room) && !tree->context->stop; idle++) {
        Swap swap;
        if (!tree_propose(tree, rng, focus_choose(&focus, rng, is_on_solution), &swap)) {
            continue;
        }
        int32_t next_miss = range_miss(wanted, swap_steps(tree, &swap));
        if (next_miss <= miss && (idle > SCARCE || swap_moves_solution(tree, &swap))) {
            tree_apply(tree, &swap);
            focus_on_solution(&focus, swap.near, swap.near_count);
            focus_on_solution(&focus, swap.far, swap.far_count);
            idle = next_miss < miss ? 0 : idle;
            miss = next_miss;
        }
    }
    return !tree->context->stop;
}

static unsigned directions_nearer(const MazeGraph *graph, const int32_t *distances, Cell room) {
    unsigned nearer = 0;
    for (unsigned sides = graph->adjacent[room]; sides; sides &= sides - 1) {
        RoomDirection direction = directions_first(sides);
        int32_t through =
            distances[graph_next(graph, room, direction)] + graph_steps(graph, direction);
        nearer |= (unsigned)(through == distances[room]) << direction;
    }
    return nearer;
}

// A random one of them.
static bool impose_shortest_path(RootedTree *tree, Rng *rng) {
    Context *context = tree->context;
    const MazeGraph *graph = tree->graph;
    const int32_t *distances = search_distances(context, graph, graph->adjacent, tree->goal);
    Forest forest;
    if (!distances || !forest_create(context, graph, &forest)) {
        return false;
    }
    for (Cell room = tree->start; room != tree->goal && context_work(context, 2);) {
        RoomDirection direction =
            graph_choose(graph, rng, directions_nearer(graph, distances, room));
        forest_choose(&forest, room, direction);
        room = graph_next(graph, room, direction);
    }
    return !context->stop && forest_impose(context, &forest, rng) && tree_create(tree);
}

// Shortening is slow where most of the solution must go, and can stick, as where it goes the long
// way round a hole in the mask. Then it is quicker to lengthen a shortest path.
bool shape_steps(RootedTree *tree, Rng *rng, Range wanted) {
    enum { FAR_TOO_LONG = 4 };
    bool can_restart = !tree->fixed;
    if (tree->steps > wanted.most && (!can_restart || tree->steps / FAR_TOO_LONG < wanted.most) &&
        !climb(tree, rng, wanted, SHORTENING_PATIENCE)) {
        return false;
    }
    if (tree->steps > wanted.most && (!can_restart || !impose_shortest_path(tree, rng))) {
        return !tree->context->stop;
    }
    return climb(tree, rng, wanted, LENGTHENING_PATIENCE);
}
