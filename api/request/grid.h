// A grid in a request, in any of its forms. An operation that reads one sets `takes_grid_file`.
#pragma once

#include "api/request/fields.h"
#include "solver/grid/ends.h"
#include "solver/input/symbols.h"

// For an operation's `fields`. One that takes `levels` lists that name itself.
#define GRID_FIELDS NAMES("grid", "rows", "cols", "walls", "border", "symbols", "wall_bits")

// From `grid`, from `rows`, `cols`, `walls` and `border`, or from `levels`, with `symbols`.
// What `terrain` names, unless that is NULL, takes its meaning from there.
bool grid_read_terrain(Call *call, const Terrain *terrain, MarkedGrid *marked);

static inline bool grid_read(Call *call, MarkedGrid *marked) {
    return grid_read_terrain(call, NULL, marked);
}

// Whether the request has `levels`, so that its cells are `[level, row, col]`.
bool grid_has_levels(Call *call);

// One field, which is given, as a grid in any form. It heeds `symbols` too.
bool field_grid(Field field, MarkedGrid *marked);

// Beside the ends that are wanted: one that cannot be told stays absent, and is no error.
enum { ENDS_IF_FOUND = 4 };

// As ends_complete, with the error's pointer at `start` or `goal`.
bool grid_complete_ends(Call *call, const MarkedGrid *marked, unsigned wanted, Ends *ends);
