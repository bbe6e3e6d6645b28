// A grid from text in any of its forms. docs/grids.md has the rules.
#pragma once

#include "solver/grid/text/alphabet.h"
#include "solver/input/wrapping.h"

// Above a drawing, this line says that every star in it is open ground.
#define GRID_PATH_LEGEND "Path: *"

// A whole file, which may have a title, a size, the ends and empty lines around the grid.
bool grid_parse_text(Context *context, const Excerpt *text, CellKey *key, MarkedGrid *marked);

// A list in which every item is a row. On an error, `fault_row` is the row at fault, or `count`.
bool grid_parse_rows(Context *context, const Text *rows, size_t count, CellKey *key,
                     MarkedGrid *marked, size_t *fault_row);

// Whether this line is skipped as a title, when an empty line and a grid follow. It always is
// after "Title: ".
bool grid_skips_title(Text line);
