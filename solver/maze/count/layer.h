// The states of one frontier, each with a count: a hash table whose entries lie in one array.
#pragma once

#include "solver/maze/count/count_array.h"

// A second word is kept only where `key_words` is 2.
typedef struct {
    uint64_t low, high;
} StateKey;

// Start from a zeroed one.
typedef struct {
    CountArray states;
    uint32_t *buckets; // 0, or one more than the index of an entry
    size_t bucket_capacity;
    int bucket_bits;
} Layer;

// Empties it, for entries of this shape and about this many of them.
bool layer_reset(Context *context, Layer *layer, size_t key_words, size_t limbs, size_t expected);

// Makes room for `extra` more entries.
bool layer_reserve(Context *context, Layer *layer, size_t extra);

void layer_free(Context *context, Layer *layer);

static inline StateKey layer_key(const uint64_t *entry, size_t key_words) {
    return (StateKey){entry[0], key_words > 1 ? entry[1] : 0};
}

static inline size_t layer_bucket(const Layer *layer, StateKey key) {
    uint64_t mixed = (key.low ^ key.high * 0xbf58476d1ce4e5b9U) * 0x9e3779b97f4a7c15U;
    return (mixed ^ mixed >> 32) * 0x94d049bb133111ebU >> (64 - layer->bucket_bits);
}

// The shape is passed again so that it can be a constant. There must be room for a new entry.
static inline void layer_add(Layer *layer, StateKey key, size_t bucket, const uint64_t *count,
                             size_t key_words, size_t limbs) {
    size_t size = key_words + limbs, mask = ((size_t)1 << layer->bucket_bits) - 1;
    for (; layer->buckets[bucket]; bucket = (bucket + 1) & mask) {
        uint64_t *entry = layer->states.entries + (layer->buckets[bucket] - 1) * size;
        if (entry[0] == key.low && (key_words == 1 || entry[1] == key.high)) {
            limbs_add(entry + key_words, count, limbs);
            return;
        }
    }
    uint64_t *entry = layer->states.entries + layer->states.count * size;
    layer->buckets[bucket] = (uint32_t)++layer->states.count;
    entry[key_words - 1] = key.high;
    entry[0] = key.low;
    for (size_t at = 0; at < limbs; at++) {
        entry[key_words + at] = count[at];
    }
}
