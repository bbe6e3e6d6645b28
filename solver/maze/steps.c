#include "solver/maze/steps.h"

#include "solver/core/arena.h"

uint8_t *steps_extend(Context *context, Steps *steps, size_t extra) {
    uint8_t *items =
        arena_reserve(context, steps->items, &steps->capacity, steps->count + extra, 1);
    if (!items) {
        return NULL;
    }
    steps->items = items;
    steps->count += extra;
    return items + steps->count - extra;
}

void steps_reverse_order(Steps *steps) {
    uint8_t *items = steps->items;
    for (size_t low = 0, high = steps->count; low + 1 < high; low++, high--) {
        uint8_t step = items[low];
        items[low] = items[high - 1];
        items[high - 1] = step;
    }
}
