#include "solver/sliding/draw/draw.h"

static void write_board(Buffer *out, const SlidingState *state) {
    int cells = state->rows * state->cols, width = 1;
    for (int largest = cells - 1; largest >= 10; largest /= 10) {
        width++;
    }
    for (int cell = 0; cell < cells; cell++) {
        if (state->tiles[cell] == SLIDING_BLANK) {
            buffer_format(out, "%*s", width, ".");
        } else {
            buffer_format(out, "%*d", width, state->tiles[cell]);
        }
        buffer_char(out, (cell + 1) % state->cols ? ' ' : '\n');
    }
}

bool sliding_draw_text(Buffer *out, const SlidingPuzzle *puzzle, const Steps *moves) {
    SlidingState state;
    if (!sliding_start(out->context, puzzle, &state)) {
        return false;
    }
    write_board(out, &state);
    Strip strip = strip_choose(moves->count, sliding_cells(puzzle));
    for (size_t board = 1; board < strip.boards && !out->failed; board++) {
        if (!context_output_work(out->context, strip.moves / strip.boards)) {
            return false;
        }
        Tile tile = sliding_play_to_board(&state, &strip, board, moves);
        size_t made = strip_moves_before(&strip, board);
        buffer_format(out, "\nMove %zu: %s, tile %d\n", made, step_name(moves->items[made - 1]),
                      tile);
        write_board(out, &state);
    }
    return !out->failed;
}
