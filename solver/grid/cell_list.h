#pragma once

#include "solver/core/array.h"
#include "solver/grid/grid.h"

typedef ARRAY(Cell) CellList;

static inline bool cell_list_reserve(Context *context, CellList *list, size_t extra) {
    return ARRAY_RESERVE(context, list, extra);
}

static inline bool cell_list_push(Context *context, CellList *list, Cell cell) {
    return ARRAY_PUSH(context, list, cell);
}
