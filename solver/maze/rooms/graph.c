#include "solver/maze/rooms/graph.h"

#include "solver/core/arena.h"
#include "solver/core/bytes.h"

enum { CELLS_PER_POLL = 1 << 14 };

bool graph_find_adjacent(Context *context, const Grid *grid, uint8_t *restrict sets) {
    const uint8_t *restrict walls = grid->walls;
    ptrdiff_t stride = grid->stride, end = grid->size - stride;
    for (ptrdiff_t from = stride; from < end; from += CELLS_PER_POLL) {
        ptrdiff_t to = end - from < CELLS_PER_POLL ? end : from + CELLS_PER_POLL;
        for (ptrdiff_t cell = from; cell < to; cell++) {
            uint8_t closed = walls[cell + 1] << ROOM_EAST | walls[cell - 1] << ROOM_WEST |
                             walls[cell + stride] << ROOM_SOUTH |
                             walls[cell - stride] << ROOM_NORTH;
            sets[cell] = (closed ^ PLANAR_DIRECTIONS) & (uint8_t)(walls[cell] - 1);
        }
        if (!context_work(context, 1 + (uint64_t)(to - from) / 64)) {
            return false;
        }
    }
    return true;
}

static Cell count_rooms(const Grid *shape) {
    Cell walls = 0;
    for (Cell cell = 0; cell < shape->size; cell++) {
        walls += shape->walls[cell];
    }
    return shape->size - walls;
}

static bool allocate_sets(Context *context, MazeGraph *graph) {
    for (unsigned set = 1; set < DIRECTION_SET_COUNT; set++) {
        graph->set_sizes[set] = graph->set_sizes[set & (set - 1)] + 1;
        graph->set_members[set] = graph->set_members[set & (set - 1)] << 4 | directions_first(set);
        for (uint32_t draw = 0; set <= PLANAR_DIRECTIONS && draw < CHOICE_RANGE; draw++) {
            graph->choices[draw] |=
                (graph->set_members[set] >> 4 * (draw % graph->set_sizes[set]) & 3) << 2 * set;
        }
    }
    // One block, which is large enough for huge pages sooner than three would be.
    graph->adjacent = ARENA_NEW(context, uint8_t, 3 * (size_t)graph->shape.size);
    if (!graph->adjacent) {
        return false;
    }
    graph->passages = graph->adjacent + graph->shape.size;
    graph->scratch = graph->passages + graph->shape.size;
    return true;
}

bool graph_create(Context *context, const Grid *shape, int pitch, MazeGraph *graph) {
    int level = grid_offset(shape, STEP_NEXT_LEVEL);
    *graph = (MazeGraph){.shape = *shape,
                         .count = count_rooms(shape),
                         .pitch = pitch,
                         .largest_choice_set = PLANAR_DIRECTIONS,
                         .has_six_directions = shape->levels > 1,
                         .offsets = {1, -1, shape->stride, -shape->stride, level, -level}};
    return allocate_sets(context, graph) && graph_find_adjacent(context, shape, graph->adjacent);
}

bool graph_create_unlinked(Context *context, int rows, int cols, bool has_six_directions,
                           MazeGraph *graph) {
    Cell count = rows * cols;
    *graph = (MazeGraph){
        .shape = {.levels = 1, .rows = rows, .cols = cols, .stride = cols, .size = count},
        .count = count,
        .pitch = 1,
        .has_six_directions = has_six_directions,
        .largest_choice_set = has_six_directions ? 0 : PLANAR_DIRECTIONS};
    graph->shape.walls = ARENA_NEW(context, uint8_t, (size_t)count);
    graph->kinds = ARENA_NEW(context, uint16_t, (size_t)count);
    return graph->shape.walls && graph->kinds && allocate_sets(context, graph);
}

bool graph_drop_walls(Context *context, MazeGraph *graph) {
    for (Cell room = 0; room < graph->shape.size; room++) {
        if (graph->shape.walls[room] && graph->adjacent[room]) {
            graph_visit(graph, graph->adjacent, room);
            graph->adjacent[room] = 0;
        }
        if (room % 4 == 0 && !context_work(context, 1)) {
            return false;
        }
    }
    graph->count = count_rooms(&graph->shape);
    return true;
}

uint64_t pack_64_flags(const uint8_t flags[64]) {
    uint64_t packed = 0;
    for (int at = 0; at < 64; at += 8) {
        packed |= (uint64_t)pack_flags(flags + at) << at;
    }
    return packed;
}

static uint8_t has_one_member(uint8_t set) {
    return (set != 0) & ((set & (uint8_t)(set - 1)) == 0);
}

// Bit i tells whether `passages[i]` has one member, for up to 64 rooms.
static uint64_t find_dead_ends(const uint8_t *passages, Cell count) {
    uint8_t flags[64] = {0};
    for (Cell at = 0; at < count; at++) {
        flags[at] = has_one_member(passages[at]);
    }
    return pack_64_flags(flags);
}

Cell *graph_list_dead_ends(Context *context, const MazeGraph *graph, const uint8_t *passages,
                           int32_t *count) {
    Cell size = graph->shape.size, total = 0;
    for (Cell room = 0; room < size; room++) {
        total += has_one_member(passages[room]);
    }
    *count = total;
    Cell *dead_ends = ARENA_NEW(context, Cell, (size_t)total), *next = dead_ends;
    for (Cell from = 0; dead_ends && from < size; from += 64) {
        uint64_t found = size - from < 64 ? find_dead_ends(passages + from, size - from)
                                          : find_dead_ends(passages + from, 64);
        for (; found; found &= found - 1) {
            *next++ = from + __builtin_ctzll(found);
        }
        if (!context_work(context, 1)) {
            return NULL;
        }
    }
    return dead_ends;
}

Cell graph_random_room(const MazeGraph *graph, Rng *rng, int level) {
    const Grid *shape = &graph->shape;
    Cell first = graph->kinds ? 0 : grid_cell_at(shape, (Place){level, 0, 0}), room = NO_CELL;
    do {
        room = first + (Cell)rng_below(rng, (uint32_t)(shape->rows * shape->stride));
    } while (!grid_is_open(shape, room));
    return room;
}
