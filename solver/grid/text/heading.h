// What may stand above or below a grid: words, a size, and the ends.
#pragma once

#include "solver/grid/text/alphabet.h"

// Skipping a row that merely has a wrong character would shift the whole maze, so a title must
// clearly be words. `next` is the line below it.
bool heading_is_title(const Alphabet *alphabet, Text line, Text next);

// In characters, without the separators at its end, up to a length that no title has.
size_t heading_width(Text line);

bool heading_has_space_between_words(Text line);

typedef struct {
    int64_t extents[2]; // rows and columns, in either order
    size_t count;       // of numbers written: one stands for a square
    bool could_be_row;  // each is a cell too
} SizeLine;

// "4 5", "4,5", "4x5" or "5". After "4x5" there may be anything.
bool heading_is_size(const Alphabet *alphabet, Text line, SizeLine *size);

static inline bool heading_size_fits(const SizeLine *size, int rows, int cols) {
    return (size->extents[0] == rows && size->extents[1] == cols) ||
           (size->extents[0] == cols && size->extents[1] == rows);
}

// "1 3" or "1,3".
bool heading_is_cell(Text line, Place *place);
