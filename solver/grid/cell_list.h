// A list of cells that grows. Start from a zeroed one, and give `items` to arena_free.
#pragma once

#include "solver/core/arena.h"
#include "solver/grid/grid.h"

typedef struct {
    Cell *items;
    size_t count, capacity;
} CellList;

static inline bool cell_list_reserve(Context *context, CellList *list, size_t extra) {
    if (list->items && extra <= list->capacity - list->count) {
        return true;
    }
    Cell *items =
        arena_reserve(context, list->items, &list->capacity, list->count + extra, sizeof(Cell));
    list->items = items ? items : list->items;
    return items != NULL;
}

static inline bool cell_list_push(Context *context, CellList *list, Cell cell) {
    if (!cell_list_reserve(context, list, 1)) {
        return false;
    }
    list->items[list->count++] = cell;
    return true;
}
