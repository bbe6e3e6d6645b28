#include "solver/maze/generate/forest.h"

#include "solver/grid/cell_list.h"
#include "solver/maze/generate/algorithms/random_bits.h"
#include "solver/maze/rooms/bfs.h"

enum { DEFERRING_BITS = 3 };

bool forest_create(Context *context, const MazeGraph *graph, Forest *forest) {
    size_t size = (size_t)graph->shape.size;
    forest->graph = graph;
    forest->sets = ARENA_NEW(context, DisjointSets, size);
    forest->chosen = ARENA_NEW(context, uint8_t, size);
    return forest->sets && forest->chosen;
}

bool forest_choose_path(Context *context, const Forest *forest, const uint8_t *parents, Cell room) {
    while (parents[room] != SEARCH_SOURCE && context_work(context, 1)) {
        RoomDirection direction = directions_first(parents[room]);
        forest_choose(forest, room, direction);
        room = graph_next(forest->graph, room, direction);
    }
    return parents[room] == SEARCH_SOURCE;
}

static void keep_unless_loop(const Forest *forest, Cell room, RoomDirection direction) {
    if (!sets_unite(forest->sets, room, graph_next(forest->graph, room, direction))) {
        graph_close(forest->graph, room, direction);
    }
}

// In reading order alone, every loop would be cut at its bottom, and a full shuffle is slow. So one
// passage in eight is put off, and only those are shuffled: any long loop is cut at one of them.
bool forest_impose(Context *context, const Forest *forest, Rng *rng) {
    const MazeGraph *graph = forest->graph;
    RandomBits bits = random_bits_from(rng);
    CellList deferred = {0};
    for (Cell room = 0; room < graph->shape.size; room++) {
        unsigned old = graph->passages[room] & ~forest->chosen[room] & FORWARD_DIRECTIONS;
        graph->passages[room] |= forest->chosen[room];
        for (; old; old &= old - 1) {
            RoomDirection direction = directions_first(old);
            if (random_bits_take(&bits, DEFERRING_BITS)) {
                keep_unless_loop(forest, room, direction);
            } else if (!cell_list_push(context, &deferred,
                                       room * DIRECTION_COUNT + (int32_t)direction)) {
                return false;
            }
        }
        if (!context_work(context, 1)) {
            return false;
        }
    }
    for (size_t left = deferred.count; left; left--) {
        int32_t *edge = deferred.items + rng_below(rng, (uint32_t)left);
        keep_unless_loop(forest, *edge / DIRECTION_COUNT, (RoomDirection)(*edge % DIRECTION_COUNT));
        *edge = deferred.items[left - 1];
        if (!context_work(context, 2)) {
            return false;
        }
    }
    return true;
}
