#include "solver/maze/count/layer.h"

#include "solver/core/arena.h"

#include <string.h>

enum { BUCKETS_PER_ENTRY = 3, FEWEST_BUCKET_BITS = 4, MOST_BUCKET_BITS = 32 };

static size_t entry_words(const Layer *layer) {
    return layer->key_words + layer->limbs;
}

// Grows by a quarter, not by doubling: the largest layer decides what can be counted at all.
static bool reserve_words(Context *context, Layer *layer, size_t words) {
    if (words <= layer->word_capacity) {
        return true;
    }
    uint64_t *entries = ARENA_RESIZE(context, uint64_t, layer->entries, words + words / 4);
    if (entries) {
        layer->entries = entries;
        layer->word_capacity = words + words / 4;
    }
    return entries != NULL;
}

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
    for (size_t at = 0; layer->buckets && at < layer->count && context_work(context, 1); at++) {
        StateKey key = layer_key(layer->entries + at * entry_words(layer), layer->key_words);
        size_t bucket = layer_bucket(layer, key);
        while (layer->buckets[bucket]) {
            bucket = (bucket + 1) & (size - 1);
        }
        layer->buckets[bucket] = (uint32_t)at + 1;
    }
    return layer->buckets && !context->stop;
}

bool layer_reset(Context *context, Layer *layer, size_t key_words, size_t limbs, size_t expected) {
    layer->count = 0;
    layer->key_words = key_words;
    layer->limbs = limbs;
    return rebuild_buckets(context, layer, expected);
}

bool layer_reserve(Context *context, Layer *layer, size_t extra) {
    size_t entries = layer->count + extra;
    return reserve_words(context, layer, entries * entry_words(layer)) &&
           (entries * 2 <= (size_t)1 << layer->bucket_bits ||
            rebuild_buckets(context, layer, entries));
}

bool layer_may_overflow(const Layer *layer, uint64_t times) {
    unsigned __int128 highest = layer->count; // the lower limbs come to less than 1 each
    for (size_t at = 1, size = entry_words(layer); at <= layer->count; at++) {
        highest += layer->entries[at * size - 1];
    }
    return highest * times > UINT64_MAX;
}

bool layer_widen(Context *context, Layer *layer) {
    size_t size = entry_words(layer);
    if (!reserve_words(context, layer, layer->count * (size + 1))) {
        return false;
    }
    for (size_t left = layer->count; left > 0; left--) {
        uint64_t *entry = layer->entries + (left - 1) * (size + 1);
        memmove(entry, layer->entries + (left - 1) * size, size * sizeof *entry);
        entry[size] = 0;
    }
    layer->limbs++;
    return true;
}

void layer_free(Context *context, Layer *layer) {
    arena_free(context, layer->entries);
    arena_free(context, layer->buckets);
}
