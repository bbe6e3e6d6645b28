// Numbers the placements of a few tiles and the blank, as Clausecker and Reinefeld do in
// "Zero-aware pattern databases with 1-bit compression for sliding tile puzzles" (2019).
//
// The cells that the tiles hold are a set. They cut the other cells into regions, and the blank
// roams its region without moving any of them. A set with one of its regions is a zone, and a
// placement is a zone and the order of the tiles, read across the set.
#pragma once

#include "solver/sliding/board.h"
#include "solver/sliding/bounds/order.h"

typedef uint32_t CellSet;

enum {
    PATTERN_MOST_CELLS = 32,
    PATTERN_MOST_SLIDES = BLANK_DIRECTIONS * ORDER_MOST,
    REGION_BITS = 3, // eight tiles on 16 cells, or seven on more, leave at most eight regions
};

typedef struct {
    uint32_t first_zone;
    CellSet planes[REGION_BITS]; // each holds one bit of every cell's region number
} Regions;

typedef struct {
    int rows, cols, tiles;
    CellSet all, left_edge, right_edge, dark;
    uint32_t set_count, zone_count, order_count;
    int low_cells;                    // a set's rank is the sum of those of its two halves
    uint32_t *low_ranks, *high_ranks; // by the half
    Regions *regions;                 // by the set's rank, with one more at the end
    uint16_t *reorders;               // by a tile's old place, its new place, and the order's rank
} PatternIndex;

bool pattern_index_build(Context *context, int rows, int cols, int tiles, PatternIndex *index);

static inline CellSet cell_set_of(int cell) {
    return (CellSet)1 << cell;
}

// In plain arithmetic, since the builtin is a call unless the whole build may use popcnt.
static inline int cell_set_size(CellSet set) {
    set -= set >> 1 & 0x55555555U;
    set = (set & 0x33333333U) + (set >> 2 & 0x33333333U);
    return (int)(((set + (set >> 4)) & 0x0f0f0f0fU) * 0x01010101U >> 24);
}

// How many of the set's cells come before this one.
static inline int cell_set_place(CellSet set, int cell) {
    return cell_set_size(set & (cell_set_of(cell) - 1));
}

// The next larger set of the same size (Gosper, HAKMEM item 175).
static inline CellSet cell_set_next(CellSet set) {
    uint64_t carried = (uint64_t)set + (set & -set);
    return (CellSet)(carried | (set ^ carried) >> 2 >> __builtin_ctz(set));
}

static inline uint32_t pattern_zone(const PatternIndex *index, CellSet set, int blank) {
    const Regions *regions =
        &index->regions[index->high_ranks[set >> index->low_cells] +
                        index->low_ranks[set & (cell_set_of(index->low_cells) - 1)]];
    return regions->first_zone + (regions->planes[0] >> blank & 1) +
           2 * (regions->planes[1] >> blank & 1) + 4 * (regions->planes[2] >> blank & 1);
}

// What becomes of each order when the tile at one place in it moves to another.
static inline uint16_t *pattern_reorder(const PatternIndex *index, int old_place, int new_place) {
    return index->reorders + (uint32_t)(old_place * index->tiles + new_place) * index->order_count;
}

// The cells that the blank reaches from this one without moving a tile of the set.
CellSet pattern_region(const PatternIndex *index, CellSet set, int blank);

typedef struct {
    uint8_t from, to;
} Slide;

// Lists the slides of the set's tiles into a region, and returns how many there are.
int pattern_slides(const PatternIndex *index, CellSet set, CellSet region,
                   Slide slides[PATTERN_MOST_SLIDES]);
