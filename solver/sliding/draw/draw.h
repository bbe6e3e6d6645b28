// A board of tiles as a picture. `moves` are legal, and there may be none.
#pragma once

#include "solver/core/buffer.h"
#include "solver/draw/strip.h"
#include "solver/sliding/rules.h"

enum { SLIDING_TILE_COLOR = 0xf2f2f2 };

void sliding_draw(Scene *scene, const SlidingPuzzle *puzzle, const Steps *moves);
bool sliding_draw_text(Buffer *out, const SlidingPuzzle *puzzle, const Steps *moves);

// Plays from one board of the strip to the next, and gives the last tile that slid.
static inline Tile sliding_play_to_board(SlidingState *state, const Strip *strip, size_t board,
                                         const Steps *moves) {
    Tile tile = SLIDING_BLANK;
    for (size_t at = board ? strip_moves_before(strip, board - 1) : 0;
         at < strip_moves_before(strip, board); at++) {
        tile = sliding_slide(state, moves->items[at]);
    }
    return tile;
}
