// The field `layout`, with `lattice` and `symbols`.
#pragma once

#include "api/request/fields.h"
#include "solver/pegs/layout.h"

// By Lattice.
#define PEGS_LATTICE_NAMES NAMES("square", "triangle")

// The field is given.
bool pegs_read_layout(Field field, LayoutReader *reader);
