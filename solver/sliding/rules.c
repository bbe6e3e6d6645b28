#include "solver/sliding/rules.h"

#include "solver/core/arena.h"

static Tile ordered_tile(int cell, int cells, SlidingOrder order) {
    if (order == SLIDING_BLANK_FIRST) {
        return (Tile)cell;
    }
    return cell + 1 < cells ? (Tile)(cell + 1) : SLIDING_BLANK;
}

Tile *sliding_ordered(Context *context, int cells, SlidingOrder order) {
    Tile *tiles = ARENA_NEW(context, Tile, cells);
    for (int cell = 0; tiles && cell < cells; cell++) {
        tiles[cell] = ordered_tile(cell, cells, order);
    }
    return tiles;
}

bool sliding_is_ordered(const Tile *tiles, int cells, SlidingOrder order) {
    int cell = 0;
    while (cell < cells && tiles[cell] == ordered_tile(cell, cells, order)) {
        cell++;
    }
    return cell == cells;
}

bool sliding_start(Context *context, const SlidingPuzzle *puzzle, SlidingState *state) {
    int cells = sliding_cells(puzzle), blank = 0;
    Tile *tiles = ARENA_NEW(context, Tile, cells);
    if (!tiles) {
        return false;
    }
    for (int cell = 0; cell < cells; cell++) {
        tiles[cell] = puzzle->tiles[cell];
        blank = tiles[cell] == SLIDING_BLANK ? cell : blank;
    }
    *state = (SlidingState){puzzle->rows, puzzle->cols, blank / puzzle->cols, blank % puzzle->cols,
                            tiles};
    return true;
}

static void explain_fault(const SlidingState *state, Step step, Replay *replay) {
    if (!step_is_straight(step)) {
        replay_fault(replay, "not_allowed", "The blank cannot go '%s'; it goes U, D, L or R.",
                     step_name(step));
    } else {
        replay_fault(replay, "off_board",
                     "'%s' would take the blank from [%d, %d] off the board. A move is the way "
                     "that the blank goes, not the tile.",
                     step_name(step), state->blank_row, state->blank_col);
    }
}

bool sliding_replay(Context *context, const SlidingPuzzle *puzzle, const Steps *steps,
                    Replay *replay, SlidingState *end) {
    enum { POLL_EVERY = 1 << 14 };
    SlidingState state;
    if (!sliding_start(context, puzzle, &state)) {
        return false;
    }
    size_t made = 0;
    while (made < steps->count && sliding_slide(&state, steps->items[made]) != SLIDING_BLANK) {
        if (++made % POLL_EVERY == 0 && !context_is_wanted(context)) {
            return false;
        }
    }
    *replay = (Replay){.steps = made};
    if (made < steps->count) {
        explain_fault(&state, steps->items[made], replay);
    } else {
        replay->solved = !memcmp(state.tiles, puzzle->goal, sliding_cells(puzzle) * sizeof(Tile));
    }
    *end = state;
    return true;
}
