#include "solver/sliding/draw/draw.h"

#include "solver/draw/strip.h"
#include "solver/sliding/instructions.h"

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
        buffer_char(out, '\n');
        size_t end = strip_moves_before(&strip, board);
        for (size_t at = strip_moves_before(&strip, board - 1); at < end && !out->failed; at++) {
            Step step = moves->items[at];
            buffer_format(out, "%zu. %s\n", at + 1,
                          sliding_instruction(sliding_slide(&state, step), step).text);
            out->failed |= !context_output_work(out->context, 10);
        }
        write_board(out, &state);
    }
    if (sliding_has_own_goal(puzzle) && !(moves->count && sliding_is_at_goal(puzzle, &state))) {
        buffer_string(out, "\nGoal:\n");
        state.tiles = puzzle->goal;
        write_board(out, &state);
    }
    return !out->failed;
}
