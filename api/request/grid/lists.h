#pragma once

#include "api/request/fields.h"
#include "solver/grid/text/alphabet.h"

// A JSON list whose rows are all strings, or all lists of cells.
bool grid_read_list(Field list, CellKey *key, MarkedGrid *marked);
