#include "solver/pegs/search/position_table.h"

#include "solver/core/arena.h"

// A pass over a table looks at its limits once for this many entries.
enum { ENTRIES_A_POLL = 1024 };

static bool keep_going(Context *context, size_t index) {
    return (index + 1) % ENTRIES_A_POLL || context_work(context, ENTRIES_A_POLL / 4);
}

bool level_grow(Context *context, Level *level, size_t capacity, size_t stride) {
    Level grown = {.capacity = capacity > level->capacity ? capacity : level->capacity,
                   .stride = stride > level->stride ? stride : level->stride};
    if (grown.capacity > UINT32_MAX) {
        context_stop(context, STOP_MEMORY);
        return false;
    }
    grown.words = ARENA_RESIZE(context, uint64_t, NULL, grown.capacity * grown.stride);
    if (!grown.words) {
        return false;
    }
    for (size_t index = 0; index < level->capacity; index++) {
        const uint64_t *entry = level_entry(level, index);
        if (*entry) {
            uint64_t *value = level_add(&grown, *entry);
            for (size_t word = 1; word < level->stride; word++) {
                value[word - 1] = entry[word];
            }
        }
        if (!keep_going(context, index)) {
            level_free(context, &grown);
            return false;
        }
    }
    level_free(context, level);
    *level = grown;
    return true;
}

bool level_add_wide_ways(Context *context, Level *level, Holes pegs, const uint64_t *ways,
                         size_t words) {
    uint64_t *value = level_add(level, pegs);
    size_t own_words = level->stride - 1;
    bool carry = false;
    for (size_t word = 0; word < own_words; word++) {
        carry = __builtin_add_overflow(value[word], (uint64_t)carry, &value[word]);
        carry |= word < words && __builtin_add_overflow(value[word], ways[word], &value[word]);
    }
    if (!carry) {
        return true;
    }
    if (!level_grow(context, level, level->capacity, level->stride + 1)) {
        return false;
    }
    level_add(level, pegs)[own_words] = 1;
    return true;
}

bool level_close(Context *context, Level *level) {
    for (size_t index = 0, kept = 0; index < level->capacity; index++) {
        bool is_used = *level_entry(level, index) != 0;
        level_move_entry(level, index, kept);
        kept += is_used;
        if (!keep_going(context, index)) {
            return false;
        }
    }
    return true;
}

bool level_trim(Context *context, Level *level) {
    uint64_t *words = ARENA_RESIZE(context, uint64_t, level->words, level->count * level->stride);
    if (words) {
        level->words = words;
        level->capacity = level->count;
    }
    return words != NULL;
}

void level_free(Context *context, Level *level) {
    arena_free(context, level->words);
    *level = (Level){0};
}
