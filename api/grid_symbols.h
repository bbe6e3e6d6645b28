#pragma once

#include "api/fields.h"
#include "solver/grid/alphabet.h"

// Reads `symbols`. Without the field there are none.
bool grid_read_symbols(Call *call, Symbols *own);
