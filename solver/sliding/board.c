#include "solver/sliding/board.h"

#include "solver/core/arena.h"

bool moves_extend(Context *context, Moves *moves, const Moves *more) {
    for (size_t at = 0; at < more->count; at++) {
        if (!moves_add(context, moves, more->items[at])) {
            return false;
        }
    }
    return true;
}

// Which of the puzzle's cells the board shows at its top left, to the right of that, and below.
typedef struct {
    int origin, across, down;
} CellMapping;

static CellMapping choose_symmetry(const SlidingPuzzle *puzzle, Board *board,
                                   Orientation *orientation) {
    int rows = puzzle->rows, cols = puzzle->cols, home = 0;
    while (puzzle->goal[home] != SLIDING_BLANK) {
        home++;
    }
    int row = home / cols, col = home % cols;
    bool flips_rows = 2 * row >= rows, flips_cols = 2 * col >= cols;
    row = flips_rows ? rows - 1 - row : row;
    col = flips_cols ? cols - 1 - col : col;
    bool transposes = rows == cols ? row > col : cols > rows;

    Step along_row = flips_cols ? STEP_L : STEP_R, along_col = flips_rows ? STEP_U : STEP_D;
    Step right = transposes ? along_col : along_row, down = transposes ? along_row : along_col;
    *orientation = (Orientation){{right, down, step_reverse(right), step_reverse(down)}};
    *board = (Board){.rows = transposes ? cols : rows,
                     .cols = transposes ? rows : cols,
                     .cells = rows * cols,
                     .blank_home = transposes ? col * rows + row : row * cols + col};
    return (CellMapping){(flips_rows ? (rows - 1) * cols : 0) + (flips_cols ? cols - 1 : 0),
                         step_rows(right) * cols + step_cols(right),
                         step_rows(down) * cols + step_cols(down)};
}

bool board_from_puzzle(Context *context, const SlidingPuzzle *puzzle, Board *board,
                       Orientation *orientation) {
    CellMapping mapping = choose_symmetry(puzzle, board, orientation);
    int rows = board->rows, cols = board->cols, cells = board->cells, blank = 0;
    Tile *homes = ARENA_NEW(context, Tile, 2 * cells);
    if (!homes) {
        return false;
    }
    Tile *home_of_tile = homes + cells;
    for (int row = 0, cell = 0; row < rows; row++) {
        for (int col = 0, shown = mapping.origin + row * mapping.down; col < cols; col++, cell++) {
            home_of_tile[puzzle->goal[shown]] = (Tile)cell;
            homes[cell] = puzzle->tiles[shown];
            shown += mapping.across;
        }
    }
    for (int cell = 0; cell < cells; cell++) {
        blank = homes[cell] == SLIDING_BLANK ? cell : blank;
        homes[cell] = home_of_tile[homes[cell]];
    }
    board->homes = homes;
    board->blank = blank;
    return true;
}

bool board_copy(Context *context, const Board *board, Board *copy) {
    Tile *homes = ARENA_NEW(context, Tile, board->cells);
    if (!homes) {
        return false;
    }
    memcpy(homes, board->homes, board->cells * sizeof(Tile));
    *copy = *board;
    copy->homes = homes;
    return true;
}

RowCol *board_coordinates(Context *context, const Board *board) {
    RowCol *coordinates = ARENA_NEW(context, RowCol, board->cells);
    for (int cell = 0; coordinates && cell < board->cells; cell++) {
        coordinates[cell] = (RowCol){(int16_t)(cell / board->cols), (int16_t)(cell % board->cols)};
    }
    return coordinates;
}

uint8_t *board_exits(Context *context, const Board *board) {
    uint8_t *exits = ARENA_NEW(context, uint8_t, board->cells);
    for (int row = 0, cell = 0; exits && row < board->rows; row++) {
        for (int col = 0; col < board->cols; col++) {
            exits[cell++] = (uint8_t)((col + 1 < board->cols) << BLANK_RIGHT |
                                      (row + 1 < board->rows) << BLANK_DOWN |
                                      (col > 0) << BLANK_LEFT | (row > 0) << BLANK_UP);
        }
    }
    return exits;
}

// A move is one swap and takes the blank one cell, so the parities of the permutation and of the
// blank's distance from home change together. Johnson and Story (1879) showed that every board on
// which they agree can be solved.
bool board_check_parity(Context *context, const Board *board, bool *is_solvable) {
    Board sorted;
    if (!board_copy(context, board, &sorted)) {
        return false;
    }
    int cols = board->cols;
    int parity = board->blank / cols + board->blank % cols + board->blank_home / cols +
                 board->blank_home % cols;
    Tile *homes = sorted.homes;
    for (int cell = 0; cell < board->cells; cell++) {
        for (Tile home = homes[cell]; home != cell; parity++) {
            Tile displaced = homes[home];
            homes[home] = home;
            home = displaced;
        }
    }
    *is_solvable = parity % 2 == 0;
    return true;
}

bool board_with_corner_goal(Context *context, const Board *board, Board *cornered,
                            Moves *goal_path) {
    *goal_path = (Moves){0};
    Tile *new_home = sliding_ordered(context, board->cells, SLIDING_BLANK_FIRST);
    if (!new_home || !board_copy(context, board, cornered)) {
        return false;
    }
    for (int cell = 0; cell != board->blank_home;) {
        BlankDirection direction =
            cell < board->blank_home % board->cols ? BLANK_RIGHT : BLANK_DOWN;
        new_home[cell] = (Tile)(cell + blank_offset(direction, board->cols));
        cell = new_home[cell];
        if (!moves_add(context, goal_path, direction)) {
            return false;
        }
    }
    new_home[board->blank_home] = 0;
    for (int cell = 0; cell < board->cells; cell++) {
        cornered->homes[cell] = new_home[board->homes[cell]];
    }
    cornered->blank_home = 0;
    return true;
}
