#include "solver/maze/count/tallies.h"

#include "solver/core/arena.h"

#include <string.h>

enum { ENTRIES_PER_POLL = 1 << 14 };

// Grows by an eighth, not by doubling: the largest array decides what can be counted at all.
static bool reserve_words(Context *context, Tallies *tallies, size_t words) {
    if (words <= tallies->word_capacity) {
        return true;
    }
    uint64_t *entries = ARENA_RESIZE(context, uint64_t, tallies->entries, words + words / 8);
    if (entries) {
        tallies->entries = entries;
        tallies->word_capacity = words + words / 8;
    }
    return entries != NULL;
}

bool tallies_reserve(Context *context, Tallies *tallies, size_t count) {
    return reserve_words(context, tallies, count * (tallies->key_words + tallies->limbs));
}

static bool keeps_going(Context *context, size_t index) {
    return index % ENTRIES_PER_POLL || context_poll(context);
}

bool tallies_make_headroom(Context *context, Tallies *tallies, uint64_t times) {
    size_t size = tallies->key_words + tallies->limbs, count = tallies->count;
    unsigned __int128 highest = count; // the lower limbs come to less than 1 each
    for (size_t at = 1; at <= count; at++) {
        highest += tallies->entries[at * size - 1];
        if (!keeps_going(context, at)) {
            return false;
        }
    }
    if (highest * times <= UINT64_MAX) {
        return true;
    }
    if (!reserve_words(context, tallies, count * (size + 1))) {
        return false;
    }
    for (size_t left = count; left > 0 && keeps_going(context, left); left--) {
        uint64_t *entry = tallies->entries + (left - 1) * (size + 1);
        memmove(entry, tallies->entries + (left - 1) * size, size * sizeof *entry);
        entry[size] = 0;
    }
    tallies->limbs++;
    return !context->stop;
}
