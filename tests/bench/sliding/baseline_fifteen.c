// The estimate is kept up to date move by move: one tile's distance, and one line's conflicts.
#include "tests/bench/sliding/baselines.h"

#include <stdlib.h>

enum { SIDE = 4, CELLS = 16 };

typedef struct {
    int tiles[CELLS];
    uint64_t nodes;
} Search;

static int distance(int tile, int cell) {
    return abs(tile / SIDE - cell / SIDE) + abs(tile % SIDE - cell % SIDE);
}

// Two moves for each tile at home in the line that is not in its longest rising sequence.
static int conflict_moves(const int *tiles, int line, bool is_row) {
    int homes[SIDE], longest[SIDE], count = 0, best = 0;
    for (int at = 0; at < SIDE; at++) {
        int tile = tiles[is_row ? line * SIDE + at : at * SIDE + line];
        if (tile && (is_row ? tile / SIDE : tile % SIDE) == line) {
            homes[count++] = tile;
        }
    }
    for (int last = 0; last < count; last++) {
        longest[last] = 1;
        for (int before = 0; before < last; before++) {
            if (homes[before] < homes[last] && longest[before] >= longest[last]) {
                longest[last] = longest[before] + 1;
            }
        }
        best = longest[last] > best ? longest[last] : best;
    }
    return 2 * (count - best);
}

// Returns the change in the estimate.
static int slide(int *tiles, int from, int to) {
    int tile = tiles[from], change = distance(tile, to) - distance(tile, from);
    bool is_vertical = from % SIDE == to % SIDE;
    int line = is_vertical ? tile / SIDE : tile % SIDE;
    bool touches_line = is_vertical ? line == from / SIDE || line == to / SIDE
                                    : line == from % SIDE || line == to % SIDE;
    change -= touches_line ? conflict_moves(tiles, line, is_vertical) : 0;
    tiles[to] = tile;
    tiles[from] = 0;
    return change + (touches_line ? conflict_moves(tiles, line, is_vertical) : 0);
}

static bool descend(Search *search, int blank, int previous, int estimate, int moves_left) {
    if (estimate == 0) {
        return true;
    }
    const int besides[] = {blank - SIDE, blank % SIDE ? blank - 1 : -1,
                           (blank + 1) % SIDE ? blank + 1 : -1, blank + SIDE};
    for (int direction = 0; direction < 4; direction++) {
        int cell = besides[direction];
        if (cell < 0 || cell >= CELLS || cell == previous) {
            continue;
        }
        search->nodes++;
        int after = estimate + slide(search->tiles, cell, blank);
        if (after < moves_left && descend(search, cell, blank, after, moves_left - 1)) {
            return true;
        }
        search->tiles[cell] = search->tiles[blank];
        search->tiles[blank] = 0;
    }
    return false;
}

int baseline_fifteen(const Tile tiles[16], uint64_t *nodes) {
    Search search = {.nodes = 0};
    int blank = 0, estimate = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        search.tiles[cell] = tiles[cell];
        blank = tiles[cell] ? blank : cell;
        estimate += tiles[cell] ? distance(tiles[cell], cell) : 0;
    }
    for (int line = 0; line < SIDE; line++) {
        estimate += conflict_moves(search.tiles, line, true);
        estimate += conflict_moves(search.tiles, line, false);
    }
    int bound = estimate;
    while (!descend(&search, blank, -1, estimate, bound)) {
        bound += 2;
    }
    *nodes += search.nodes;
    return bound;
}
