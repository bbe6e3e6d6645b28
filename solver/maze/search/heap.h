// The open list of a best-first search: a binary heap. Start from a zeroed one, and end with
// ARRAY_FREE.
#pragma once

#include "solver/core/array.h"

typedef struct {
    double key;
    int32_t node, from; // what they mean is up to the search
} HeapItem;

typedef ARRAY(HeapItem) Heap;

// An item rises above its equals, so that A* follows one of many equally good paths to its end.
static inline void heap_lift(HeapItem *items, size_t hole, HeapItem item) {
    for (; hole && item.key <= items[(hole - 1) / 2].key; hole = (hole - 1) / 2) {
        items[hole] = items[(hole - 1) / 2];
    }
    items[hole] = item;
}

static inline bool heap_reserve(Context *context, Heap *heap, size_t extra) {
    return ARRAY_RESERVE(context, heap, extra);
}

static inline bool heap_push(Context *context, Heap *heap, HeapItem item) {
    if (!heap_reserve(context, heap, 1)) {
        return false;
    }
    heap_lift(heap->items, heap->count++, item);
    return true;
}

static inline HeapItem heap_pop(Heap *heap) {
    HeapItem *items = heap->items;
    size_t count = --heap->count, hole = 0;
    HeapItem least = items[0], last = items[count];
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        // `last` still stands at the end, so the second child can always be read.
        child += items[child + 1].key < items[child].key;
        if (items[child].key > last.key || child == count) {
            break;
        }
        items[hole] = items[child];
        hole = child;
    }
    items[hole] = last;
    return least;
}
