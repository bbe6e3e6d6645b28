// Prim's algorithm as mazes use it: a random room of the frontier joins the tree, through a
// random wall. The maze radiates from its first room, with many short dead ends.
#include "solver/core/arena.h"
#include "solver/maze/generate/algorithms/carve.h"

bool carve_prim(Context *context, const MazeGraph *graph, Rng *rng) {
    uint8_t *unvisited = graph_scratch_copy(graph, graph->adjacent);
    Cell *frontier = ARENA_NEW(context, Cell, (size_t)graph->count);
    if (!frontier) {
        return false;
    }
    uint32_t size = 0;
    Cell room = graph_random_room(graph, rng, 0);
    for (Cell visited = 1; visited < graph->count; visited++) {
        // A room that already has a neighbour in the tree is in the frontier.
        for (unsigned directions = unvisited[room]; directions; directions &= directions - 1) {
            Cell next = graph_next(graph, room, directions_first(directions));
            frontier[size] = next;
            size += unvisited[next] == graph->adjacent[next];
        }
        graph_visit(graph, unvisited, room);
        uint32_t chosen = rng_below(rng, size);
        room = frontier[chosen];
        frontier[chosen] = frontier[--size];
        graph_open(graph, room, graph_choose(graph, rng, graph->adjacent[room] & ~unvisited[room]));
        if (!context_expand(context, 1)) {
            return false;
        }
    }
    return true;
}
