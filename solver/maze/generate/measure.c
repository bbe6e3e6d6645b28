#include "solver/maze/generate/measure.h"

#include "solver/core/arena.h"
#include "solver/maze/generate/sweep.h"

// A door to nowhere at each end, so that neither is taken for a dead end.
enum { END_DOORS = 3 << WAY_COUNT, ROOMS_A_POLL = 4096 };

// What filling in a room does, by its set of doors.
typedef struct {
    int offsets[256];   // to the room behind its one door
    uint8_t keeps[256]; // the doors of that room that stay
    uint8_t is_dead_end[256];
} Filling;

static void prepare_filling(const Rooms *rooms, Filling *filling) {
    *filling = (Filling){0};
    for (Way way = 0; way < WAY_COUNT; way++) {
        filling->offsets[1U << way] = rooms->offsets[way];
        filling->keeps[1U << way] = (uint8_t) ~(1U << way_reverse(way));
        filling->is_dead_end[1U << way] = true;
    }
}

static Cell *list_dead_ends(Context *context, const Filling *filling, const uint8_t *doors,
                            Cell size, int32_t *count) {
    Cell *dead_ends = NULL;
    size_t capacity = 0, found = 0;
    for (Cell from = 0; from < size; from += ROOMS_A_POLL) {
        Cell to = size - from < ROOMS_A_POLL ? size : from + ROOMS_A_POLL;
        dead_ends =
            arena_reserve(context, dead_ends, &capacity, found + (size_t)(to - from), sizeof(Cell));
        if (!dead_ends || !context_work(context, (uint64_t)(to - from) / 16)) {
            return NULL;
        }
        for (Cell room = from; room < to; room++) {
            dead_ends[found] = room;
            found += filling->is_dead_end[doors[room]];
        }
    }
    *count = (int32_t)found;
    return dead_ends;
}

// Dead-end filling, all dead ends a room at a time, so that the rounds count the deepest. What is
// left of a tree is its solution. The loop has no branch, and its rooms do not wait for each other.
static bool fill_dead_ends(Context *context, const Rooms *rooms, uint8_t *restrict doors,
                           MazeMeasures *measures) {
    Filling filling;
    prepare_filling(rooms, &filling);
    Cell *restrict tips =
        list_dead_ends(context, &filling, doors, rooms->layout.size, &measures->dead_ends);
    if (!tips) {
        return false;
    }
    for (size_t count = (size_t)measures->dead_ends; count; measures->deepest++) {
        size_t kept = 0;
        for (size_t index = 0; index < count; index++) {
            Cell room = tips[index];
            uint8_t door = doors[room];
            Cell next = room + filling.offsets[door];
            uint8_t left = doors[next] & filling.keeps[door];
            doors[next] = left;
            tips[kept] = next;
            kept += filling.is_dead_end[left];
        }
        measures->dead_end_rooms += (int32_t)count;
        if (!context_work(context, 1 + count / 8)) {
            return false;
        }
        count = kept;
    }
    return true;
}

// `guide` offers each room on the way one door, besides the one that it was entered by.
static bool walk_solution(Context *context, const Rooms *rooms, const uint8_t *guide, Cell start,
                          Cell goal, MazeMeasures *measures) {
    unsigned ahead = WAY_SET_COUNT - 1;
    for (Cell room = goal; room != start;) {
        Way way = ways_first(guide[room] & ahead);
        room += rooms->offsets[way];
        ahead = (WAY_SET_COUNT - 1) & ~(1U << way_reverse(way));
        measures->steps += way < WAY_NEXT ? rooms->pitch : 1;
        measures->decisions += rooms->set_sizes[rooms->doors[room]] > (room == start ? 1 : 2);
        if (!context_work(context, 1)) {
            return false;
        }
    }
    return true;
}

bool measure_maze(Context *context, const Rooms *rooms, Cell start, Cell goal, bool is_tree,
                  bool counts_searched, MazeMeasures *measures) {
    *measures = (MazeMeasures){0};
    uint8_t *doors = rooms_copy_sets(context, rooms, rooms->doors);
    if (!doors) {
        return false;
    }
    const uint8_t *guide = doors;
    if (!is_tree || counts_searched) {
        Sweep sweep;
        if (!sweep_rooms(context, rooms, rooms->doors, start, goal, &sweep)) {
            return false;
        }
        guide = sweep.ways_back;
        measures->searched = sweep.nearer;
        for (Cell room = 0, size = rooms->layout.size; room < size; room++) {
            doors[room] &= (uint8_t) - (guide[room] != 0);
        }
    }
    doors[start] |= END_DOORS;
    doors[goal] |= END_DOORS;
    return fill_dead_ends(context, rooms, doors, measures) &&
           walk_solution(context, rooms, guide, start, goal, measures);
}
