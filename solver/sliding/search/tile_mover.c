#include "solver/sliding/search/tile_mover.h"

#include "solver/core/arena.h"

#include <stdlib.h>

enum {
    RING = 8,
    PRICE_OF_MOVE = 1 << 16, // more than any tile's burden can change
    IMPASSABLE = INT32_MAX / 2,
};

bool yard_init(Context *context, const Board *board, Route *route, Yard *yard) {
    int stride = board->cols + 2, cells = (board->rows + 2) * stride;
    *yard = (Yard){.context = context, .route = route, .stride = stride};
    yard->tile_at = ARENA_NEW(context, Tile, cells);
    yard->cell_of = ARENA_NEW(context, Tile, cells);
    yard->locked = ARENA_NEW(context, bool, cells);
    yard->spots = ARENA_NEW(context, Spot, cells);
    yard->costs = ARENA_NEW(context, int32_t, cells);
    yard->visits = ARENA_NEW(context, uint32_t, cells);
    yard->arrivals = ARENA_NEW(context, uint8_t, cells);
    yard->queue = ARENA_NEW(context, Tile, cells);
    if (!yard->tile_at || !yard->cell_of || !yard->locked || !yard->spots || !yard->costs ||
        !yard->visits || !yard->arrivals || !yard->queue) {
        return false;
    }
    memset(yard->locked, true, (size_t)cells);
    for (int at = 0; at < board->cells; at++) {
        int row = at / board->cols, col = at % board->cols, cell = yard_cell(yard, row, col);
        int tile = yard_cell(yard, board->homes[at] / board->cols, board->homes[at] % board->cols);
        yard->tile_at[cell] = (Tile)tile;
        yard->cell_of[tile] = (Tile)cell;
        yard->locked[cell] = false;
        yard->spots[cell] = (Spot){(int16_t)row, (int16_t)col};
        yard->blank = at == board->blank ? cell : yard->blank;
    }
    return true;
}

static inline void slide(Yard *yard, Way way) {
    int cell = yard->blank + way_offset(way, yard->stride);
    Tile tile = yard->tile_at[cell];
    yard->tile_at[yard->blank] = tile;
    yard->cell_of[tile] = (Tile)yard->blank;
    yard->blank = cell;
    yard->failed |= !route_add(yard->context, yard->route, way);
}

void yard_slide(Yard *yard, Way way) {
    slide(yard, way);
}

// The square of the distance, so that the tiles farthest from home count the most.
static inline int burden(Spot spot, Spot home) {
    int down = spot.row - home.row, across = spot.col - home.col;
    return down * down + across * across;
}

// How much worse off the tile in one cell would be in another.
static inline int shift_cost(const Yard *yard, int from, int to) {
    Spot home = yard->spots[yard->tile_at[from]];
    return burden(yard->spots[to], home) - burden(yard->spots[from], home);
}

// Follows `arrivals` back from the target, and then goes that way.
static void walk_back_and_go(Yard *yard, int target) {
    int count = 0;
    for (int cell = target; cell != yard->blank; count++) {
        yard->queue[count] = yard->arrivals[cell];
        cell -= way_offset(yard->arrivals[cell], yard->stride);
    }
    while (count--) {
        slide(yard, (Way)yard->queue[count]);
    }
}

void yard_walk(Yard *yard, const int *targets, int count) {
    yard->visits[yard->blank] = ++yard->visit;
    yard->queue[0] = (Tile)yard->blank;
    for (int next = 0, end = 1; next < end && !yard->failed; next++) {
        int cell = yard->queue[next];
        for (int at = 0; at < count; at++) {
            if (cell == targets[at]) {
                walk_back_and_go(yard, cell);
                return;
            }
        }
        for (Way way = 0; way < WAY_COUNT; way++) {
            int beside = cell + way_offset(way, yard->stride);
            if (!yard->locked[beside] && yard->visits[beside] != yard->visit) {
                yard->visits[beside] = yard->visit;
                yard->arrivals[beside] = (uint8_t)way;
                yard->queue[end++] = (Tile)beside;
            }
        }
        yard->failed = !context_work(yard->context, 1);
    }
    yard->failed = true;
}

