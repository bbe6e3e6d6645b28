// The positions of a search that have one number of pegs. Jumps only take pegs away, so a level
// has all its positions once the levels above it are expanded. Until then it is a hash table;
// level_close turns it into a list.
#pragma once

#include "solver/core/context.h"
#include "solver/core/hash.h"
#include "solver/pegs/board.h"

// A zeroed level is empty.
typedef struct {
    uint64_t *words; // an entry is a position, or 0 for none, and then the words of its value
    size_t count, capacity;
    size_t stride; // the words of an entry
} Level;

static inline uint64_t *level_entry(const Level *level, size_t index) {
    return level->words + index * level->stride;
}

// Makes the table at least this large, and its entries at least this long. New words are 0.
bool level_grow(Context *context, Level *level, size_t capacity, size_t stride);

// Makes sure that `extra` more positions fit.
static inline bool level_reserve(Context *context, Level *level, size_t extra, size_t stride) {
    size_t needed = level->count + extra;
    return (4 * needed < 3 * level->capacity && stride <= level->stride) ||
           level_grow(context, level, 3 * needed + 1, stride);
}

static inline size_t level_home(const Level *level, Holes pegs) {
    return (hash_mix(pegs) >> 32) * level->capacity >> 32;
}

// The entry of a position, or the empty one where it belongs.
static inline uint64_t *level_find(const Level *level, Holes pegs) {
    size_t index = level_home(level, pegs);
    uint64_t *entry = level_entry(level, index);
    while (*entry != pegs && *entry) {
        index = index + 1 < level->capacity ? index + 1 : 0;
        entry = level_entry(level, index);
    }
    return entry;
}

// The value of a position, which is 0 where it is new. Room must be reserved.
static inline uint64_t *level_add(Level *level, Holes pegs) {
    uint64_t *entry = level_find(level, pegs);
    level->count += !*entry;
    *entry = pegs;
    return entry + 1;
}

// The rare case of level_add_ways.
bool level_add_wide_ways(Context *context, Level *level, Holes pegs, const uint64_t *ways,
                         size_t words);

// Adds to a position's value, as a number of any size with its least word first.
static inline bool level_add_ways(Context *context, Level *level, Holes pegs, const uint64_t *ways,
                                  size_t words) {
    if (!level_reserve(context, level, 1, 1 + words)) {
        return false;
    }
    uint64_t *value = level_add(level, pegs);
    if (words > 1 || *value > UINT64_MAX - *ways) {
        return level_add_wide_ways(context, level, pegs, ways, words);
    }
    *value += *ways;
    return true;
}

static inline void level_move_entry(Level *level, size_t from, size_t to) {
    uint64_t *source = level_entry(level, from), *target = level_entry(level, to);
    for (size_t word = 0, stride = level->stride; word < stride; word++) {
        target[word] = source[word];
    }
}

// Moves the entries to the front.
bool level_close(Context *context, Level *level);

// Gives back the memory behind the entries of a closed level.
bool level_trim(Context *context, Level *level);

void level_free(Context *context, Level *level);
