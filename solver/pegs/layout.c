#include "solver/pegs/layout.h"

#include "solver/core/unicode.h"

#include <stdlib.h>

enum { NO_BREAK_SPACE = 0xa0, TAB_STOP = 8 };

static bool add_hole(Context *context, LayoutReader *reader, int col, bool has_peg) {
    PegsBoard *board = &reader->board;
    if (board->hole_count == PEGS_MAX_HOLES) {
        return CONTEXT_FAIL(context, ERROR_TOO_LARGE,
                            "The layout has more than the %d holes allowed; line %d passes that.",
                            PEGS_MAX_HOLES, reader->rows + 1);
    }
    reader->pegs |= has_peg ? holes_of(board->hole_count) : 0;
    board->places[board->hole_count++] = (HolePlace){reader->rows, col};
    return true;
}

bool layout_read_row(Context *context, LayoutReader *reader, Text row) {
    bool is_indent = true;
    for (int col = 0, character = 1; row.size; col++, character++) {
        uint32_t code = 0;
        size_t size = utf8_decode(row, &code);
        size += !size;
        if (code == 'o' || code == 'O' || code == '.') {
            is_indent = false;
            if (!add_hole(context, reader, col, code != '.')) {
                return false;
            }
        } else if (code == '\t') {
            // Editors indent with tabs; after a hole, a tab separates as a space does.
            col += is_indent && col < LAYOUT_MAX_SPAN ? TAB_STOP - 1 - col % TAB_STOP : 0;
        } else if (code != ' ' && code != NO_BREAK_SPACE) {
            return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                                "The layout has %s at line %d, column %d. Write 'o' for a peg, '.' "
                                "for an empty hole, and a space where there is no hole.",
                                text_quote((Text){row.data, size}).string, reader->rows + 1,
                                character);
        }
        row = text_skip(row, size);
        if (!context_work(context, 1)) {
            return false;
        }
    }
    reader->rows++;
    return context_work(context, 1);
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
