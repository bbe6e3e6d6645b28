// A board of tiles as a picture. `moves` are legal, and there may be none.
#pragma once

#include "solver/core/buffer.h"
#include "solver/draw/scene.h"
#include "solver/sliding/rules.h"

enum { SLIDING_TILE_COLOR = 0xf2f2f2 };

void sliding_draw(Scene *scene, const SlidingPuzzle *puzzle, const Steps *moves);
bool sliding_draw_text(Buffer *out, const SlidingPuzzle *puzzle, const Steps *moves);

// Whether the goal is other than the tiles in order with the blank last, so that it must be shown.
static inline bool sliding_has_own_goal(const SlidingPuzzle *puzzle) {
    return !sliding_is_ordered(puzzle->goal, sliding_cells(puzzle), SLIDING_BLANK_LAST);
}

static inline bool sliding_is_at_goal(const SlidingPuzzle *puzzle, const SlidingState *state) {
    return !memcmp(state->tiles, puzzle->goal, (size_t)sliding_cells(puzzle) * sizeof(Tile));
}
