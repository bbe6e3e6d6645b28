// An open list of two levels, for keys that never fall. Only the lowest band of keys is a heap,
// which is therefore small. Each later band is a plain list in a ring, as in a calendar queue
// (Brown, 1988). It is quick where the ring spans the greatest rise of a key at one step.
#pragma once

#include "solver/maze/search/heap.h"

enum { BAND_WORDS = 8, BAND_COUNT = 64 * BAND_WORDS };

typedef struct {
    HeapItem item;
    uint32_t next; // 0, or 1 more than the index of the next in its list
} BandItem;

// Start with `scale` from banded_heap_scale, and the rest zeroed.
typedef struct {
    double scale; // bands to a unit of key
    int64_t band; // that is in the heap
    Heap heap;
    ARRAY(BandItem) waiting;
    uint32_t spare, lists[BAND_COUNT];
    uint64_t filled[BAND_WORDS]; // a bit for each list that has items
} BandedHeap;

// Two bands are left over for rounding.
static inline double banded_heap_scale(double greatest_rise) {
    return (BAND_COUNT - 2) / greatest_rise;
}

// Empties it, for keys from this one up.
static inline void banded_heap_begin_at(BandedHeap *open, double key) {
    open->heap.count = open->waiting.count = open->spare = 0;
    memset(open->lists, 0, sizeof open->lists);
    memset(open->filled, 0, sizeof open->filled);
    open->band = (int64_t)(key * open->scale);
}

static inline bool banded_heap_reserve(Context *context, BandedHeap *open, size_t extra) {
    return heap_reserve(context, &open->heap, extra) &&
           ARRAY_RESERVE(context, &open->waiting, extra);
}

// There is room.
static inline void banded_heap_push(BandedHeap *open, HeapItem item) {
    int64_t band = (int64_t)(item.key * open->scale);
    if (band <= open->band) {
        heap_lift(open->heap.items, open->heap.count++, item);
        return;
    }
    size_t list = (size_t)band % BAND_COUNT;
    uint32_t link = open->spare ? open->spare : (uint32_t)++open->waiting.count;
    open->spare = open->spare ? open->waiting.items[link - 1].next : 0;
    open->waiting.items[link - 1] = (BandItem){item, open->lists[list]};
    open->lists[list] = link;
    open->filled[list / 64] |= UINT64_C(1) << list % 64;
}

// Moves on to the next list that has items. False where there is none.
static inline bool banded_heap_advance(BandedHeap *open) {
    open->band++;
    for (int words = 0; words <= BAND_WORDS; words++) {
        size_t list = (size_t)open->band % BAND_COUNT;
        uint64_t later = open->filled[list / 64] >> list % 64;
        open->band += later ? __builtin_ctzll(later) : (int64_t)(64 - list % 64);
        if (later) {
            return true;
        }
    }
    return false;
}

// Fills an empty heap, but not with nodes whose `marks`, unless NULL, have `closed`. False where no
// items are left, and at a limit.
static inline bool banded_heap_refill(Context *context, BandedHeap *open, const uint8_t *marks,
                                      unsigned closed) {
    while (!open->heap.count) {
        if (!banded_heap_advance(open)) {
            return false;
        }
        size_t list = (size_t)open->band % BAND_COUNT;
        for (uint32_t *place = &open->lists[list]; *place;) {
            uint32_t link = *place;
            BandItem *taken = &open->waiting.items[link - 1];
            if ((int64_t)(taken->item.key * open->scale) > open->band) {
                place = &taken->next; // for a later round of the ring
                if (!context_work(context, 1)) {
                    return false;
                }
                continue;
            }
            if (!(marks && marks[taken->item.node] & closed) &&
                !heap_push(context, &open->heap, taken->item)) {
                return false;
            }
            *place = taken->next;
            taken->next = open->spare;
            open->spare = link;
        }
        open->filled[list / 64] &= ~((uint64_t)!open->lists[list] << list % 64);
    }
    return true;
}

static inline void banded_heap_free(Context *context, BandedHeap *open) {
    ARRAY_FREE(context, &open->heap);
    ARRAY_FREE(context, &open->waiting);
}
