#include "solver/sliding/search/reduction/reduce.h"

#include "solver/core/arena.h"
#include "solver/sliding/search/reduction/line.h"

static void copy_rest(const TileMover *mover, Board *rest) {
    for (int at = 0; at < rest->cells; at++) {
        int cell = mover_cell(mover, at / rest->cols, at % rest->cols);
        RowCol home = cell == mover->blank ? (RowCol){0} : mover->coordinates[mover->tile_at[cell]];
        rest->homes[at] = (Tile)(home.row * rest->cols + home.col);
        rest->blank = cell == mover->blank ? at : rest->blank;
    }
}

bool reduce_board(Context *context, const Board *board, int most_cells, Moves *moves, Board *rest) {
    int rows = board->rows, cols = board->cols;
    LinePlacer placer;
    TileMover *mover = &placer.mover;
    if (board->cells <= most_cells) {
        *rest = *board;
        return true;
    }
    if (!line_placer_init(context, board, moves, &placer)) {
        return false;
    }
    while (rows * cols > most_cells && !mover->failed) {
        if (rows > cols) {
            place_line(&placer, (Line){mover_cell(mover, --rows, 0), cols, BLANK_RIGHT, BLANK_UP});
        } else {
            place_line(&placer, (Line){mover_cell(mover, 0, --cols), rows, BLANK_DOWN, BLANK_LEFT});
        }
    }
    *rest = (Board){rows, cols, rows * cols, .homes = ARENA_NEW(context, Tile, rows * cols)};
    if (mover->failed || !rest->homes) {
        return false;
    }
    copy_rest(mover, rest);
    return true;
}
