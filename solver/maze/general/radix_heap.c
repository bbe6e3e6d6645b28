#include "solver/maze/general/radix_heap.h"

bool radix_heap_refill(Context *context, RadixHeap *heap) {
    if (!heap->filled) {
        return false;
    }
    Labels *bucket = &heap->buckets[__builtin_ctzll(heap->filled)];
    heap->filled &= heap->filled - 1;
    double least = INFINITY, most = 0;
    for (size_t at = 0; at < bucket->count; at++) {
        double key = bucket->items[at].key;
        least = key < least ? key : least;
        most = key > most ? key : most;
    }
    heap->last = least;
    if (least == most) {
        Labels empty = heap->buckets[0];
        heap->buckets[0] = *bucket;
        *bucket = empty;
        return true;
    }
    size_t count = bucket->count;
    bucket->count = 0;
    for (size_t at = 0; at < count; at++) {
        Label *room = radix_heap_add(context, heap, bucket->items[at].key);
        if (!room) {
            return false;
        }
        *room = bucket->items[at];
    }
    return context_work(context, count / 8);
}

void radix_heap_clear(RadixHeap *heap) {
    for (int bucket = 0; bucket < RADIX_BUCKETS; bucket++) {
        heap->buckets[bucket].count = 0;
    }
    heap->filled = 0;
    heap->last = 0;
}

void radix_heap_free(Context *context, RadixHeap *heap) {
    for (int bucket = 0; bucket < RADIX_BUCKETS; bucket++) {
        ARRAY_FREE(context, &heap->buckets[bucket]);
    }
}