// Goes to the target without ever turning away from it, where the locked cells allow that. Such a
// way moves no tile twice, so the best of them follows by dynamic programming over the rectangle.
static bool walk_directly(Yard *yard, int target) {
    Spot from = yard->spots[yard->blank], to = yard->spots[target];
    Way vertical = to.row > from.row ? WAY_DOWN : WAY_UP;
    Way sideways = to.col > from.col ? WAY_RIGHT : WAY_LEFT;
    int down = way_offset(vertical, yard->stride), across = way_offset(sideways, yard->stride);
    int rows = abs(to.row - from.row), cols = abs(to.col - from.col);
    int32_t *costs = yard->costs;
    costs[yard->blank] = 0;
    for (int row = 0; row <= rows; row++) {
        for (int col = row == 0; col <= cols; col++) {
            int cell = yard->blank + row * down + col * across;
            int32_t by_row =
                row ? costs[cell - down] + shift_cost(yard, cell, cell - down) : INT32_MAX;
            int32_t by_col =
                col ? costs[cell - across] + shift_cost(yard, cell, cell - across) : INT32_MAX;
            costs[cell] = yard->locked[cell] ? IMPASSABLE : by_row < by_col ? by_row : by_col;
            yard->arrivals[cell] = (uint8_t)(by_row < by_col ? vertical : sideways);
        }
    }
    yard->failed |= !context_work(yard->context, (uint64_t)(rows + 1) * (uint64_t)(cols + 1) / 4);
    if (costs[target] > IMPASSABLE / 2) {
        return false;
    }
    walk_back_and_go(yard, target);
    return true;
}

// Part of the blank's way round a tile, on the ring of eight cells that the steps point to.
typedef struct {
    int length, turn, cost;
    Way push; // of the tile, at its end
} Arc;

static inline int ring_cell(const Yard *yard, int centre, int place) {
    return centre + step_rows(place) * yard->stride + step_cols(place);
}

static inline Arc try_arc(const Yard *yard, int centre, int start, int turn, Way push) {
    Arc arc = {(2 * (int)push - start) * turn & (RING - 1), turn, 0, push};
    for (int moved = 1, blank = yard->blank; moved <= arc.length; moved++) {
        int cell = ring_cell(yard, centre, (start + moved * turn) & (RING - 1));
        if (yard->locked[cell]) {
            return (Arc){.cost = IMPASSABLE};
        }
        arc.cost += PRICE_OF_MOVE + shift_cost(yard, cell, blank);
        blank = cell;
    }
    return arc;
}

// From the ring's place `start` to the front of the tile. False where every arc is locked.
static bool go_round(Yard *yard, int centre, int start, const Way *pushes, int count) {
    Arc best = {.cost = IMPASSABLE};
    for (int at = 0; at < count; at++) {
        for (int turn = -1; turn <= 1; turn += 2) {
            Arc arc = try_arc(yard, centre, start, turn, pushes[at]);
            best = arc.cost < best.cost ? arc : best;
        }
    }
    // Clockwise, the blank goes down from the ring's first place, left from the next two, and so
    // on.
    for (int moved = 0, place = start; moved < best.length; moved++, place += best.turn) {
        int earlier = (best.turn > 0 ? place : place - 1) & (RING - 1);
        Way way = (Way)((earlier + 3) / 2 % WAY_COUNT);
        slide(yard, best.turn > 0 ? way : way_reverse(way));
    }
    return best.cost < IMPASSABLE;
}

static void go_in_front(Yard *yard, int centre, const Way *pushes, int count) {
    int fronts[2];
    for (int at = 0; at < count; at++) {
        fronts[at] = centre + way_offset(pushes[at], yard->stride);
    }
    for (int place = 0; place < RING; place += 2) {
        if (ring_cell(yard, centre, place) == yard->blank) {
            if (!go_round(yard, centre, place, pushes, count)) {
                yard_walk(yard, fronts, count);
            }
            return;
        }
    }
    if (!walk_directly(yard, fronts[0]) && !walk_directly(yard, fronts[count - 1])) {
        yard_walk(yard, fronts, count);
    }
}

void yard_nudge(Yard *yard, Tile tile, int target) {
    int centre = yard->cell_of[tile], count = 0;
    int down = yard->spots[target].row - yard->spots[centre].row;
    int across = yard->spots[target].col - yard->spots[centre].col;
    // The longer leg first: turning at every step takes three moves a cell, going straight five.
    Way legs[2] = {down > 0 ? WAY_DOWN : WAY_UP, across > 0 ? WAY_RIGHT : WAY_LEFT};
    Way pushes[2] = {legs[0], legs[0]};
    for (int at = 0; at < 2; at++) {
        int leg = at ^ (abs(across) > abs(down));
        if ((leg ? across : down) && !yard->locked[centre + way_offset(legs[leg], yard->stride)]) {
            pushes[count++] = legs[leg];
        }
    }
    yard->locked[centre] = true;
    go_in_front(yard, centre, pushes, count > 1 ? 2 : 1);
    yard->locked[centre] = false;
    if (!yard->failed && context_work(yard->context, 2)) {
        bool is_first = yard->blank == centre + way_offset(pushes[0], yard->stride);
        slide(yard, way_reverse(pushes[is_first ? 0 : 1]));
    } else {
        yard->failed = true;
    }
}
