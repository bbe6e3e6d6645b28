// The cells of one grid, or of a list of levels, by the symbols that the request gives or implies.
#pragma once

#include "api/request/fields.h"
#include "solver/grid/text/alphabet.h"

typedef struct {
    Field field;
    bool has_levels;
    bool has_file; // the reading came upon a picture or a map file
} GridSource;

// Reads it once, as the key says, and guesses no symbols.
bool grid_read_cells(GridSource *source, CellKey *key, MarkedGrid *marked);
