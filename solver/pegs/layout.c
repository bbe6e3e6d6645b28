#include "solver/pegs/layout.h"

#include <stdlib.h>

static bool place_cell(Context *context, const PegSymbols *own, LayoutCell cell,
                       LayoutReader *reader) {
    PegsBoard *board = &reader->board;
    PegRole role = peg_role_of(own, cell.symbol);
    if (role == PEG_ROLE_UNKNOWN) {
        return CONTEXT_FAIL(
            context, ERROR_INVALID_PUZZLE,
            "The layout has %s at line %d, column %d. Write 'o' for a peg, '.' "
            "for an empty hole, and a space where there is no hole, or name your own in 'symbols'.",
            symbol_quote(cell.symbol).string, cell.line, cell.column);
    }
    if (role == PEG_ROLE_NONE) {
        return true;
    }
    if (board->hole_count == PEGS_MAX_HOLES) {
        return CONTEXT_FAIL(context, ERROR_TOO_LARGE,
                            "The layout has more than the %d holes allowed; line %d passes that.",
                            PEGS_MAX_HOLES, cell.line);
    }
    reader->pegs |= role == PEG_ROLE_PEG ? holes_of(board->hole_count) : 0;
    board->places[board->hole_count++] = (HolePlace){cell.row, cell.col};
    return true;
}

bool layout_place(Context *context, const LayoutText *layout, LayoutReader *reader,
                  int *fault_row) {
    for (size_t at = 0; at < layout->cells.count; at++) {
        *fault_row = layout->cells.items[at].row;
        if (!place_cell(context, layout->own, layout->cells.items[at], reader)) {
            return false;
        }
    }
    reader->rows = layout->rows;
    return true;
}

bool layout_read_row(Context *context, LayoutReader *reader, Text row) {
    static const PegSymbols DEFAULTS = {0};
    LayoutText layout = {.own = &DEFAULTS, .rows = reader->rows};
    int fault_row = 0;
    bool is_read = layout_text_add_row(context, &layout, row) &&
                   layout_place(context, &layout, reader, &fault_row);
    ARRAY_FREE(context, &layout.cells);
    return is_read;
}

static bool has_blank_second_columns(const PegsBoard *board) {
    for (int hole = 0; hole < board->hole_count; hole++) {
        if ((board->places[hole].col - board->places[0].col) % 2) {
            return false;
        }
    }
    return true;
}

static void drop_separators(PegsBoard *board) {
    if (has_blank_second_columns(board)) {
        for (int hole = 0; hole < board->hole_count; hole++) {
            board->places[hole].col /= 2;
        }
    }
}

static int count_row(const PegsBoard *board, int first, int row) {
    int end = first;
    while (end < board->hole_count && board->places[end].row == row) {
        end++;
    }
    return end - first;
}

static bool has_triangle_rows(const PegsBoard *board) {
    int above = 0, growth = 0;
    for (int first = 0, row = board->places[0].row; first < board->hole_count; row++) {
        int width = count_row(board, first, row);
        growth = above && !growth ? width - above : growth;
        if (above && (!width || abs(growth) != 1 || width - above != growth)) {
            return false;
        }
        first += above = width;
    }
    return true;
}

// The top row is left out where there are more, since trimming a text takes its indent away.
static bool is_staggered(const PegsBoard *board, int rows) {
    int first_row =
        board->places[0].row + (rows > 2 && count_row(board, 0, board->places[0].row) == 1);
    for (int one = 0; one < board->hole_count; one++) {
        for (int other = one + 1; board->places[one].row >= first_row && other < board->hole_count;
             other++) {
            HolePlace from = board->places[one], to = board->places[other];
            if (to.row - from.row + abs(to.col - from.col) == 1) {
                return false;
            }
        }
    }
    return true;
}

LayoutShape layout_shape(const PegsBoard *board) {
    int rows =
        board->hole_count ? board->places[board->hole_count - 1].row - board->places[0].row + 1 : 0;
    if (rows < 2) {
        return SHAPE_PLAIN;
    }
    for (int hole = 1; hole < board->hole_count; hole++) {
        if (board->places[hole].row > board->places[hole - 1].row + 1) {
            return SHAPE_CUT;
        }
    }
    bool is_triangle = has_triangle_rows(board), staggers = is_staggered(board, rows);
    if (is_triangle && staggers) {
        return SHAPE_STAGGERED_TRIANGLE;
    }
    if (rows > 2 && (is_triangle || staggers)) {
        return is_triangle ? SHAPE_TRIANGLE : SHAPE_STAGGERED;
    }
    return SHAPE_PLAIN;
}

static bool centre_rows(Context *context, PegsBoard *board) {
    int above = 0, growth = 0;
    for (int first = 0, row = board->places[0].row; first < board->hole_count; row++) {
        int width = count_row(board, first, row);
        growth = above && !growth ? width - above : growth;
        if (above && (!width || abs(growth) != 1 || width - above != growth)) {
            return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                                "Line %d of the layout has %d hole%s, and the line above has %d. "
                                "On the triangular lattice each row has one hole more than the "
                                "row above, or each one fewer.",
                                row + 1, width, width == 1 ? "" : "s", above);
        }
        for (int at = 0; at < width; at++) {
            board->places[first++].col = 2 * at - width;
        }
        above = width;
    }
    return true;
}

bool layout_finish(Context *context, LayoutReader *reader) {
    PegsBoard *board = &reader->board;
    if (!board->hole_count) {
        return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                            "The layout has no holes. Write 'o' for a peg and '.' for an empty "
                            "hole.");
    }
    if (board->lattice == LATTICE_SQUARE) {
        drop_separators(board);
    } else if (!centre_rows(context, board)) {
        return false;
    }
    pegs_board_link(board);
    return (board->rows <= LAYOUT_MAX_SPAN && board->cols <= LAYOUT_MAX_SPAN) ||
           CONTEXT_FAIL(context, ERROR_TOO_LARGE,
                        "The layout's holes span %d rows and %d columns, but at most %d of each "
                        "are allowed.",
                        board->rows, board->cols, LAYOUT_MAX_SPAN);
}

LayoutRow layout_write_row(const PegsBoard *board, Holes pegs, int row) {
    // Blank columns that belong to the board would be taken for separators, unless it has those
    // too.
    int spacing = board->lattice == LATTICE_SQUARE && has_blank_second_columns(board) ? 2 : 1;
    LayoutRow text = {""};
    for (int hole = 0, size = 0; hole < board->hole_count; hole++) {
        if (board->places[hole].row == row) {
            while (size < board->places[hole].col * spacing) {
                text.string[size++] = ' ';
            }
            text.string[size++] = holes_have(pegs, hole) ? 'o' : '.';
        }
    }
    return text;
}
