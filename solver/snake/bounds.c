#include "solver/snake/bounds.h"

#include "solver/core/arena.h"

uint8_t *snake_replace_best(Context *context, SnakeBounds *bounds, int steps) {
    Steps *moves = &bounds->moves;
    uint8_t *items = arena_reserve(context, moves->items, &moves->capacity, (size_t)steps, 1);
    if (items) {
        moves->items = items;
        moves->count = (size_t)steps;
        bounds->best = steps;
    }
    return items;
}
