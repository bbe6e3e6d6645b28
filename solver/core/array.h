// A list that grows in the arena: `typedef ARRAY(Cell) CellList;`. Start from a zeroed one.
// The macros take a pointer to it, which they read more than once.
#pragma once

#include "solver/core/arena.h"

#include <string.h>

#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

// `items` is the address of a pointer of any type.
static inline bool array_grow(Context *context, void *items, size_t *capacity, size_t needed,
                              size_t size) {
    void *block;
    memcpy(&block, items, sizeof block);
    block = arena_reserve(context, block, capacity, needed, size);
    if (block) {
        memcpy(items, &block, sizeof block);
    }
    return block != NULL;
}

// Room for `extra` more items. False where memory runs out, which leaves the list as it was.
#define ARRAY_RESERVE(context, array, extra)                                                       \
    (((array)->items && (size_t)(extra) <= (array)->capacity - (array)->count) ||                  \
     array_grow(context, &(array)->items, &(array)->capacity, (array)->count + (extra),            \
                sizeof(__typeof__(*(array)->items))))

#define ARRAY_PUSH(context, array, ...)                                                            \
    (ARRAY_RESERVE(context, array, 1) && ((array)->items[(array)->count++] = (__VA_ARGS__), true))

#define ARRAY_FREE(context, array)                                                                 \
    (arena_free(context, (array)->items), memset(array, 0, sizeof *(array)))
