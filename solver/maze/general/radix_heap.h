// A radix heap (Ahuja, Mehlhorn, Orlin and Tarjan, 1990): an open list for keys that never fall
// below the last one taken. Bucket b holds those whose highest bit that differs from it is bit b-1,
// so an item only ever moves to a lower bucket. Doubles that are not negative sort as their bits
// do. Of equal keys the newest comes first, so that A* follows one of many equal paths to its end.
#pragma once

#include "solver/core/array.h"
#include "solver/maze/rules.h"

// A path to a state.
typedef struct {
    double key; // the cost, plus the heuristic
    double cost;
    Cell cell;
    uint32_t parent;                  // the number of the label that it extends
    uint32_t keys : MOST_CHECKPOINTS; // of the doors that it passes
    uint32_t facing : 8, step : 8;
} Label;

enum { RADIX_BUCKETS = 64 };

typedef ARRAY(Label) Labels;

// Start from a zeroed one.
typedef struct {
    Labels buckets[RADIX_BUCKETS];
    uint64_t filled; // a bit for each bucket but the first that has items
    double last;
} RadixHeap;

static inline int radix_heap_bucket(const RadixHeap *heap, double key) {
    uint64_t bits, last_bits;
    memcpy(&bits, &key, sizeof bits);
    memcpy(&last_bits, &heap->last, sizeof last_bits);
    return bits == last_bits ? 0 : RADIX_BUCKETS - __builtin_clzll(bits ^ last_bits);
}

// A new item with its key alone, or NULL at a limit. A key that rounding has put below the last is
// raised to it.
static inline Label *radix_heap_add(Context *context, RadixHeap *heap, double key) {
    key = key > heap->last ? key : heap->last;
    int index = radix_heap_bucket(heap, key);
    Labels *bucket = &heap->buckets[index];
    if (bucket->count == bucket->capacity && !ARRAY_RESERVE(context, bucket, 1)) {
        return NULL;
    }
    heap->filled |= UINT64_C(1) << index & ~UINT64_C(1);
    bucket->items[bucket->count].key = key;
    return &bucket->items[bucket->count++];
}

// Moves the least items to the empty first bucket. False where there are none, or at a limit.
bool radix_heap_refill(Context *context, RadixHeap *heap);

static inline bool radix_heap_pop(Context *context, RadixHeap *heap, Label *label) {
    Labels *least = &heap->buckets[0];
    if (!least->count && !radix_heap_refill(context, heap)) {
        return false;
    }
    *label = least->items[--least->count];
    return true;
}

void radix_heap_clear(RadixHeap *heap);
void radix_heap_free(Context *context, RadixHeap *heap);
