// A pattern database: for each placement of a few tiles, the fewest moves of those tiles that bring
// them home and let the blank reach the top left corner.
//
// It takes one bit a placement. A slide changes the colour of one tile's cell on a chessboard, so
// the distance changes by exactly one; and d - 1 and d + 1 differ in the bit of value 2, which is
// the one that is kept.
#pragma once

#include "solver/sliding/bounds/pattern_index.h"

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

static inline const uint64_t *pattern_word(const Pattern *pattern, Placement placement, int blank) {
    size_t zone = pattern_zone(&pattern->index, placement.set, blank);
    return &pattern->bits[zone * pattern->zone_words + placement.order / 64];
}

// A slide of one of the pattern's tiles into the blank comes in two halves, so that the reads of
// several can wait for memory together. The first moves the tile, and asks for the word to read.
// This one is for a sideways slide, which leaves the order as it is.
static inline const uint64_t *pattern_begin_sideways(const Pattern *pattern, Placement *placement,
                                                     Slide slide) {
    placement->set ^= cell_set_of(slide.from) | cell_set_of(slide.to);
    const uint64_t *word = pattern_word(pattern, *placement, slide.from);
    __builtin_prefetch(word);
    return word;
}

// For any slide.
static inline const uint64_t *pattern_begin_slide(const Pattern *pattern, Placement *placement,
                                                  Slide slide) {
    CellSet others = placement->set ^ cell_set_of(slide.from);
    placement->order = pattern_reorder(&pattern->index, cell_set_place(others, slide.from),
                                       cell_set_place(others, slide.to))[placement->order];
    return pattern_begin_sideways(pattern, placement, slide);
}

// Returns what the slide has added to the distance: 1 or -1.
static inline int pattern_end_slide(Placement *placement, const uint64_t *word) {
    unsigned bit_if_farther = (placement->distance + 1U) >> 1;
    int change = 1 - 2 * (int)((*word >> placement->order % 64 ^ bit_if_farther) & 1);
    placement->distance = (uint16_t)(placement->distance + change);
    return change;
}

// Finds the pattern's tiles among `homes`, and their distance by walking them home.
Placement pattern_locate(const Pattern *pattern, const Tile *homes, int blank);
