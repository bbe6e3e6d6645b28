// A board as text: rows with 'o' for a peg, '.' for an empty hole, and a space for nothing.
#pragma once

#include "solver/pegs/layout_text.h"
#include "solver/pegs/rules.h"

// Rows or columns from the first hole to the last.
enum { LAYOUT_MAX_SPAN = 256 };

// Start from a zeroed reader with its lattice set.
typedef struct {
    PegsBoard board;
    Holes pegs;
    int rows; // read so far
} LayoutReader;

// Adds the holes that its symbols stand for. On an error, `fault_row` is the row at fault.
bool layout_place(Context *context, const LayoutText *layout, LayoutReader *reader, int *fault_row);

// The same for the next row of a plain drawing.
bool layout_read_row(Context *context, LayoutReader *reader, Text row);

typedef enum {
    SHAPE_PLAIN,
    SHAPE_TRIANGLE,  // each row has one hole more than the last, or each one fewer
    SHAPE_STAGGERED, // no hole has a neighbour beside or below it
    SHAPE_STAGGERED_TRIANGLE,
    SHAPE_CUT, // an empty row lies between two others
} LayoutShape;

// Of holes as they are written, or on the square lattice. Any but the first leaves the lattice in
// doubt.
LayoutShape layout_shape(const PegsBoard *board);

// Once all rows are read: completes `board`.
bool layout_finish(Context *context, LayoutReader *reader);

// Room for a row with spaces between its holes, and a NUL.
typedef struct {
    char string[2 * LAYOUT_MAX_SPAN];
} LayoutRow;

// The rows read back as the same board and pegs.
LayoutRow layout_write_row(const PegsBoard *board, Holes pegs, int row);
