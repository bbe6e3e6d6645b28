#include "solver/maze/count/count_array.h"

#include "solver/core/arena.h"

#include <string.h>

enum { ENTRIES_PER_POLL = 1 << 14 };

// Grows by an eighth, not by doubling: the largest array decides what can be counted at all.
static bool reserve_words(Context *context, CountArray *counts, size_t words) {
    if (words <= counts->word_capacity) {
        return true;
    }
    uint64_t *entries = ARENA_RESIZE(context, uint64_t, counts->entries, words + words / 8);
    if (entries) {
        counts->entries = entries;
        counts->word_capacity = words + words / 8;
    }
    return entries != NULL;
}

bool count_array_reserve(Context *context, CountArray *counts, size_t count) {
    return reserve_words(context, counts, count * (counts->key_words + counts->limbs));
}

static bool keeps_going(Context *context, size_t index) {
    return index % ENTRIES_PER_POLL || context_poll(context);
}

bool count_array_make_headroom(Context *context, CountArray *counts, uint64_t times) {
    size_t size = counts->key_words + counts->limbs, count = counts->count;
    unsigned __int128 highest = count; // the lower limbs come to less than 1 each
    for (size_t at = 1; at <= count; at++) {
        highest += counts->entries[at * size - 1];
        if (!keeps_going(context, at)) {
            return false;
        }
    }
    if (highest * times <= UINT64_MAX) {
        return true;
    }
    if (!reserve_words(context, counts, count * (size + 1))) {
        return false;
    }
    for (size_t left = count; left > 0 && keeps_going(context, left); left--) {
        uint64_t *entry = counts->entries + (left - 1) * (size + 1);
        memmove(entry, counts->entries + (left - 1) * size, size * sizeof *entry);
        entry[size] = 0;
    }
    counts->limbs++;
    return !context->stop;
}
