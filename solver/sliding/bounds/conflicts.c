#include "solver/sliding/bounds/conflicts.h"

#include "solver/core/arena.h"

// Patience sorting: tails[k] is the least home that ends a rising sequence of k + 1 tiles.
static int extend_rising(Tile *tails, int length, Tile home) {
    int low = 0, high = length;
    if (length && tails[length - 1] < home) {
        low = length;
    }
    while (low < high) {
        int middle = (low + high) / 2;
        if (tails[middle] < home) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    tails[low] = home;
    return length + (low == length);
}

static int count_removals(const Conflicts *conflicts, const Board *board, int line) {
    bool is_row = line < board->rows;
    int number = is_row ? line : line - board->rows;
    int cell = is_row ? number * board->cols : number, stride = is_row ? 1 : board->cols;
    int at_home = 0, rising = 0;
    for (int left = is_row ? board->cols : board->rows; left; left--, cell += stride) {
        Tile home = board->homes[cell];
        RowCol at = conflicts->coordinates[home];
        if ((is_row ? at.row : at.col) == number && home != board->blank_home) {
            at_home++;
            rising = extend_rising(conflicts->tails, rising, home);
        }
    }
    return at_home - rising;
}

bool conflicts_init(Context *context, const Board *board, Conflicts *conflicts) {
    int lines = board->rows + board->cols;
    *conflicts = (Conflicts){0};
    conflicts->coordinates = board_coordinates(context, board);
    conflicts->removals = ARENA_NEW(context, int, lines + 1);
    conflicts->tails = ARENA_NEW(context, Tile, lines);
    if (!conflicts->coordinates || !conflicts->removals || !conflicts->tails) {
        return false;
    }
    const RowCol *coordinates = conflicts->coordinates;
    for (int cell = 0; cell < board->cells; cell++) {
        int distance = row_col_distance(coordinates[cell], coordinates[board->homes[cell]]);
        conflicts->manhattan += cell == board->blank ? 0 : distance;
    }
    conflicts->estimate = conflicts->manhattan;
    for (int line = 0; line < lines; line++) {
        conflicts->removals[line] = count_removals(conflicts, board, line);
        conflicts->estimate += 2 * conflicts->removals[line];
    }
    return true;
}

// A move changes the order within a line only where the tile enters or leaves its own.
ConflictsChange conflicts_try(const Conflicts *conflicts, Board *board, BlankDirection direction) {
    int cell = board->blank + blank_offset(direction, board->cols);
    RowCol from = conflicts->coordinates[cell], to = conflicts->coordinates[board->blank];
    RowCol home = conflicts->coordinates[board->homes[cell]];
    ConflictsChange change = {.estimate = conflicts->estimate - row_col_distance(from, home) +
                                          row_col_distance(to, home),
                              .line = board->rows + board->cols};
    bool is_vertical = direction & 1;
    if (is_vertical ? home.row == from.row || home.row == to.row
                    : home.col == from.col || home.col == to.col) {
        change.line = is_vertical ? home.row : board->rows + home.col;
        board_slide(board, direction);
        change.removals = count_removals(conflicts, board, change.line);
        board_slide(board, blank_reverse(direction));
        change.estimate += 2 * (change.removals - conflicts->removals[change.line]);
    }
    return change;
}
