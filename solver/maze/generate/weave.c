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

// Bit i tells whether room `first + i` has a straight corridor.
static uint64_t find_straights(const MazeGraph *graph, Cell first) {
    uint8_t flags[64] = {0};
    Cell left = graph->shape.size - first, count = left < 64 ? left : 64;
    for (Cell at = 0; at < count; at++) {
        uint8_t passages = graph->passages[first + at];
        flags[at] =
            passages == directions_along(ROOM_EAST) || passages == directions_along(ROOM_SOUTH);
    }
    return pack_64_flags(flags);
}

// A room's bit survives `halvings` random words.
static bool add_crossings(Context *context, const Forest *forest, Rng *rng, int halvings,
                          int32_t most, int32_t *count) {
    const MazeGraph *graph = forest->graph;
    for (Cell first = 0; first < graph->shape.size && *count < most; first += 64) {
        uint64_t chosen = find_straights(graph, first);
        for (int round = 0; round < halvings; round++) {
            chosen &= rng_next(rng);
        }
        for (; chosen && *count < most; chosen &= chosen - 1) {
            Cell room = first + __builtin_ctzll(chosen);
            RoomDirection direction =
                graph->passages[room] >> ROOM_EAST & 1 ? ROOM_SOUTH : ROOM_EAST;
            *count +=
                tunnel_fits_under(graph, room, direction) && try_crossing(forest, room, direction);
        }
        if (!context_work(context, 16)) {
            return false;
        }
    }
    return true;
}

bool weave_maze(Context *context, const Forest *forest, Rng *rng, int halvings) {
    int32_t count = 0;
    return add_crossings(context, forest, rng, halvings, INT32_MAX, &count) &&
           add_crossings(context, forest, rng, 0, FEWEST_CROSSINGS, &count) &&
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
