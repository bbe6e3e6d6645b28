#pragma once

#include "api/request/fields.h"
#include "solver/sliding/parse.h"

// A valid arrangement from a text, a list or a list of rows. `rows` and `cols` are 0 where unknown.
bool sliding_read_tiles(Field field, int rows, int cols, TileList *list);
