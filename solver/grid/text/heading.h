// What may stand above a grid: a title in words, and a size.
#pragma once

#include "solver/grid/text/alphabet.h"

// Skipping a row that merely has a wrong character would shift the whole maze, so a title must
// clearly be words. `next` is the line below it.
bool heading_is_title(const Alphabet *alphabet, Text line, Text next);

typedef struct {
    int64_t extents[2]; // rows and columns, in either order
    size_t count;       // of numbers written: one stands for a square
    bool could_be_row;  // each is a cell too
} SizeLine;

// "4 5", "4,5", "4x5" or "5".
bool heading_is_size(const Alphabet *alphabet, Text line, SizeLine *size);

static inline bool heading_size_fits(const SizeLine *size, int rows, int cols) {
    return (size->extents[0] == rows && size->extents[1] == cols) ||
           (size->extents[0] == cols && size->extents[1] == rows);
}
