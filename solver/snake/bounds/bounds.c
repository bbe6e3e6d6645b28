#include "solver/snake/bounds/bounds.h"

#include "solver/core/arena.h"

bool snake_bounds_init(Context *context, SnakeBounds *bounds) {
    *bounds = (SnakeBounds){.best = SNAKE_NEVER};
    bounds->moves.items = arena_reserve(context, NULL, &bounds->moves.capacity, 1, 1);
    return bounds->moves.items != NULL;
}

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
