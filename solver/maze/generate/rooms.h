// The graph that generators carve: rooms, the ways between them, and the doors opened so far.
// A mask only leaves rooms out and a staircase only adds a way, so an algorithm that follows
// `ways` needs to know of neither.
//
// A seed keeps its maze in every release: no generator may change the order of its random draws.
#pragma once

#include "solver/core/rng.h"
#include "solver/grid/grid.h"

// Opposites differ in the lowest bit. A set of ways has bit `1 << way` for each.
typedef enum {
    WAY_EAST,
    WAY_WEST,
    WAY_SOUTH,
    WAY_NORTH,
    WAY_NEXT,
    WAY_PREVIOUS,
    WAY_COUNT
} RoomDirection;

enum {
    PLANAR_WAY_COUNT = WAY_NEXT,
    PLANAR_WAYS = (1 << PLANAR_WAY_COUNT) - 1,
    WAY_SET_COUNT = 1 << WAY_COUNT,
    DIE_FACES = 12, // fair to one, two, three or four ways
};

typedef struct {
    Grid layout; // a cell a room, and wall where there is none
    Cell count;
    int pitch; // steps of the finished grid from a room to the next: 2, or 1 cell by cell
    int offsets[WAY_COUNT];
    uint8_t *ways, *doors; // a set for each room
    uint8_t *scratch;      // a byte a room, for one step of the work at a time
    uint8_t set_sizes[WAY_SET_COUNT];
    uint32_t choices[DIE_FACES]; // by a throw of the die: two bits of Way for each planar set
} Rooms;

// Joins each room to those beside it. No door is open yet.
bool rooms_create(Context *context, const Grid *layout, int pitch, Rooms *rooms);

// For each open cell of `grid`, the set of ways to the open cells beside it.
bool rooms_find_neighbours(Context *context, const Grid *grid, uint8_t *sets);

// Fills `scratch` with a copy of some byte for each room, and returns it.
static inline uint8_t *rooms_scratch_copy(const Rooms *rooms, const uint8_t *bytes) {
    return memcpy(rooms->scratch, bytes, (size_t)rooms->layout.size);
}

// The rooms whose set in `doors` has one member, in order.
Cell *rooms_list_dead_ends(Context *context, const Rooms *rooms, const uint8_t *doors,
                           int32_t *count);

// Uniform among the rooms of one level.
Cell rooms_random(const Rooms *rooms, Rng *rng, int level);

static inline RoomDirection way_reverse(RoomDirection way) {
    return way ^ 1;
}

static inline bool ways_are_one(unsigned set) {
    return set && !(set & (set - 1));
}

// The set is not empty.
static inline RoomDirection ways_first(unsigned set) {
    return (RoomDirection)__builtin_ctz(set);
}

static inline RoomDirection ways_nth(unsigned set, uint32_t index) {
    for (; index; index--) {
        set &= set - 1;
    }
    return ways_first(set);
}

// Uniform in a set that is not empty. On one level the throw does not depend on the set, so the
// processor can make it ahead of time.
static inline RoomDirection rooms_choose(const Rooms *rooms, Rng *rng, unsigned set) {
    if (set <= PLANAR_WAYS) {
        return (RoomDirection)(rooms->choices[rng_below(rng, DIE_FACES)] >> 2 * set & 3);
    }
    return ways_nth(set, rng_below(rng, rooms->set_sizes[set]));
}

// Adds the way to `sets` at both its ends, and returns the room that it leads to.
static inline Cell rooms_join(const Rooms *rooms, uint8_t *sets, Cell room, RoomDirection way) {
    Cell next = room + rooms->offsets[way];
    sets[room] |= 1U << way;
    sets[next] |= 1U << way_reverse(way);
    return next;
}

static inline Cell rooms_open(const Rooms *rooms, Cell room, RoomDirection way) {
    return rooms_join(rooms, rooms->doors, room, way);
}

// `fresh` starts as a copy of `ways`, and keeps for each room the ways to rooms not yet entered.
static inline void rooms_enter(const Rooms *rooms, uint8_t *fresh, Cell room) {
    int stride = rooms->layout.stride;
    fresh[room + 1] &= ~(1U << WAY_WEST);
    fresh[room - 1] &= ~(1U << WAY_EAST);
    fresh[room + stride] &= ~(1U << WAY_NORTH);
    fresh[room - stride] &= ~(1U << WAY_SOUTH);
    for (unsigned stairs = rooms->ways[room] & ~PLANAR_WAYS; stairs; stairs &= stairs - 1) {
        RoomDirection way = ways_first(stairs);
        fresh[room + rooms->offsets[way]] &= ~(1U << way_reverse(way));
    }
}
