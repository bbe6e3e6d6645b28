#include "solver/sliding/search/shuffled/unshuffle.h"

#include "solver/core/array.h"
#include "solver/sliding/bounds/conflicts.h"
#include "solver/sliding/search/shuffled/insertions.h"
#include "solver/sliding/search/shuffled/retrace.h"

enum {
    MOST_MEAN_DISTANCE = 4, // of a tile from home
    FIRST_WIDTH = 128,
    MOST_WIDTH_TIMES_DISTANCE = 1 << 19,
    MOST_RETRACED_MOVES = 1 << 14,
};

// On a random board a tile is a third of each side away from home.
static bool looks_shuffled(const Board *board, int manhattan) {
    return manhattan <= board->cells * (board->rows + board->cols) / 4 &&
           manhattan <= board->cells * MOST_MEAN_DISTANCE;
}

// `best` has room for any list under `to_beat`.
static bool try_width(Context *context, const Board *board, unsigned width, size_t to_beat,
                      Moves *best) {
    ArenaMark mark = arena_mark(context);
    Moves moves = {0};
    bool is_solved = false;
    bool is_done =
        retrace_shuffle(context, board, width,
                        to_beat < MOST_RETRACED_MOVES ? to_beat : MOST_RETRACED_MOVES, &moves) &&
        insert_three_cycles(context, board, to_beat - 1, &moves, &is_solved);
    if (is_solved && moves.count) {
        memcpy(best->items, moves.items, moves.count);
        best->count = moves.count;
    }
    arena_release(context, mark);
    return is_done;
}

// What a beam leaves behind is partly luck, so the best of several widths is kept.
bool unshuffle(Context *context, const Board *board, size_t to_beat, Moves *best) {
    Conflicts conflicts;
    if (!conflicts_init(context, board, &conflicts)) {
        return false;
    }
    if (!looks_shuffled(board, conflicts.manhattan)) {
        return true;
    }
    bool is_going = ARRAY_RESERVE(context, best, to_beat);
    for (unsigned width = FIRST_WIDTH; is_going; width *= 2) {
        is_going = try_width(context, board, width, best->count ? best->count : to_beat, best);
        if (width == RETRACE_MOST_WIDTH || best->count == (size_t)conflicts.estimate ||
            2 * width * (size_t)conflicts.manhattan > MOST_WIDTH_TIMES_DISTANCE) {
            break;
        }
    }
    return is_going;
}
