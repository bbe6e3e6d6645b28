#include "solver/maze/generate/braid.h"

// Returns how many dead ends the new door removes.
static int open_door(const Rooms *rooms, Cell room, RoomDirection way) {
    int removed =
        ways_are_one(rooms->doors[room]) + ways_are_one(rooms->doors[room + rooms->offsets[way]]);
    rooms_open(rooms, room, way);
    return removed;
}

// Into another dead end where there is one, which adds the fewest loops.
static int open_to_room(const Rooms *rooms, Rng *rng, Cell room) {
    unsigned shut = rooms->ways[room] & ~rooms->doors[room], to_dead_ends = 0;
    for (unsigned ways = shut; ways; ways &= ways - 1) {
        RoomDirection way = ways_first(ways);
        to_dead_ends |= (unsigned)ways_are_one(rooms->doors[room + rooms->offsets[way]]) << way;
    }
    unsigned choices = to_dead_ends ? to_dead_ends : shut;
    return choices ? open_door(rooms, room, rooms_choose(rooms, rng, choices)) : 0;
}

static unsigned ways_to_open_cells(const Rooms *rooms, const Grid *cells, Cell cell) {
    unsigned open = 0;
    for (RoomDirection way = 0; way < (RoomDirection)PLANAR_WAY_COUNT; way++) {
        open |= (unsigned)grid_is_open(cells, cell + rooms->offsets[way]) << way;
    }
    return open;
}

// Through a wall cell with open ground beyond it; straight through where possible, since a wall
// that is open only to the side merely widens the corridor.
static int open_through_cell(const Rooms *rooms, Rng *rng, Grid *cells, Cell cell) {
    unsigned through = 0, straight = 0;
    for (unsigned ways = rooms->ways[cell] & ~rooms->doors[cell]; ways; ways &= ways - 1) {
        RoomDirection way = ways_first(ways);
        unsigned open = ways_to_open_cells(rooms, cells, cell + rooms->offsets[way]);
        through |= (unsigned)!ways_are_one(open) << way;
        straight |= open & 1U << way;
    }
    if (!through) {
        return 0;
    }
    Cell wall = cell + rooms->offsets[rooms_choose(rooms, rng, straight ? straight : through)];
    int removed = 0;
    cells->walls[wall] = 0;
    for (unsigned ways = ways_to_open_cells(rooms, cells, wall); ways; ways &= ways - 1) {
        removed += ways_are_one(rooms->doors[wall + rooms->offsets[ways_first(ways)]]);
        rooms_open(rooms, wall, ways_first(ways));
    }
    return removed;
}

bool braid_maze(Context *context, const Rooms *rooms, Rng *rng, uint32_t share, Grid *cells) {
    int32_t count = 0;
    Cell *dead_ends = rooms_list_dead_ends(context, rooms, rooms->doors, &count);
    if (!dead_ends) {
        return false;
    }
    int64_t left = ((int64_t)count * share + SHARE_ONE / 2) / SHARE_ONE;
    while (count && left > 0) {
        uint32_t chosen = rng_below(rng, (uint32_t)count);
        Cell room = dead_ends[chosen];
        dead_ends[chosen] = dead_ends[--count];
        if (ways_are_one(rooms->doors[room])) {
            left -=
                cells ? open_through_cell(rooms, rng, cells, room) : open_to_room(rooms, rng, room);
        }
        if (!context_work(context, 2)) {
            return false;
        }
    }
    return true;
}
