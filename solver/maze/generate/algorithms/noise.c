// Walls at random. Where they cut the goal off, the fewest that will do are taken out again, so the
// density stays close to what was asked and no tell-tale corridor appears.
#include "solver/core/arena.h"
#include "solver/maze/generate/algorithms/carve.h"

enum { AT_START = 1 << WAY_COUNT };

// A breadth-first search in which only a wall costs a step. Open cells wait on a stack that grows
// down from the end of `cells`, and all go before the next wall, which waits in a queue at its
// front. No cell is listed twice, so the two never meet.
static bool search(Context *context, const Rooms *rooms, const CellWork *work, uint8_t *ways_back) {
    Cell *cells = ARENA_NEW(context, Cell, (size_t)rooms->count);
    if (!cells) {
        return false;
    }
    Cell head = 0, tail = 0, top = rooms->count;
    cells[--top] = work->start;
    ways_back[work->start] = AT_START;
    while (!ways_back[work->goal]) {
        Cell cell = cells[top < rooms->count ? top++ : head++];
        for (unsigned ways = rooms->ways[cell]; ways; ways &= ways - 1) {
            RoomDirection way = ways_first(ways);
            Cell next = cell + rooms->offsets[way];
            if (!ways_back[next]) {
                ways_back[next] = 1U << way_reverse(way);
                cells[work->grid->walls[next] ? tail++ : --top] = next;
            }
        }
        if (!context_expand(context, 1)) {
            return false;
        }
    }
    return true;
}

bool carve_noise(Context *context, const Rooms *rooms, Rng *rng, const CellWork *work) {
    uint8_t *walls = work->grid->walls;
    for (Cell cell = 0; cell < rooms->layout.size; cell++) {
        if (grid_is_open(&rooms->layout, cell)) {
            walls[cell] = rng_chance(rng, work->density);
        }
        if (!context_work(context, 1)) {
            return false;
        }
    }
    walls[work->start] = walls[work->goal] = 0;
    uint8_t *ways_back = ARENA_NEW(context, uint8_t, (size_t)rooms->layout.size);
    if (!ways_back || !search(context, rooms, work, ways_back)) {
        return false;
    }
    for (Cell cell = work->goal; cell != work->start;) {
        cell += rooms->offsets[ways_first(ways_back[cell])];
        walls[cell] = 0;
    }
    return true;
}
