#include "solver/sliding/search/crop.h"

#include "solver/core/arena.h"

typedef struct {
    int first, end;
} Span;

// With a margin of one cell, in which tiles can pass each other.
static Span span_with(Span span, int line, int lines) {
    int first = line > 0 ? line - 1 : 0, end = line + 2 < lines ? line + 2 : lines;
    return (Span){first < span.first ? first : span.first, end > span.end ? end : span.end};
}

// The puzzle numbers its tiles like its cells, but swaps two numbers so that the blank is 0.
static Tile tile_number(int cell, int blank_home) {
    return (Tile)(cell == blank_home ? SLIDING_BLANK : cell == 0 ? blank_home : cell);
}

static int cell_within(const Board *board, Span rows, Span cols, int cell) {
    return (cell / board->cols - rows.first) * (cols.end - cols.first) + cell % board->cols -
           cols.first;
}

bool crop_to_misplaced(Context *context, const Board *board, Crop *crop) {
    Span rows = {board->rows, 0}, cols = {board->cols, 0};
    for (int cell = 0; cell < board->cells; cell++) {
        if (board->homes[cell] != cell || cell == board->blank) {
            rows = span_with(rows, cell / board->cols, board->rows);
            cols = span_with(cols, cell % board->cols, board->cols);
        }
    }
    SlidingPuzzle puzzle = {.rows = rows.end - rows.first, .cols = cols.end - cols.first};
    puzzle.tiles = ARENA_NEW(context, Tile, sliding_cells(&puzzle));
    puzzle.goal = ARENA_NEW(context, Tile, sliding_cells(&puzzle));
    if (!puzzle.tiles || !puzzle.goal) {
        return false;
    }
    int blank_home = cell_within(board, rows, cols, board->blank_home);
    for (int row = rows.first, at = 0; row < rows.end; row++) {
        for (int col = cols.first; col < cols.end; col++, at++) {
            int home = cell_within(board, rows, cols, board->homes[row * board->cols + col]);
            puzzle.tiles[at] = tile_number(home, blank_home);
            puzzle.goal[at] = tile_number(at, blank_home);
        }
    }
    Orientation orientation;
    if (!board_from_puzzle(context, &puzzle, &crop->board, &orientation)) {
        return false;
    }
    for (BlankDirection direction = 0; direction < BLANK_DIRECTIONS; direction++) {
        crop->directions[direction] = orientation.steps[direction] / 2;
    }
    return true;
}
