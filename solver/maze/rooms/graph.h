// A maze as a graph: rooms, which of them are adjacent, and the passages that are open. A mask only
// leaves rooms out, and a staircase or a tiling only says which are adjacent, so an algorithm that
// follows `adjacent` needs to know of none of them.
//
// A seed keeps its maze in every release: no generator may change the order of its random draws.
#pragma once

#include "solver/core/rng.h"
#include "solver/grid/grid.h"

// Opposites differ in the lowest bit. A set of directions has bit `1 << direction` for each. The
// names hold for square rooms: to other tilings these are just six numbers.
typedef enum {
    ROOM_EAST,
    ROOM_WEST,
    ROOM_SOUTH,
    ROOM_NORTH,
    ROOM_NEXT_LEVEL,
    ROOM_PREVIOUS_LEVEL,
    DIRECTION_COUNT,
    NO_DIRECTION = DIRECTION_COUNT
} RoomDirection;

enum {
    PLANAR_DIRECTION_COUNT = ROOM_NEXT_LEVEL,
    PLANAR_DIRECTIONS = (1 << PLANAR_DIRECTION_COUNT) - 1,
    DIRECTION_SET_COUNT = 1 << DIRECTION_COUNT,
    FORWARD_DIRECTIONS = 0x15, // one of each pair of opposites, so one end of each edge
    CHOICE_RANGE = 12,         // a multiple of 1, 2, 3 and 4, so fair to any planar set
};

// What a step in each direction adds to a room.
typedef struct {
    int32_t of[DIRECTION_COUNT];
} RoomOffsets;

typedef struct {
    // A cell a room, and wall where there is none. With `kinds` it has no frame, so that a cell is
    // a room's number.
    Grid shape;
    Cell count;
    int pitch; // steps of the finished grid from a room to the next: 2, or 1 cell by cell
    bool has_six_directions;

    // Square rooms all have the same offsets. In another tiling each room has one of a few kinds,
    // which stay in the processor's cache where a table of neighbours would not.
    int offsets[DIRECTION_COUNT];
    uint16_t *kinds;
    const RoomOffsets *kind_offsets;

    uint8_t *adjacent, *passages; // a set of directions for each room
    uint8_t *scratch;             // a byte a room, for one step of the work at a time

    uint8_t set_sizes[DIRECTION_SET_COUNT];
    uint32_t set_members[DIRECTION_SET_COUNT]; // four bits each
    uint32_t choices[CHOICE_RANGE]; // by a random draw: two bits of direction a planar set
    unsigned largest_choice_set;    // for which `choices` is used
} MazeGraph;

// Each room is adjacent to those beside it. No passage is open yet.
bool graph_create(Context *context, const Grid *shape, int pitch, MazeGraph *graph);

// With `kinds`, all 0, for a geometry to fill. No two rooms are adjacent yet.
bool graph_create_unlinked(Context *context, int rows, int cols, bool has_six_directions,
                           MazeGraph *graph);

// Takes out the rooms that have become wall in `shape`.
bool graph_drop_walls(Context *context, MazeGraph *graph);

// For each open cell of `grid`, the set of directions to the open cells beside it.
bool graph_find_adjacent(Context *context, const Grid *grid, uint8_t *sets);

// Fills `scratch` with a copy of some byte for each room, and returns it.
static inline uint8_t *graph_scratch_copy(const MazeGraph *graph, const uint8_t *bytes) {
    return memcpy(graph->scratch, bytes, (size_t)graph->shape.size);
}

// Bit i is `flags[i]`, which is 0 or 1.
uint64_t pack_64_flags(const uint8_t flags[64]);

// The rooms whose set in `passages` has one member, in order.
Cell *graph_list_dead_ends(Context *context, const MazeGraph *graph, const uint8_t *passages,
                           int32_t *count);

// Uniform among the rooms of one level.
Cell graph_random_room(const MazeGraph *graph, Rng *rng, int level);

static inline RoomDirection direction_reverse(RoomDirection direction) {
    return direction ^ 1;
}

static inline unsigned directions_reversed(unsigned set) {
    return (set & FORWARD_DIRECTIONS) << 1 | (set >> 1 & FORWARD_DIRECTIONS);
}

static inline bool directions_are_one(unsigned set) {
    return set && !(set & (set - 1));
}

