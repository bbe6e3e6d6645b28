// A pattern database: for each placement of a few tiles, the fewest moves of those tiles that bring
// them home and let the blank reach the top left corner.
//
// It takes one bit a placement. A slide changes the colour of one tile's cell on a chessboard, so
// the distance changes by exactly one; and d - 1 and d + 1 differ in the bit of value 2, which is
// the one that is kept.
#pragma once

#include "solver/sliding/pattern_index.h"

typedef struct {
    PatternIndex index;
    CellSet homes;
    uint32_t zone_words; // of `bits`
    uint64_t *bits;      // by zone, then by order
} Pattern;

static inline size_t pattern_words(const Pattern *pattern) {
    return (size_t)pattern->index.zone_count * pattern->zone_words;
}

// Computes `bits`, with twice their size in scratch memory.
bool pattern_fill(Context *context, Pattern *pattern);

typedef struct {
    CellSet set;
    uint16_t order, distance;
} Placement;

static inline unsigned pattern_bit(const Pattern *pattern, CellSet set, unsigned order, int blank) {
    size_t zone = pattern_zone(&pattern->index, set, blank);
    return pattern->bits[zone * pattern->zone_words + order / 64] >> order % 64 & 1;
}

// After one of the pattern's tiles has slid into the blank.
static inline Placement pattern_slide(const Pattern *pattern, Placement old, int from, int to) {
    CellSet others = old.set ^ cell_set_of(from), set = others | cell_set_of(to);
    unsigned order = pattern_reorder(&pattern->index, cell_set_place(others, from),
                                     cell_set_place(others, to))[old.order];
    unsigned farther = old.distance + 1U;
    unsigned is_nearer = (pattern_bit(pattern, set, order, from) ^ farther >> 1) & 1;
    return (Placement){set, (uint16_t)order, (uint16_t)(farther - 2 * is_nearer)};
}

// Finds the pattern's tiles among `homes`, and their distance by walking them home.
Placement pattern_locate(const Pattern *pattern, const Tile *homes, int blank);
