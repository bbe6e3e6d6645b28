// How promising a board is to a beam: the lower its score the better, and 0 only at the goal.
//
// Each tile adds the square of its distance from home, since one that is left behind must later be
// fetched through tiles that are already in place. To that comes a price for being in each other's
// way: the moves that the patterns need or, without patterns, the pairs of tiles that stand in
// their home line in the wrong order. The weights come from trials on random boards.
#pragma once

#include "solver/sliding/bounds/additive_pdb.h"

#include <stdlib.h>

enum { PROMISE_MOST_CELLS = 256, PRICE_OF_CROSSING = 5, PRICE_OF_PATTERN_MOVE = 3 };

typedef struct {
    int lengths[2], strides[2];           // of a column, and of a row
    uint8_t lines[2][PROMISE_MOST_CELLS]; // each cell's column, and its row
    const Partition *partition;
} Promise;

// The tiles are bytes here, and the blank is 0.
void promise_init(Promise *promise, const Board *board, const Partition *partition);

// `reading` is only for a promise with a partition.
int promise_score(const Promise *promise, const uint8_t *homes, const Reading *reading);

// With which tiles of the cell's column or row this tile would be crossed, standing in that cell.
static inline int promise_crossings(const Promise *promise, const uint8_t *homes, int tile,
                                    int cell, bool in_row) {
    const uint8_t *lines = promise->lines[in_row];
    int line = lines[tile], stride = promise->strides[in_row], count = 0;
    if (lines[cell] != line) {
        return 0;
    }
    int at = line * promise->strides[!in_row];
    for (int left = promise->lengths[in_row]; left; left--, at += stride) {
        int other = homes[at];
        count += (lines[other] == line) & (other != 0) & ((other - tile) * (at - cell) < 0);
    }
    return count;
}

static inline int promise_pattern_price(const Promise *promise, const int *sums) {
    return PRICE_OF_PATTERN_MOVE * (sums[0] + sums[promise->partition->views - 1]);
}

// The part of the score that depends only on how far one tile is from its home column or row.
// The patterns' sums hold that distance too, and count for more when some of it is taken out.
static inline int promise_offset_price(const Promise *promise, int offset) {
    return promise->partition ? 2 * offset * offset - PRICE_OF_PATTERN_MOVE * abs(offset)
                              : offset * offset;
}

// What a slide adds to the score, but for the patterns' price.
static inline int promise_change(const Promise *promise, const uint8_t *homes, Slide slide,
                                 bool is_vertical) {
    const uint8_t *lines = promise->lines[is_vertical];
    int tile = homes[slide.from];
    int change = promise_offset_price(promise, lines[slide.to] - lines[tile]) -
                 promise_offset_price(promise, lines[slide.from] - lines[tile]);
    if (promise->partition) {
        return change;
    }
    return change +
           PRICE_OF_CROSSING * (promise_crossings(promise, homes, tile, slide.to, is_vertical) -
                                promise_crossings(promise, homes, tile, slide.from, is_vertical));
}
