#include "solver/sliding/search/reduction/tile_mover.h"

#include "solver/core/arena.h"

#include <stdlib.h>

enum {
    RING = 8,
    MOVE_COST = 1 << 16, // more than any tile's squared distance can change
    IMPASSABLE = INT32_MAX / 2,
};

bool mover_init(Context *context, const Board *board, Moves *moves, TileMover *mover) {
    int stride = board->cols + 2, cells = (board->rows + 2) * stride;
    *mover = (TileMover){.context = context, .moves = moves, .stride = stride};
    mover->tile_at = ARENA_NEW(context, Tile, cells);
    mover->cell_of = ARENA_NEW(context, Tile, cells);
    mover->locked = ARENA_NEW(context, bool, cells);
    mover->coordinates = ARENA_NEW(context, RowCol, cells);
    mover->costs = ARENA_NEW(context, int32_t, cells);
    mover->visits = ARENA_NEW(context, uint32_t, cells);
    mover->arrivals = ARENA_NEW(context, uint8_t, cells);
    mover->queue = ARENA_NEW(context, Tile, cells);
    if (!mover->tile_at || !mover->cell_of || !mover->locked || !mover->coordinates ||
        !mover->costs || !mover->visits || !mover->arrivals || !mover->queue) {
        return false;
    }
    memset(mover->locked, true, (size_t)cells);
    for (int at = 0; at < board->cells; at++) {
        int row = at / board->cols, col = at % board->cols, cell = mover_cell(mover, row, col);
        int tile =
            mover_cell(mover, board->homes[at] / board->cols, board->homes[at] % board->cols);
        mover->tile_at[cell] = (Tile)tile;
        mover->cell_of[tile] = (Tile)cell;
        mover->locked[cell] = false;
        mover->coordinates[cell] = (RowCol){(int16_t)row, (int16_t)col};
        mover->blank = at == board->blank ? cell : mover->blank;
    }
    return true;
}

static inline void slide(TileMover *mover, BlankDirection direction) {
    int cell = mover->blank + blank_offset(direction, mover->stride);
    Tile tile = mover->tile_at[cell];
    mover->tile_at[mover->blank] = tile;
    mover->cell_of[tile] = (Tile)mover->blank;
    mover->blank = cell;
    mover->failed |= !moves_add(mover->context, mover->moves, direction);
}

void mover_slide(TileMover *mover, BlankDirection direction) {
    slide(mover, direction);
}

// The square of the distance, so that the tiles farthest from home count the most.
static inline int squared_distance(RowCol at, RowCol home) {
    int down = at.row - home.row, across = at.col - home.col;
    return down * down + across * across;
}

// How much worse off the tile in one cell would be in another.
static inline int shift_cost(const TileMover *mover, int from, int to) {
    RowCol home = mover->coordinates[mover->tile_at[from]];
    return squared_distance(mover->coordinates[to], home) -
           squared_distance(mover->coordinates[from], home);
}

// Follows `arrivals` back from the target, and then goes that way.
static void walk_back_and_go(TileMover *mover, int target) {
    int count = 0;
    for (int cell = target; cell != mover->blank; count++) {
        mover->queue[count] = mover->arrivals[cell];
        cell -= blank_offset(mover->arrivals[cell], mover->stride);
    }
    while (count--) {
        slide(mover, (BlankDirection)mover->queue[count]);
    }
}

void mover_walk_blank(TileMover *mover, const int *targets, int count) {
    mover->visits[mover->blank] = ++mover->visit;
    mover->queue[0] = (Tile)mover->blank;
    for (int next = 0, end = 1; next < end && !mover->failed; next++) {
        int cell = mover->queue[next];
        for (int at = 0; at < count; at++) {
            if (cell == targets[at]) {
                walk_back_and_go(mover, cell);
                return;
            }
        }
        for (BlankDirection direction = 0; direction < BLANK_DIRECTIONS; direction++) {
            int beside = cell + blank_offset(direction, mover->stride);
            if (!mover->locked[beside] && mover->visits[beside] != mover->visit) {
                mover->visits[beside] = mover->visit;
                mover->arrivals[beside] = (uint8_t)direction;
                mover->queue[end++] = (Tile)beside;
            }
        }
        mover->failed = !context_work(mover->context, 1);
    }
    mover->failed = true;
}

