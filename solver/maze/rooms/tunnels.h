// The crossings of a weave. A tunnel takes the place of the two edges between a bridge and the
// rooms on either side of it, so the graph needs no more directions, and no search knows of
// tunnels.
#pragma once

#include "solver/maze/rooms/graph.h"

// What a step in a planar direction adds to the number of a square room.
static inline int tunnel_stride(const MazeGraph *graph, RoomDirection direction) {
    return graph->kind_offsets[0].of[direction];
}

// The direction and its reverse.
static inline unsigned directions_along(RoomDirection direction) {
    return 3U << (direction & ~1U);
}

// Whether the room's own corridor runs straight across a tunnel in that direction.
static inline bool tunnel_fits_under(const MazeGraph *graph, Cell bridge, RoomDirection direction) {
    return graph->adjacent[bridge] == PLANAR_DIRECTIONS &&
           graph->passages[bridge] == (PLANAR_DIRECTIONS & ~directions_along(direction));
}

// The rooms on either side become adjacent to each other and not to the bridge, or the reverse.
static inline void tunnel_toggle(const MazeGraph *graph, Cell bridge, RoomDirection direction) {
    int stride = tunnel_stride(graph, direction);
    graph->kinds[bridge - stride] ^= 1U << direction;
    graph->kinds[bridge + stride] ^= 1U << direction_reverse(direction);
    graph->adjacent[bridge] ^= directions_along(direction);
}

static inline bool tunnel_starts_at(const MazeGraph *graph, Cell room, RoomDirection direction) {
    return graph->kinds[room] >> direction & 1;
}
