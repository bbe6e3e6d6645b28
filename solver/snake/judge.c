#include "solver/snake/judge.h"

#include "solver/core/arena.h"

// The judge counts rows and columns from 1.
static bool read_cell(Context *context, Scanner *scanner, const Grid *grid, bool is_stone,
                      Cell *cell) {
    int row, col;
    if (!scanner_int(context, scanner, is_stone ? "a stone's row" : "a body cell's row", 1,
                     grid->rows, &row) ||
        !scanner_int(context, scanner, is_stone ? "a stone's column" : "a body cell's column", 1,
                     grid->cols, &col)) {
        return false;
    }
    *cell = grid_cell(grid, row - 1, col - 1);
    return true;
}

static bool read_body(Context *context, Scanner *scanner, SnakePuzzle *puzzle) {
    puzzle->body = ARENA_NEW(context, Cell, (size_t)puzzle->length);
    for (int part = 0; puzzle->body && part < puzzle->length; part++) {
        if (!read_cell(context, scanner, &puzzle->grid, false, &puzzle->body[part])) {
            return false;
        }
    }
    return puzzle->body != NULL;
}

static bool read_stones(Context *context, Scanner *scanner, Grid *grid) {
    int count;
    if (!scanner_int(context, scanner, "the number of stones", 0, GRID_MAX_CELLS, &count)) {
        return false;
    }
    for (Cell stone; count > 0; count--) {
        if (!read_cell(context, scanner, grid, true, &stone)) {
            return false;
        }
        grid->walls[stone] = 1;
    }
    return true;
}

bool snake_read_case(Context *context, Scanner *scanner, SnakePuzzle *puzzle, bool *ended) {
    int rows, cols, part;
    *puzzle = (SnakePuzzle){.tail = TAIL_BLOCKS};
    if (!scanner_int(context, scanner, "the number of rows", 0, GRID_MAX_CELLS, &rows)) {
        return false;
    }
    *ended = rows == 0;
    if (*ended) {
        const char *what = "the rest of the closing '0 0 0'";
        return scanner_int(context, scanner, what, 0, 0, &cols) &&
               scanner_int(context, scanner, what, 0, 0, &puzzle->length);
    }
    if (!scanner_int(context, scanner, "the number of columns", 1, GRID_MAX_CELLS, &cols) ||
        !scanner_int(context, scanner, "the snake's length", 1, SNAKE_MAX_LENGTH,
                     &puzzle->length) ||
        !grid_create(context, 1, rows, cols, false, &puzzle->grid)) {
        return false;
    }
    puzzle->goal = grid_cell(&puzzle->grid, 0, 0);
    return context_work(context, (uint64_t)puzzle->grid.size / 256) &&
           read_body(context, scanner, puzzle) && read_stones(context, scanner, &puzzle->grid) &&
           snake_check_body(context, puzzle, 1, &part);
}
