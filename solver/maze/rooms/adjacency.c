// Which rooms of a tiling share a side.
#include "solver/maze/rooms/geometry.h"

// A hexagon's kind is the parity of its row. A square's is the set of its tunnels, each of which
// goes twice as far.
enum { ROW_KINDS = 1 << PLANAR_DIRECTION_COUNT };

static const int DOWNS[DIRECTION_COUNT] = {0, 0, 1, -1, 1, -1};

static int across_of(const Geometry *geometry, int row, int direction) {
    int shift = row % 2, is_hex = geometry->tiling == TILING_HEX;
    const int acrosses[DIRECTION_COUNT] = {1,         -1,   is_hex * shift, is_hex * (shift - 1),
                                           shift - 1, shift};
    return acrosses[direction];
}

static void connect_row(const Geometry *geometry, const MazeGraph *graph, int row) {
    unsigned in_rows = 0, off_left = 0, off_right = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        int next_row = row + DOWNS[direction], across = across_of(geometry, row, direction);
        in_rows |= (unsigned)(next_row >= 0 && next_row < geometry->height) << direction;
        off_left |= (unsigned)(across < 0) << direction;
        off_right |= (unsigned)(across > 0) << direction;
    }
    const unsigned sides[] = {geometry_sides(geometry, row, 0), geometry_sides(geometry, row, 1)};
    size_t width = (size_t)geometry->width, first = (size_t)row * width;
    uint8_t *adjacent = graph->adjacent + first;
    uint16_t *kinds = graph->kinds + first, kind = geometry->tiling == TILING_HEX && row % 2;
    for (size_t col = 0; col < width; col++) {
        adjacent[col] = (uint8_t)(sides[col % 2] & in_rows);
        kinds[col] = kind;
    }
    adjacent[0] &= ~off_left;
    adjacent[width - 1] &= ~off_right;
}

static bool connect_rows(Context *context, const Geometry *geometry, MazeGraph *graph) {
    RoomOffsets *offsets = ARENA_NEW(context, RoomOffsets, ROW_KINDS);
    graph->kind_offsets = offsets;
    for (int kind = 0; offsets && kind < ROW_KINDS; kind++) {
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            int reach = geometry->tiling == TILING_WEAVE && kind >> direction & 1 ? 2 : 1;
            offsets[kind].of[direction] =
                reach * (DOWNS[direction] * geometry->width + across_of(geometry, kind, direction));
        }
    }
    for (int row = 0; offsets && row < geometry->height; row++) {
        connect_row(geometry, graph, row);
        if (!context_work(context, 1 + (uint64_t)geometry->width / 16)) {
            return false;
        }
    }
    return offsets != NULL;
}

// One ring, while its rooms get their offsets.
typedef struct {
    Cell first, count;
    RoomOffsets *offsets;
} OpenRing;

// Takes the first direction that is free at one end, and whose reverse is free at the other. One is
// kept for last, and so becomes the way inwards of nearly every room, which keeps the kinds few.
static inline void connect(uint8_t *adjacent, OpenRing ring, Cell index, OpenRing other_ring,
                           Cell other_index) {
    Cell one = ring.first + index, other = other_ring.first + other_index;
    const unsigned last_resort = 1U << ROOM_NORTH;
    unsigned unused =
        (DIRECTION_SET_COUNT - 1) & ~(adjacent[one] | directions_reversed(adjacent[other]));
    RoomDirection direction =
        directions_first(unused == last_resort ? unused : unused & ~last_resort);
    ring.offsets[index].of[direction] = other - one;
    other_ring.offsets[other_index].of[direction_reverse(direction)] = one - other;
    adjacent[one] |= 1U << direction;
    adjacent[other] |= 1U << direction_reverse(direction);
}

static void connect_round(uint8_t *adjacent, OpenRing ring) {
    for (Cell index = 0; index < ring.count; index++) {
        connect(adjacent, ring, index, ring, index + 1 < ring.count ? index + 1 : 0);
    }
}

// The way round a ring takes the first two directions, which leaves four for one room inwards and
// two outwards. Only the centre needs all six, and so it goes first.
static void connect_ring(uint8_t *adjacent, OpenRing inner, OpenRing ring) {
    if (inner.count > 1) {
        connect_round(adjacent, ring);
    }
    for (Cell parent = 0, index = 0, split = ring.count / inner.count; parent < inner.count;
         parent++) {
        for (Cell part = 0; part < split; part++) {
            connect(adjacent, inner, parent, ring, index++);
        }
    }
    if (inner.count == 1) {
        connect_round(adjacent, ring);
    }
}

typedef ARRAY(RoomOffsets) Kinds;

// A room with the offsets of the one before is of its kind. Nearly all are, but where rings split.
static bool close_ring(Context *context, const MazeGraph *graph, OpenRing ring, Kinds *kinds) {
    for (Cell index = 0; index < ring.count; index++) {
        const RoomOffsets *offsets = ring.offsets + index;
        if ((!index || memcmp(offsets, offsets - 1, sizeof *offsets) != 0) &&
            !ARRAY_PUSH(context, kinds, *offsets)) {
            return false;
        }
        graph->kinds[ring.first + index] = (uint16_t)(kinds->count - 1);
    }
    memset(ring.offsets, 0, (size_t)ring.count * sizeof *ring.offsets);
    return context_work(context, 1 + (uint64_t)ring.count / 2) &&
           (kinds->count <= UINT16_MAX ||
            CONTEXT_FAIL(context, ERROR_INTERNAL, "A circle has too many kinds of room."));
}

static bool connect_rings(Context *context, const Geometry *geometry, MazeGraph *graph) {
    size_t longest = (size_t)geometry_ring_size(geometry, geometry->rings);
    RoomOffsets *offsets = ARENA_NEW(context, RoomOffsets, 2 * longest);
    OpenRing inner = {0, 1, offsets};
    Kinds kinds = {0};
    for (int number = 1; offsets && number <= geometry->rings; number++) {
        OpenRing ring = {geometry->ring_starts[number], geometry_ring_size(geometry, number),
                         offsets + number % 2 * longest};
        connect_ring(graph->adjacent, inner, ring);
        if (!close_ring(context, graph, inner, &kinds)) {
            return false;
        }
        inner = ring;
    }
    bool is_connected = offsets && close_ring(context, graph, inner, &kinds);
    graph->kind_offsets = kinds.items;
    return is_connected;
}

bool geometry_create_graph(Context *context, const Geometry *geometry, MazeGraph *graph) {
    if (geometry->tiling == TILING_CIRCLE) {
        return graph_create_unlinked(context, 1, geometry->count, true, graph) &&
               connect_rings(context, geometry, graph);
    }
    return graph_create_unlinked(context, geometry->height, geometry->width,
                                 geometry->tiling == TILING_HEX, graph) &&
           connect_rows(context, geometry, graph);
}
