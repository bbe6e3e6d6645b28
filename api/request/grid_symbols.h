#pragma once

#include "api/request/fields.h"
#include "solver/grid/text/alphabet.h"

// Reads `symbols`. Without the field there are none.
bool grid_read_symbols(Call *call, Symbols *own);
