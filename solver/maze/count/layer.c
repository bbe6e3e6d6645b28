#include "solver/maze/count/layer.h"

#include "solver/core/arena.h"

#include <string.h>

enum { BUCKETS_PER_ENTRY = 3, FEWEST_BUCKET_BITS = 4, MOST_BUCKET_BITS = 32 };

static bool rebuild_buckets(Context *context, Layer *layer, size_t entries) {
    int bits = FEWEST_BUCKET_BITS;
    while (((size_t)1 << bits) < entries * BUCKETS_PER_ENTRY) {
        bits++;
    }
    if (bits > MOST_BUCKET_BITS) {
        context_stop(context, STOP_MEMORY);
        return false;
    }
    size_t size = (size_t)1 << bits;
    if (size > layer->bucket_capacity) {
        arena_free(context, layer->buckets);
        layer->buckets = ARENA_RESIZE(context, uint32_t, NULL, size);
        layer->bucket_capacity = size;
    } else {
        memset(layer->buckets, 0, size * sizeof *layer->buckets);
    }
    layer->bucket_bits = bits;
    for (size_t at = 0; layer->buckets && at < layer->states.count && context_work(context, 1);
         at++) {
        StateKey key = layer_key(count_array_entry(&layer->states, at), layer->states.key_words);
        size_t bucket = layer_bucket(layer, key);
        while (layer->buckets[bucket]) {
            bucket = (bucket + 1) & (size - 1);
        }
        layer->buckets[bucket] = (uint32_t)at + 1;
    }
    return layer->buckets && !context->stop;
}

bool layer_reset(Context *context, Layer *layer, size_t key_words, size_t limbs, size_t expected) {
    layer->states.count = 0;
    layer->states.key_words = key_words;
    layer->states.limbs = limbs;
    return rebuild_buckets(context, layer, expected);
}

bool layer_reserve(Context *context, Layer *layer, size_t extra) {
    size_t entries = layer->states.count + extra;
    return count_array_reserve(context, &layer->states, entries) &&
           (entries * 2 <= (size_t)1 << layer->bucket_bits ||
            rebuild_buckets(context, layer, entries));
}

void layer_free(Context *context, Layer *layer) {
    arena_free(context, layer->states.entries);
    arena_free(context, layer->buckets);
}