// Goes to the target without ever turning away from it, where the locked cells allow that. Such a
// path moves no tile twice, so the best of them follows by dynamic programming over the rectangle.
static bool walk_directly(TileMover *mover, int target) {
    RowCol from = mover->coordinates[mover->blank], to = mover->coordinates[target];
    BlankDirection vertical = to.row > from.row ? BLANK_DOWN : BLANK_UP;
    BlankDirection sideways = to.col > from.col ? BLANK_RIGHT : BLANK_LEFT;
    int down = blank_offset(vertical, mover->stride),
        across = blank_offset(sideways, mover->stride);
    int rows = abs(to.row - from.row), cols = abs(to.col - from.col);
    int32_t *costs = mover->costs;
    costs[mover->blank] = 0;
    for (int row = 0; row <= rows; row++) {
        for (int col = row == 0; col <= cols; col++) {
            int cell = mover->blank + row * down + col * across;
            int32_t by_row =
                row ? costs[cell - down] + shift_cost(mover, cell, cell - down) : INT32_MAX;
            int32_t by_col =
                col ? costs[cell - across] + shift_cost(mover, cell, cell - across) : INT32_MAX;
            costs[cell] = mover->locked[cell] ? IMPASSABLE : by_row < by_col ? by_row : by_col;
            mover->arrivals[cell] = (uint8_t)(by_row < by_col ? vertical : sideways);
        }
    }
    mover->failed |= !context_work(mover->context, (uint64_t)(rows + 1) * (uint64_t)(cols + 1) / 4);
    if (costs[target] > IMPASSABLE / 2) {
        return false;
    }
    walk_back_and_go(mover, target);
    return true;
}

// Part of the blank's path round a tile, on the ring of eight cells that the steps point to.
typedef struct {
    int length, turn, cost;
    BlankDirection push; // of the tile, at its end
} Arc;

static inline int ring_cell(const TileMover *mover, int centre, int place) {
    return centre + step_rows(place) * mover->stride + step_cols(place);
}

static inline Arc try_arc(const TileMover *mover, int centre, int start, int turn,
                          BlankDirection push) {
    Arc arc = {(2 * (int)push - start) * turn & (RING - 1), turn, 0, push};
    for (int moved = 1, blank = mover->blank; moved <= arc.length; moved++) {
        int cell = ring_cell(mover, centre, (start + moved * turn) & (RING - 1));
        if (mover->locked[cell]) {
            return (Arc){.cost = IMPASSABLE};
        }
        arc.cost += MOVE_COST + shift_cost(mover, cell, blank);
        blank = cell;
    }
    return arc;
}

// From the ring's place `start` to the front of the tile. False where every arc is locked.
static bool go_round(TileMover *mover, int centre, int start, const BlankDirection *pushes,
                     int count) {
    Arc best = {.cost = IMPASSABLE};
    for (int at = 0; at < count; at++) {
        for (int turn = -1; turn <= 1; turn += 2) {
            Arc arc = try_arc(mover, centre, start, turn, pushes[at]);
            best = arc.cost < best.cost ? arc : best;
        }
    }
    // Clockwise, the blank goes down from the ring's first place, left from the next two, and so
    // on.
    for (int moved = 0, place = start; moved < best.length; moved++, place += best.turn) {
        int earlier = (best.turn > 0 ? place : place - 1) & (RING - 1);
        BlankDirection direction = (BlankDirection)((earlier + 3) / 2 % BLANK_DIRECTIONS);
        slide(mover, best.turn > 0 ? direction : blank_reverse(direction));
    }
    return best.cost < IMPASSABLE;
}

static void go_in_front(TileMover *mover, int centre, const BlankDirection *pushes, int count) {
    int fronts[2];
    for (int at = 0; at < count; at++) {
        fronts[at] = centre + blank_offset(pushes[at], mover->stride);
    }
    for (int place = 0; place < RING; place += 2) {
        if (ring_cell(mover, centre, place) == mover->blank) {
            if (!go_round(mover, centre, place, pushes, count)) {
                mover_walk_blank(mover, fronts, count);
            }
            return;
        }
    }
    if (!walk_directly(mover, fronts[0]) && !walk_directly(mover, fronts[count - 1])) {
        mover_walk_blank(mover, fronts, count);
    }
}

void mover_advance_tile(TileMover *mover, Tile tile, int target) {
    int centre = mover->cell_of[tile], count = 0;
    int down = mover->coordinates[target].row - mover->coordinates[centre].row;
    int across = mover->coordinates[target].col - mover->coordinates[centre].col;
    // The longer leg first: turning at every step takes three moves a cell, going straight five.
    BlankDirection legs[2] = {down > 0 ? BLANK_DOWN : BLANK_UP,
                              across > 0 ? BLANK_RIGHT : BLANK_LEFT};
    BlankDirection pushes[2] = {legs[0], legs[0]};
    for (int at = 0; at < 2; at++) {
        int leg = at ^ (abs(across) > abs(down));
        if ((leg ? across : down) &&
            !mover->locked[centre + blank_offset(legs[leg], mover->stride)]) {
            pushes[count++] = legs[leg];
        }
    }
    mover->locked[centre] = true;
    go_in_front(mover, centre, pushes, count > 1 ? 2 : 1);
    mover->locked[centre] = false;
    if (!mover->failed && context_work(mover->context, 2)) {
        bool is_first = mover->blank == centre + blank_offset(pushes[0], mover->stride);
        slide(mover, blank_reverse(pushes[is_first ? 0 : 1]));
    } else {
        mover->failed = true;
    }
}
