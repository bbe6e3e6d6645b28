// Cells and steps, in requests and in replies.
#pragma once

#include "api/request/fields.h"
#include "solver/grid/grid.h"

// `[row, col]`, or with `with_level` `[level, row, col]`, inside the grid.
bool field_cell(Field field, const Grid *grid, bool with_level, Cell *cell);

// The same shape, wherever it lies.
bool field_place(Field field, bool with_level, Place *place);

// A list of at most `most` cells. An absent list has none.
bool field_cells(Field field, const Grid *grid, bool with_level, size_t most, Cell **cells,
                 size_t *count);

// A string of moves, or a list of one step an item. An unreadable move is no error here.
bool field_steps(Field field, unsigned syntax, GivenSteps *given);

void json_place(Buffer *out, const char *key, Place place, bool with_level);
void json_cell(Buffer *out, const char *key, const Grid *grid, Cell cell, bool with_level);
void json_cells(Buffer *out, const char *key, const Grid *grid, const Cell *cells, size_t count,
                bool with_level);

void json_steps(Buffer *out, const char *key, const Steps *steps);

// Every cell that the steps pass, both ends too.
void json_path(Buffer *out, const char *key, Place start, const Steps *steps, bool with_level);

// Strings of '#' and '.'; with `with_level`, a list of them for each level.
void json_grid(Buffer *out, const char *key, const Grid *grid, bool with_level);