// The set is not empty.
static inline RoomDirection directions_first(unsigned set) {
    return (RoomDirection)__builtin_ctz(set);
}

// Uniform in a set that is not empty. On one level the draw does not depend on the set, so the
// processor can make it ahead of time.
static inline RoomDirection graph_choose(const MazeGraph *graph, Rng *rng, unsigned set) {
    if (set <= graph->largest_choice_set) {
        return (RoomDirection)(graph->choices[rng_below(rng, CHOICE_RANGE)] >> 2 * set & 3);
    }
    return (RoomDirection)(graph->set_members[set] >> 4 * rng_below(rng, graph->set_sizes[set]) &
                           7);
}

// On the first level.
static inline Cell graph_room_at(const MazeGraph *graph, int row, int col) {
    return graph->kinds ? row * graph->shape.cols + col : grid_cell(&graph->shape, row, col);
}

static inline Cell graph_next(const MazeGraph *graph, Cell room, RoomDirection direction) {
    return room + (graph->kinds ? graph->kind_offsets[graph->kinds[room]].of[direction]
                                : graph->offsets[direction]);
}

// The direction of `set` that leads from one room to the other, or NO_DIRECTION.
static inline RoomDirection graph_direction_to(const MazeGraph *graph, unsigned set, Cell from,
                                               Cell to) {
    while (set && graph_next(graph, from, directions_first(set)) != to) {
        set &= set - 1;
    }
    return set ? directions_first(set) : NO_DIRECTION;
}

// What a passage counts for in a solution's `steps`.
static inline int graph_steps(const MazeGraph *graph, RoomDirection direction) {
    return direction < ROOM_NEXT_LEVEL ? graph->pitch : 1;
}

// Adds the direction to `sets` at both its ends, and returns the room that it leads to.
static inline Cell graph_link(const MazeGraph *graph, uint8_t *sets, Cell room,
                              RoomDirection direction) {
    Cell next = graph_next(graph, room, direction);
    sets[room] |= 1U << direction;
    sets[next] |= 1U << direction_reverse(direction);
    return next;
}

static inline Cell graph_open(const MazeGraph *graph, Cell room, RoomDirection direction) {
    return graph_link(graph, graph->passages, room, direction);
}

static inline void graph_close(const MazeGraph *graph, Cell room, RoomDirection direction) {
    graph->passages[room] &= ~(1U << direction);
    graph->passages[graph_next(graph, room, direction)] &= ~(1U << direction_reverse(direction));
}

// Without a branch: where there is no neighbour, the room's own set is written back as it was.
static inline void graph_tell_neighbours(const MazeGraph *graph, uint8_t *unvisited, Cell room,
                                         int first, int end) {
    const RoomOffsets *offsets = &graph->kind_offsets[graph->kinds[room]];
    unsigned adjacent = graph->adjacent[room];
    for (int direction = first; direction < end; direction++) {
        int is_there = (int)(adjacent >> direction & 1);
        unvisited[room + (offsets->of[direction] & -is_there)] &=
            (uint8_t) ~(is_there << (direction ^ 1));
    }
}

// `unvisited` starts as a copy of `adjacent`, and keeps each room's directions to unvisited rooms.
static inline void graph_visit(const MazeGraph *graph, uint8_t *unvisited, Cell room) {
    if (graph->kinds) {
        graph_tell_neighbours(graph, unvisited, room, 0, PLANAR_DIRECTION_COUNT);
        if (graph->has_six_directions) {
            graph_tell_neighbours(graph, unvisited, room, PLANAR_DIRECTION_COUNT, DIRECTION_COUNT);
        }
        return;
    }
    // The frame makes it safe to tell all four.
    int stride = graph->shape.stride;
    unvisited[room + 1] &= ~(1U << ROOM_WEST);
    unvisited[room - 1] &= ~(1U << ROOM_EAST);
    unvisited[room + stride] &= ~(1U << ROOM_NORTH);
    unvisited[room - stride] &= ~(1U << ROOM_SOUTH);
    for (unsigned stairs = graph->adjacent[room] & ~PLANAR_DIRECTIONS; stairs;
         stairs &= stairs - 1) {
        RoomDirection direction = directions_first(stairs);
        unvisited[room + graph->offsets[direction]] &= ~(1U << direction_reverse(direction));
    }
}
