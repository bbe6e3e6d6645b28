#include "solver/maze/rooms/bfs.h"

#include "solver/core/array.h"

// A passage on one level takes `pitch` steps and a staircase one, so an entry may wait a layer.
typedef struct {
    Cell room;
    uint8_t parent, steps_left;
} QueueEntry;

// The entries that are equally far from the source.
typedef ARRAY(QueueEntry) Layer;

static void enqueue_neighbours(const MazeGraph *graph, unsigned directions, Cell room,
                               Layer *next) {
    for (; directions; directions &= directions - 1) {
        RoomDirection direction = directions_first(directions);
        next->items[next->count++] = (QueueEntry){graph_next(graph, room, direction),
                                                  (uint8_t)(1U << direction_reverse(direction)),
                                                  (uint8_t)(graph_steps(graph, direction) - 1)};
    }
}

static bool search_from(Context *context, const MazeGraph *graph, const uint8_t *passages,
                        Cell source, Cell target, RoomSearch *search, int32_t *distances) {
    *search = (RoomSearch){.parents = ARENA_NEW(context, uint8_t, (size_t)graph->shape.size)};
    Layer layer = {0}, next = {0};
    if (!search->parents || !ARRAY_RESERVE(context, &layer, 1)) {
        return false;
    }
    layer.items[layer.count++] = (QueueEntry){source, SEARCH_SOURCE, 0};
    for (int32_t steps = 0; layer.count; steps++) {
        Cell reached_before = search->reached;
        if (!ARRAY_RESERVE(context, &next, layer.count * DIRECTION_COUNT) ||
            !context_work(context, layer.count)) {
            return false;
        }
        for (size_t index = 0; index < layer.count; index++) {
            QueueEntry entry = layer.items[index];
            if (entry.steps_left) {
                entry.steps_left--;
                next.items[next.count++] = entry;
            } else if (!search->parents[entry.room]) {
                search->parents[entry.room] = entry.parent;
                if (distances) {
                    distances[entry.room] = steps;
                }
                search->reached++;
                search->nearer = entry.room == target ? reached_before : search->nearer;
                search->farthest = entry.room;
                search->farthest_steps = steps;
                enqueue_neighbours(graph, passages[entry.room] & ~entry.parent, entry.room, &next);
            }
        }
        Layer spent = {layer.items, 0, layer.capacity};
        layer = next;
        next = spent;
    }
    return true;
}

bool search_rooms(Context *context, const MazeGraph *graph, const uint8_t *passages, Cell source,
                  Cell target, RoomSearch *search) {
    return search_from(context, graph, passages, source, target, search, NULL);
}

int32_t *search_distances(Context *context, const MazeGraph *graph, const uint8_t *passages,
                          Cell source) {
    int32_t *distances = ARENA_NEW(context, int32_t, (size_t)graph->shape.size);
    RoomSearch search;
    return distances && search_from(context, graph, passages, source, NO_CELL, &search, distances)
               ? distances
               : NULL;
}
