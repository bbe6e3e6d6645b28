#include "solver/maze/generate/weave.h"

#include "solver/maze/rooms/tunnels.h"

enum { FEWEST_CROSSINGS = 3 };

// The tunnel is opened at once, so that the rooms at its ends no longer pass for straight ones.
static bool try_crossing(const Forest *forest, Cell bridge, RoomDirection direction) {
    const MazeGraph *graph = forest->graph;
    RoomDirection across = direction == ROOM_EAST ? ROOM_SOUTH : ROOM_EAST;
    Cell mouth = bridge - tunnel_stride(graph, direction);
    if (!forest_choose(forest, bridge, across) ||
        !forest_choose(forest, bridge, direction_reverse(across))) {
        return false;
    }
    tunnel_toggle(graph, bridge, direction);
    if (!forest_choose(forest, mouth, direction)) {
        tunnel_toggle(graph, bridge, direction);
        return false;
    }
    graph_open(graph, mouth, direction);
    return true;
}

static bool add_crossings(Context *context, const Forest *forest, Rng *rng, uint32_t one_in,
                          int32_t most, int32_t *count) {
    const MazeGraph *graph = forest->graph;
    for (Cell room = 0; room < graph->shape.size && *count < most; room++) {
        RoomDirection direction = graph->passages[room] >> ROOM_EAST & 1 ? ROOM_SOUTH : ROOM_EAST;
        if (tunnel_fits_under(graph, room, direction) && !rng_below(rng, one_in)) {
            *count += try_crossing(forest, room, direction);
        }
        if (!context_work(context, 1)) {
            return false;
        }
    }
    return true;
}

bool weave_maze(Context *context, const Forest *forest, Rng *rng, uint32_t one_in) {
    int32_t count = 0;
    return add_crossings(context, forest, rng, one_in, INT32_MAX, &count) &&
           add_crossings(context, forest, rng, 1, FEWEST_CROSSINGS, &count) &&
           forest_impose(context, forest, rng);
}

bool weave_undo(Context *context, const MazeGraph *graph) {
    for (Cell room = 0; room < graph->shape.size; room++) {
        for (RoomDirection direction = ROOM_EAST; direction <= ROOM_SOUTH; direction += 2) {
            if (tunnel_starts_at(graph, room, direction)) {
                tunnel_toggle(graph, room + tunnel_stride(graph, direction), direction);
            }
        }
        if (!context_work(context, 1)) {
            return false;
        }
    }
    return true;
}
