#include "solver/snake/bounds/bounds.h"

#include "solver/core/array.h"

bool snake_bounds_init(Context *context, SnakeBounds *bounds) {
    *bounds = (SnakeBounds){.upper_bound = SNAKE_NEVER};
    return ARRAY_RESERVE(context, &bounds->moves, 1);
}

uint8_t *snake_replace_best(Context *context, SnakeBounds *bounds, int steps) {
    Steps *moves = &bounds->moves;
    size_t count = (size_t)steps;
    size_t extra = count > moves->count ? count - moves->count : 0;
    if (!ARRAY_RESERVE(context, moves, extra)) {
        return NULL;
    }
    moves->count = count;
    bounds->upper_bound = steps;
    return moves->items;
}
