#include "solver/maze/generate/measure.h"

#include "solver/maze/generate/sweep.h"

// A door to nowhere at each end, so that neither is taken for a dead end.
enum { END_DOORS = 3 << WAY_COUNT, TIPS_A_BATCH = 64 };

// What filling in a room does, by its set of doors.
typedef struct {
    int offsets[256];   // to the room behind its one door
    uint8_t keeps[256]; // the doors of that room that stay
    uint8_t is_dead_end[256];
} Filling;

static void prepare_filling(const Rooms *rooms, Filling *filling) {
    *filling = (Filling){0};
    for (RoomDirection way = 0; way < WAY_COUNT; way++) {
        filling->offsets[1U << way] = rooms->offsets[way];
        filling->keeps[1U << way] = (uint8_t) ~(1U << way_reverse(way));
        filling->is_dead_end[1U << way] = true;
    }
}

// Fills in each of the tips, and lists the rooms that this makes tips. In separate loops no store's
// address waits for a load, so the processor works on many rooms at once.
static size_t fill_tips(const Filling *filling, uint8_t *restrict doors, const Cell *tips,
                        size_t count, Cell *new_tips) {
    Cell nexts[TIPS_A_BATCH];
    uint8_t keeps[TIPS_A_BATCH];
    for (size_t index = 0; index < count; index++) {
        uint8_t door = doors[tips[index]];
        nexts[index] = tips[index] + filling->offsets[door];
        keeps[index] = filling->keeps[door];
    }
    uint64_t are_tips = 0;
    for (size_t index = count; index--;) {
        are_tips = 2 * are_tips + filling->is_dead_end[doors[nexts[index]] &= keeps[index]];
    }
    size_t kept = 0;
    for (; are_tips; are_tips &= are_tips - 1) {
        new_tips[kept++] = nexts[__builtin_ctzll(are_tips)];
    }
    return kept;
}

// Dead-end filling, all dead ends a room at a time, so that the rounds count the deepest. What is
// left of a tree is its solution.
static bool fill_dead_ends(Context *context, const Rooms *rooms, uint8_t *doors,
                           MazeMeasures *measures) {
    Filling filling;
    prepare_filling(rooms, &filling);
    Cell *tips = rooms_list_dead_ends(context, rooms, doors, &measures->dead_ends);
    if (!tips) {
        return false;
    }
    for (size_t count = (size_t)measures->dead_ends; count; measures->deepest++) {
        size_t kept = 0;
        for (size_t from = 0; from < count; from += TIPS_A_BATCH) {
            size_t batch = count - from < TIPS_A_BATCH ? count - from : TIPS_A_BATCH;
            kept += fill_tips(&filling, doors, tips + from, batch, tips + kept);
            if (!context_work(context, 1 + batch / 8)) {
                return false;
            }
        }
        measures->dead_end_rooms += (int32_t)count;
        count = kept;
    }
    return true;
}

// `guide` offers each room on the way one door, besides the one that it was entered by.
static bool walk_solution(Context *context, const Rooms *rooms, const uint8_t *guide, Cell start,
                          Cell goal, MazeMeasures *measures) {
    unsigned ahead = WAY_SET_COUNT - 1;
    for (Cell room = goal; room != start;) {
        RoomDirection way = ways_first(guide[room] & ahead);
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
    uint8_t *doors = rooms_scratch_copy(rooms, rooms->doors);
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
