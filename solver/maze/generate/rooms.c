#include "solver/maze/generate/rooms.h"

#include "solver/core/arena.h"
#include "solver/core/bytes.h"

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
        rooms->set_sizes[set] = rooms->set_sizes[set & (set - 1)] + 1;
        for (uint32_t face = 0; set <= PLANAR_WAYS && face < DIE_FACES; face++) {
            rooms->choices[face] |= (uint32_t)ways_nth(set, face % rooms->set_sizes[set])
                                    << 2 * set;
        }
    }
    // One block, which is large enough for huge pages sooner than three would be.
    rooms->ways = ARENA_NEW(context, uint8_t, 3 * (size_t)layout->size);
    if (!rooms->ways) {
        return false;
    }
    rooms->doors = rooms->ways + layout->size;
    rooms->scratch = rooms->doors + layout->size;
    return rooms_find_neighbours(context, layout, rooms->ways);
}

static uint8_t has_one_member(uint8_t set) {
    return (set != 0) & ((set & (uint8_t)(set - 1)) == 0);
}

// Bit i tells whether `doors[i]` has one member, for up to 64 rooms.
static uint64_t find_dead_ends(const uint8_t *doors, Cell count) {
    uint8_t flags[64] = {0};
    for (Cell at = 0; at < count; at++) {
        flags[at] = has_one_member(doors[at]);
    }
    uint64_t found = 0;
    for (int at = 0; at < 64; at += 8) {
        found |= (uint64_t)pack_flags(flags + at) << at;
    }
    return found;
}

Cell *rooms_list_dead_ends(Context *context, const Rooms *rooms, const uint8_t *doors,
                           int32_t *count) {
    Cell size = rooms->layout.size, total = 0;
    for (Cell room = 0; room < size; room++) {
        total += has_one_member(doors[room]);
    }
    *count = total;
    Cell *dead_ends = ARENA_NEW(context, Cell, (size_t)total), *next = dead_ends;
    for (Cell from = 0; dead_ends && from < size; from += 64) {
        uint64_t found = size - from < 64 ? find_dead_ends(doors + from, size - from)
                                          : find_dead_ends(doors + from, 64);
        for (; found; found &= found - 1) {
            *next++ = from + __builtin_ctzll(found);
        }
        if (!context_work(context, 1)) {
            return NULL;
        }
    }
    return dead_ends;
}

Cell rooms_random(const Rooms *rooms, Rng *rng, int level) {
    const Grid *layout = &rooms->layout;
    Cell first = grid_cell_at(layout, (Place){level, 0, 0}), room = NO_CELL;
    do {
        room = first + (Cell)rng_below(rng, (uint32_t)(layout->rows * layout->stride));
    } while (!grid_is_open(layout, room));
    return room;
}
