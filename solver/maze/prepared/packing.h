// Gathers a structure's arrays into one block. The same walk over them is made twice: without a
// block, to measure it, and then with one, to copy each array and point the structure at the copy.
#pragma once

#include <stddef.h>
#include <string.h>

typedef struct {
    char *block;
    size_t size;
} Packing;

static inline void *packing_add(Packing *packing, const void *items, size_t bytes) {
    enum { ALIGNMENT = 16 };
    if (!items) {
        return NULL;
    }
    size_t offset = packing->size;
    packing->size += (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return packing->block ? memcpy(packing->block + offset, items, bytes) : (void *)items;
}

#define PACK(packing, items, count)                                                                \
    ((items) = packing_add(packing, items, (size_t)(count) * sizeof(__typeof__(*(items)))))
