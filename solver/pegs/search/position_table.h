// A hash table from positions to values, for one layer of a search: the positions that have one
// number of pegs. Jumps only take pegs away, so a layer is complete once those with more pegs are
// expanded. position_table_close then turns the table into a list.
#pragma once

#include "solver/core/context.h"
#include "solver/core/hash.h"
#include "solver/pegs/board.h"

// A zeroed table is empty.
typedef struct {
    uint64_t *words; // an entry is a position, or 0 for none, and then the words of its value
    size_t count, capacity;
    size_t stride; // the words of an entry
} PositionTable;

static inline uint64_t *position_table_entry(const PositionTable *table, size_t index) {
    return table->words + index * table->stride;
}

// Makes the table at least this large, and its entries at least this long. New words are 0.
bool position_table_grow(Context *context, PositionTable *table, size_t capacity, size_t stride);

// Makes sure that `extra` more positions fit.
static inline bool position_table_reserve(Context *context, PositionTable *table, size_t extra,
                                          size_t stride) {
    size_t needed = table->count + extra;
    return (4 * needed < 3 * table->capacity && stride <= table->stride) ||
           position_table_grow(context, table, 3 * needed + 1, stride);
}

static inline size_t position_table_home(const PositionTable *table, Holes pegs) {
    return (hash_mix(pegs) >> 32) * table->capacity >> 32;
}

// The entry of a position, or the empty one where it belongs.
static inline uint64_t *position_table_find(const PositionTable *table, Holes pegs) {
    size_t index = position_table_home(table, pegs);
    uint64_t *entry = position_table_entry(table, index);
    while (*entry != pegs && *entry) {
        index = index + 1 < table->capacity ? index + 1 : 0;
        entry = position_table_entry(table, index);
    }
    return entry;
}

// The value of a position, which is 0 where it is new. Room must be reserved.
static inline uint64_t *position_table_add(PositionTable *table, Holes pegs) {
    uint64_t *entry = position_table_find(table, pegs);
    table->count += !*entry;
    *entry = pegs;
    return entry + 1;
}

// The rare case of position_table_add_ways.
bool position_table_add_wide_ways(Context *context, PositionTable *table, Holes pegs,
                                  const uint64_t *ways, size_t words);

// Adds to a position's value, as a number of any size with its least word first.
static inline bool position_table_add_ways(Context *context, PositionTable *table, Holes pegs,
                                           const uint64_t *ways, size_t words) {
    if (!position_table_reserve(context, table, 1, 1 + words)) {
        return false;
    }
    uint64_t *value = position_table_add(table, pegs);
    if (words > 1 || *value > UINT64_MAX - *ways) {
        return position_table_add_wide_ways(context, table, pegs, ways, words);
    }
    *value += *ways;
    return true;
}

static inline void position_table_move_entry(PositionTable *table, size_t from, size_t to) {
    uint64_t *source = position_table_entry(table, from), *target = position_table_entry(table, to);
    for (size_t word = 0, stride = table->stride; word < stride; word++) {
        target[word] = source[word];
    }
}

// Moves the entries to the front.
bool position_table_close(Context *context, PositionTable *table);

// Gives back the memory behind the entries of a closed table.
bool position_table_trim(Context *context, PositionTable *table);

void position_table_free(Context *context, PositionTable *table);
