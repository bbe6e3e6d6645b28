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

typedef struct {
    // A cell a room, and wall where there is none. With `neighbours` it has no frame, so that a
    // cell is a room's number.
    Grid shape;
    Cell count;
    int pitch; // steps of the finished grid from a room to the next: 2, or 1 cell by cell
    bool has_six_directions;
    int offsets[DIRECTION_COUNT]; // to the next square room
    Cell *neighbours;             // or, in another tiling, DIRECTION_COUNT for each room
    uint8_t *adjacent, *passages; // a set of directions for each room
    uint8_t *scratch;             // a byte a room, for one step of the work at a time
    uint8_t set_sizes[DIRECTION_SET_COUNT];
    uint32_t choices[CHOICE_RANGE]; // by a random draw: two bits of direction a planar set
} MazeGraph;

// Each room is adjacent to those beside it. No passage is open yet.
bool graph_create(Context *context, const Grid *shape, int pitch, MazeGraph *graph);

// With a table of neighbours, which a geometry fills. No two rooms are adjacent yet.
bool graph_create_unlinked(Context *context, int rows, int cols, MazeGraph *graph);

// Takes out the rooms that have become wall in `shape`.
bool graph_drop_walls(Context *context, MazeGraph *graph);

// For each open cell of `grid`, the set of directions to the open cells beside it.
bool graph_find_adjacent(Context *context, const Grid *grid, uint8_t *sets);

// Fills `scratch` with a copy of some byte for each room, and returns it.
static inline uint8_t *graph_scratch_copy(const MazeGraph *graph, const uint8_t *bytes) {
    return memcpy(graph->scratch, bytes, (size_t)graph->shape.size);
}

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

static inline RoomDirection directions_nth(unsigned set, uint32_t index) {
    for (; index; index--) {
        set &= set - 1;
    }
    return directions_first(set);
}

// Uniform in a set that is not empty. On one level the draw does not depend on the set, so the
// processor can make it ahead of time.
static inline RoomDirection graph_choose(const MazeGraph *graph, Rng *rng, unsigned set) {
    if (set <= PLANAR_DIRECTIONS) {
        return (RoomDirection)(graph->choices[rng_below(rng, CHOICE_RANGE)] >> 2 * set & 3);
    }
    return directions_nth(set, rng_below(rng, graph->set_sizes[set]));
}

// On the first level.
static inline Cell graph_room_at(const MazeGraph *graph, int row, int col) {
    return graph->neighbours ? row * graph->shape.cols + col : grid_cell(&graph->shape, row, col);
}

static inline Cell *graph_neighbours(const MazeGraph *graph, Cell room) {
    return graph->neighbours + (size_t)room * DIRECTION_COUNT;
}

// The room is adjacent to one in that direction.
static inline Cell graph_next(const MazeGraph *graph, Cell room, RoomDirection direction) {
    return graph->neighbours ? graph_neighbours(graph, room)[direction]
                             : room + graph->offsets[direction];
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

// `unvisited` starts as a copy of `adjacent`, and keeps each room's directions to unvisited rooms.
static inline void graph_visit(const MazeGraph *graph, uint8_t *unvisited, Cell room) {
    unsigned rest = graph->adjacent[room];
    if (!graph->neighbours) {
        // The frame makes it safe to tell all four, which needs no branch.
        int stride = graph->shape.stride;
        unvisited[room + 1] &= ~(1U << ROOM_WEST);
        unvisited[room - 1] &= ~(1U << ROOM_EAST);
        unvisited[room + stride] &= ~(1U << ROOM_NORTH);
        unvisited[room - stride] &= ~(1U << ROOM_SOUTH);
        rest &= ~PLANAR_DIRECTIONS;
    }
    for (; rest; rest &= rest - 1) {
        RoomDirection direction = directions_first(rest);
        unvisited[graph_next(graph, room, direction)] &= ~(1U << direction_reverse(direction));
    }
}
