#include "solver/pegs/search/position_table.h"

#include "solver/core/arena.h"

// A pass over a table looks at its limits once for this many entries.
enum { ENTRIES_A_POLL = 1024 };

static bool keep_going(Context *context, size_t index) {
    return (index + 1) % ENTRIES_A_POLL || context_work(context, ENTRIES_A_POLL / 4);
}

bool position_table_grow(Context *context, PositionTable *table, size_t capacity, size_t stride) {
    PositionTable grown = {.capacity = capacity > table->capacity ? capacity : table->capacity,
                           .stride = stride > table->stride ? stride : table->stride};
    if (grown.capacity > UINT32_MAX) {
        context_stop(context, STOP_MEMORY);
        return false;
    }
    grown.words = ARENA_RESIZE(context, uint64_t, NULL, grown.capacity * grown.stride);
    if (!grown.words) {
        return false;
    }
    for (size_t index = 0; index < table->capacity; index++) {
        const uint64_t *entry = position_table_entry(table, index);
        if (*entry) {
            uint64_t *value = position_table_add(&grown, *entry);
            for (size_t word = 1; word < table->stride; word++) {
                value[word - 1] = entry[word];
            }
        }
        if (!keep_going(context, index)) {
            position_table_free(context, &grown);
            return false;
        }
    }
    position_table_free(context, table);
    *table = grown;
    return true;
}

bool position_table_add_wide_ways(Context *context, PositionTable *table, Holes pegs,
                                  const uint64_t *ways, size_t words) {
    uint64_t *value = position_table_add(table, pegs);
    size_t own_words = table->stride - 1;
    bool carry = false;
    for (size_t word = 0; word < own_words; word++) {
        carry = __builtin_add_overflow(value[word], (uint64_t)carry, &value[word]);
        carry |= word < words && __builtin_add_overflow(value[word], ways[word], &value[word]);
    }
    if (!carry) {
        return true;
    }
    if (!position_table_grow(context, table, table->capacity, table->stride + 1)) {
        return false;
    }
    position_table_add(table, pegs)[own_words] = 1;
    return true;
}

bool position_table_close(Context *context, PositionTable *table) {
    for (size_t index = 0, kept = 0; index < table->capacity; index++) {
        bool is_used = *position_table_entry(table, index) != 0;
        position_table_move_entry(table, index, kept);
        kept += is_used;
        if (!keep_going(context, index)) {
            return false;
        }
    }
    return true;
}

bool position_table_trim(Context *context, PositionTable *table) {
    uint64_t *words = ARENA_RESIZE(context, uint64_t, table->words, table->count * table->stride);
    if (words) {
        table->words = words;
        table->capacity = table->count;
    }
    return words != NULL;
}

void position_table_free(Context *context, PositionTable *table) {
    arena_free(context, table->words);
    *table = (PositionTable){0};
}
