#include "api/stream/id_set.h"

#include "solver/core/arena.h"

bool id_set_reserve(Context *context, IdSet *set, size_t count) {
    size_t capacity = set->capacity ? set->capacity : 64;
    while (capacity - capacity / 4 < count) {
        capacity *= 2;
    }
    if (capacity == set->capacity) {
        return true;
    }
    IdSet grown = {ARENA_RESIZE(context, uint64_t, NULL, capacity), 0, capacity, set->has_zero};
    if (!grown.slots) {
        return false;
    }
    for (size_t at = 0; at < set->capacity; at++) {
        if (set->slots[at]) {
            id_set_add(&grown, set->slots[at]);
        }
    }
    arena_free(context, set->slots);
    *set = grown;
    return true;
}

// An id is a hash already.
bool id_set_add(IdSet *set, uint64_t id) {
    if (!id) {
        bool is_new = !set->has_zero;
        set->has_zero = true;
        return is_new;
    }
    size_t mask = set->capacity - 1, at = id & mask;
    for (; set->slots[at]; at = (at + 1) & mask) {
        if (set->slots[at] == id) {
            return false;
        }
    }
    set->slots[at] = id;
    set->count++;
    return true;
}
