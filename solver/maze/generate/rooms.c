#include "solver/maze/generate/rooms.h"

#include "solver/core/arena.h"

enum { CELLS_A_POLL = 1 << 14 };

bool rooms_find_neighbours(Context *context, const Grid *grid, uint8_t *restrict sets) {
    const uint8_t *restrict walls = grid->walls;
    ptrdiff_t stride = grid->stride, end = grid->size - stride;
    for (ptrdiff_t from = stride; from < end; from += CELLS_A_POLL) {
        ptrdiff_t to = end - from < CELLS_A_POLL ? end : from + CELLS_A_POLL;
        for (ptrdiff_t cell = from; cell < to; cell++) {
            uint8_t shut = walls[cell + 1] << WAY_EAST | walls[cell - 1] << WAY_WEST |
                           walls[cell + stride] << WAY_SOUTH | walls[cell - stride] << WAY_NORTH;
            sets[cell] = (shut ^ PLANAR_WAYS) & (uint8_t)(walls[cell] - 1);
        }
        if (!context_work(context, 1 + (uint64_t)(to - from) / 64)) {
            return false;
        }
    }
    return true;
}

static Cell count_rooms(const Grid *layout) {
    Cell walls = 0;
    for (Cell cell = 0; cell < layout->size; cell++) {
        walls += layout->walls[cell];
    }
    return layout->size - walls;
}

bool rooms_create(Context *context, const Grid *layout, int pitch, Rooms *rooms) {
    int level = grid_offset(layout, STEP_NEXT_LEVEL);
    *rooms = (Rooms){.layout = *layout,
                     .count = count_rooms(layout),
                     .pitch = pitch,
                     .offsets = {1, -1, layout->stride, -layout->stride, level, -level}};
    for (unsigned set = 1; set < WAY_SET_COUNT; set++) {
        for (unsigned rest = set; rest; rest &= rest - 1) {
            rooms->set_members[set][rooms->set_sizes[set]++] = (uint8_t)ways_first(rest);
        }
    }
    rooms->ways = ARENA_NEW(context, uint8_t, (size_t)layout->size);
    rooms->doors = ARENA_NEW(context, uint8_t, (size_t)layout->size);
    return rooms->ways && rooms->doors && rooms_find_neighbours(context, layout, rooms->ways);
}

uint8_t *rooms_copy_sets(Context *context, const Rooms *rooms, const uint8_t *sets) {
    uint8_t *copy = ARENA_RESIZE(context, uint8_t, NULL, (size_t)rooms->layout.size);
    return copy ? memcpy(copy, sets, (size_t)rooms->layout.size) : NULL;
}

Cell rooms_random(const Rooms *rooms, Rng *rng, int level) {
    const Grid *layout = &rooms->layout;
    Cell first = grid_cell_at(layout, (Place){level, 0, 0}), room = NO_CELL;
    do {
        room = first + (Cell)rng_below(rng, (uint32_t)(layout->rows * layout->stride));
    } while (!grid_is_open(layout, room));
    return room;
}
