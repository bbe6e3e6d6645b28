// A board as text: rows with 'o' for a peg, '.' for an empty hole, and a space for nothing.
#pragma once

#include "solver/pegs/rules.h"

// Rows or columns from the first hole to the last.
enum { LAYOUT_MAX_SPAN = 256 };

// Start from a zeroed reader with its lattice set.
typedef struct {
    PegsBoard board;
    Holes pegs;
    int rows; // read so far
} LayoutReader;

bool layout_read_row(Context *context, LayoutReader *reader, Text row);

// Once all rows are read: completes `board`.
bool layout_finish(Context *context, LayoutReader *reader);

// Room for a row with spaces between its holes, and a NUL.
typedef struct {
    char string[2 * LAYOUT_MAX_SPAN];
} LayoutRow;

// The rows read back as the same board and pegs.
LayoutRow layout_write_row(const PegsBoard *board, Holes pegs, int row);
