#include "solver/maze/generate/forest.h"

#include "solver/grid/cell_list.h"
#include "solver/maze/rooms/bfs.h"

enum { ROOMS_PER_BATCH = 128, EDGES_PER_BATCH = ROOMS_PER_BATCH * DIRECTION_COUNT / 2 + 1 };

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

// An edge is room * DIRECTION_COUNT + direction.
static void keep_unless_loop(const Forest *forest, int32_t edge) {
    Cell room = edge / DIRECTION_COUNT;
    RoomDirection direction = (RoomDirection)(edge % DIRECTION_COUNT);
    if (!sets_unite(forest->sets, room, graph_next(forest->graph, room, direction))) {
        graph_close(forest->graph, room, direction);
    }
}

// Opens the chosen passages of some rooms, and lists the others: seven in eight in `edges`, whose
// number it returns, and the rest in `deferred`, which has room for them. No step branches.
static size_t list_old_passages(const Forest *forest, Rng *rng, Cell first, Cell end,
                                int32_t *edges, CellList *deferred) {
    uint8_t *passages = forest->graph->passages;
    int32_t *put_off = deferred->items + deferred->count;
    size_t count = 0;
    for (Cell room = first; room < end; room++) {
        uint64_t bits = rng_next(rng);
        unsigned old = passages[room] & ~forest->chosen[room],
                 waits = old & bits & bits >> 8 & bits >> 16;
        passages[room] |= forest->chosen[room];
        for (int direction = 0; direction < DIRECTION_COUNT; direction += 2) {
            edges[count] = *put_off = room * DIRECTION_COUNT + direction;
            count += (old ^ waits) >> direction & 1;
            put_off += waits >> direction & 1;
        }
    }
    deferred->count = (size_t)(put_off - deferred->items);
    return count;
}

// In reading order alone, every loop would be cut at its bottom, and a full shuffle is slow. So one
// passage in eight is put off, and only those are shuffled: any long loop is cut at one of them.
bool forest_impose(Context *context, const Forest *forest, Rng *rng) {
    Rng bits = rng_from(rng_next(rng));
    CellList deferred = {0};
    for (Cell first = 0, size = forest->graph->shape.size; first < size; first += ROOMS_PER_BATCH) {
        int32_t edges[EDGES_PER_BATCH];
        Cell end = size - first < ROOMS_PER_BATCH ? size : first + ROOMS_PER_BATCH;
        if (!cell_list_reserve(context, &deferred, EDGES_PER_BATCH) ||
            !context_work(context, ROOMS_PER_BATCH)) {
            return false;
        }
        size_t count = list_old_passages(forest, &bits, first, end, edges, &deferred);
        for (size_t at = 0; at < count; at++) {
            keep_unless_loop(forest, edges[at]);
        }
    }
    for (size_t left = deferred.count; left; left--) {
        int32_t *edge = deferred.items + rng_below(rng, (uint32_t)left);
        keep_unless_loop(forest, *edge);
        *edge = deferred.items[left - 1];
        if (!context_work(context, 2)) {
            return false;
        }
    }
    return true;
}
