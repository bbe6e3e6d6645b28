// One breadth-first search from all pieces at once. Wherever two fronts of separate pieces meet,
// the ways back from there make a bridge. Meetings are taken in order of length, so this is
// Kruskal's algorithm on the distances between pieces (Mehlhorn, 1988).
#include "solver/maze/generate/join.h"

#include "solver/grid/cell_list.h"
#include "solver/maze/generate/disjoint_sets.h"
#include "solver/maze/rooms/bfs.h"

typedef struct {
    Context *context;
    const MazeGraph *graph;
    DisjointSets *sets;
    uint8_t *parents; // as in a RoomSearch
    CellList queue;
} Fronts;

static void open_way_back(const Fronts *fronts, Cell room) {
    const MazeGraph *graph = fronts->graph;
    for (; graph->shape.walls[room];
         room = graph_next(graph, room, directions_first(fronts->parents[room]))) {
        graph->shape.walls[room] = 0;
    }
}

static bool scan_layer(Fronts *fronts, size_t first, size_t end, bool advances) {
    const MazeGraph *graph = fronts->graph;
    for (size_t at = first; at < end; at++) {
        Cell room = fronts->queue.items[at];
        for (unsigned sides = graph->adjacent[room]; sides; sides &= sides - 1) {
            RoomDirection direction = directions_first(sides);
            Cell next = graph_next(graph, room, direction);
            if (!fronts->parents[next] && advances) {
                fronts->parents[next] = 1U << direction_reverse(direction);
                fronts->queue.items[fronts->queue.count++] = next;
                sets_unite(fronts->sets, room, next);
            } else if (fronts->parents[next] && sets_unite(fronts->sets, room, next)) {
                open_way_back(fronts, room);
                open_way_back(fronts, next);
            }
        }
        if (!context_work(fronts->context, 2)) {
            return false;
        }
    }
    return true;
}

bool join_pieces(Context *context, const MazeGraph *graph, Cell size) {
    ArenaMark mark = arena_mark(context);
    Fronts fronts = {.context = context, .graph = graph};
    fronts.sets = ARENA_NEW(context, DisjointSets, (size_t)size);
    fronts.parents = ARENA_NEW(context, uint8_t, (size_t)size);
    if (!fronts.sets || !fronts.parents ||
        !cell_list_reserve(context, &fronts.queue, (size_t)size)) {
        return false;
    }
    for (Cell room = 0; room < size; room++) {
        if (!graph->shape.walls[room]) {
            fronts.parents[room] = SEARCH_SOURCE;
            fronts.queue.items[fronts.queue.count++] = room;
        }
    }
    // Meetings within a layer are one room shorter than those with the next.
    for (size_t first = 0, end = 0; first < fronts.queue.count; first = end) {
        end = fronts.queue.count;
        if (!scan_layer(&fronts, first, end, false) || !scan_layer(&fronts, first, end, true)) {
            return false;
        }
    }
    arena_release(context, mark);
    return true;
}
