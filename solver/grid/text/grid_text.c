#include "solver/grid/text/grid_text.h"

#include "solver/core/arena.h"
#include "solver/input/guess.h"

#include <stdio.h>

// Most of a large grid is one wall character and one open one. A block of only those two is
// checked and converted by loops that the compiler turns into vector instructions.
enum { BLOCK = 1024, NO_BREAK_SPACE = 0xa0 };

static bool is_common_block(const GridText *source, const char *bytes, size_t size) {
    uint8_t wall = (uint8_t)source->common_wall, open = (uint8_t)source->common_open, others = 0;
    for (size_t at = 0; at < size; at++) {
        uint8_t not_wall = (uint8_t)bytes[at] ^ wall, not_open = (uint8_t)bytes[at] ^ open;
        others |= not_wall < not_open ? not_wall : not_open;
    }
    return !others;
}

static void note_bytes(GridText *source, const char *bytes, size_t size) {
    for (size_t at = 0; at < size; at++) {
        char byte = bytes[at];
        if (!source->has[(uint8_t)byte]) {
            source->has[(uint8_t)byte] = true;
            Role role = alphabet_role(&source->alphabet, byte);
            if (role == ROLE_WALL && !source->common_wall) {
                source->common_wall = byte;
            } else if (role == ROLE_OPEN && !source->common_open) {
                source->common_open = byte;
            }
        }
    }
}

static bool is_ascii(const GridText *source) {
    return !memchr(source->has + ASCII_END, true, sizeof source->has - ASCII_END);
}

// Lines that have not been narrowed are noted only until they turn out to need it.
static bool note_lines(GridText *source) {
    memset(source->has, 0, sizeof source->has);
    source->common_wall = source->common_open = '\0';
    for (size_t line = source->first; line < source->end; line++) {
        Text rest = source->lines[line];
        do {
            size_t size = rest.size < BLOCK ? rest.size : BLOCK;
            if (!is_common_block(source, rest.data, size)) {
                note_bytes(source, rest.data, size);
            }
            if (!context_work(source->context, 1 + size / 128)) {
                return false;
            }
            rest = text_skip(rest, size);
        } while (rest.size);
        if (source->lines == source->written && !is_ascii(source)) {
            break;
        }
    }
    return true;
}

static bool narrow_lines(GridText *source) {
    size_t total = 0;
    for (size_t line = 0; line < source->count; line++) {
        total += source->written[line].size;
    }
    Text *lines = ARENA_NEW(source->context, Text, source->count);
    char *bytes = ARENA_NEW(source->context, char, total);
    if (!lines || !bytes) {
        return false;
    }
    for (size_t line = 0; line < source->count; line++) {
        Text rest = source->written[line];
        lines[line].data = bytes;
        for (uint32_t code = 0; next_character(&rest, &code); lines[line].size++) {
            // A title must not use up the bytes for wide characters.
            bool is_read = (line >= source->first && line < source->end) || code == NO_BREAK_SPACE;
            *bytes++ =
                (char)alphabet_byte(&source->alphabet, is_read || code < ASCII_END ? code : '?');
            if (!context_work(source->context, 1)) {
                return false;
            }
        }
    }
    source->lines = lines;
    return true;
}

bool grid_text_scan(GridText *source) {
    source->lines = source->written;
    if (!note_lines(source)) {
        return false;
    }
    return is_ascii(source) || (narrow_lines(source) && note_lines(source));
}

void grid_text_use_defaults(GridText *source, DefaultSymbols defaults) {
    alphabet_use(&source->alphabet, defaults);
    if (alphabet_role(&source->alphabet, source->common_wall) != ROLE_WALL) {
        source->common_wall = '\0';
    }
    if (alphabet_role(&source->alphabet, source->common_open) != ROLE_OPEN) {
        source->common_open = '\0';
    }
}

bool grid_text_is_empty(const GridText *source, size_t line) {
    const CellKey *key = source->alphabet.key;
    Text rest = source->written[line];
    for (uint32_t code = 0; next_character(&rest, &code);) {
        bool is_blank = code == ' ' || code == NO_BREAK_SPACE;
        bool is_gap = code < ASCII_END && is_separator((char)code) && !key->counts_empty_cells;
        if (!(is_blank || is_gap) ||
            (code != ' ' && cell_key_names(key, symbol_of_character(code))) ||
            !context_work(source->context, 1)) {
            return false;
        }
    }
    return true;
}

// Empty lines after some rows and not after others may rather stand between two grids.
static void note_uneven_spacing(const GridText *source, size_t first_empty, size_t gaps,
                                size_t rows) {
    if (gaps + 1 < rows) {
        const char *at = source->written[first_empty].data;
        excerpt_note_skipped(source->context, source->file, at, at,
                             "an empty line within one grid");
    }
}

bool grid_text_drop_empty_lines(GridText *source) {
    size_t first_empty = source->first;
    while (source->file && first_empty < source->end && !grid_text_is_empty(source, first_empty)) {
        first_empty++;
    }
    if (!source->file || first_empty == source->end) {
        return source->context->stop == STOP_NONE;
    }
    Text *written = ARENA_NEW(source->context, Text, source->end - source->first);
    Text *lines = ARENA_NEW(source->context, Text, source->end - source->first);
    if (!written || !lines) {
        return false;
    }
    size_t rows = 0, gaps = 0;
    bool follows_row = false;
    for (size_t line = source->first; line < source->end; line++) {
        bool is_row = !grid_text_is_empty(source, line);
        if (is_row) {
            written[rows] = source->written[line];
            lines[rows++] = source->lines[line];
        }
        gaps += follows_row && !is_row;
        follows_row = is_row;
        if (!context_work(source->context, 1)) {
            return false;
        }
    }
    note_uneven_spacing(source, first_empty, gaps, rows);
    source->written = written;
    source->lines = lines;
    source->first = 0;
    source->end = source->count = rows;
    return true;
}

bool grid_text_create_grid(const GridText *source, size_t cols, MarkedGrid *marked) {
    return alphabet_create_grid(source->context, &source->alphabet,
                                (int64_t)(source->end - source->first), (int64_t)cols, marked);
}

bool grid_text_create_rooms(const GridText *source, size_t height, size_t width,
                            MarkedGrid *marked) {
    CellKey *key = source->alphabet.key;
    key->saw_line_art = true;
    return marked_grid_create(source->context, 1, 2 * (int64_t)height + 1, 2 * (int64_t)width + 1,
                              false, marked) &&
           (!key->census || marked_grid_add_terrain(source->context, marked));
}

static bool put_role(GridText *source, size_t line, size_t column, Role role, Cell cell,
                     MarkedGrid *marked) {
    if (!marked_grid_put(source->context, marked, cell, role)) {
        grid_text_locate_error(source, line, column);
        return false;
    }
    return true;
}

bool grid_text_put(GridText *source, size_t line, size_t column, Cell cell, MarkedGrid *marked) {
    Role role =
        alphabet_take_byte(&source->alphabet, source->lines[line].data[column], cell, marked);
    return role == ROLE_UNKNOWN ? grid_text_fail_unknown(source, line, column)
                                : put_role(source, line, column, role, cell, marked);
}

// Unless any number may be a cell, "01" is rather two cells that lack their separator.
static Symbol symbol_of_value(const GridText *source, Text value) {
    bool is_zero_padded = value.size > 1 && value.data[0] == '0' && is_digit(value.data[1]);
    return is_zero_padded && !cell_key_takes_numbers(source->alphabet.key) ? SYMBOL_NONE
                                                                           : symbol_of_text(value);
}

bool grid_text_put_value(GridText *source, size_t line, Text value, Cell cell, MarkedGrid *marked) {
    size_t column = (size_t)(value.data - source->lines[line].data);
    if (value.size == 1) {
        return grid_text_put(source, line, column, cell, marked);
    }
    Role role = alphabet_take(&source->alphabet, symbol_of_value(source, value), cell, marked);
    if (role == ROLE_UNKNOWN) {
        return GRID_TEXT_FAIL(
            source, line, column,
            "%s is not one cell. Between separators, write %s, or name your own in 'symbols'.",
            grid_text_quote(source, line, column, value.size).string,
            alphabet_legend(&source->alphabet).string);
    }
    return put_role(source, line, column, role, cell, marked);
}

bool grid_text_put_ground(GridText *source, size_t line, size_t column, Cell cell,
                          MarkedGrid *marked) {
    char byte = grid_text_at(source, line, column);
    Role role = byte == ' ' ? ROLE_OPEN : alphabet_role(&source->alphabet, byte);
    bool is_counted = role != ROLE_OPEN && source->alphabet.key->census && !strchr("-|+_", byte);
    if (role == ROLE_START || role == ROLE_GOAL || is_counted) {
        return grid_text_put(source, line, column, cell, marked);
    }

    return role == ROLE_OPEN || grid_text_fail_expecting(source, line, column, "a space or a mark");
}

// False where some character is more than a wall or open.
static bool convert_block(const GridText *source, const char *restrict bytes, size_t size,
                          uint8_t *restrict walls) {
    if (is_common_block(source, bytes, size)) {
        char wall = source->common_wall;
        for (size_t at = 0; at < size; at++) {
            walls[at] = bytes[at] == wall;
        }
        return true;
    }
    uint8_t roles = 0;
    for (size_t at = 0; at < size; at++) {
        walls[at] = source->alphabet.roles[(uint8_t)bytes[at]];
        roles |= walls[at];
    }
    return roles <= ROLE_WALL;
}

bool grid_text_read_cells(GridText *source, size_t line, size_t column, size_t size, Cell first,
                          MarkedGrid *marked) {
    const char *bytes = source->lines[line].data + column;
    uint8_t *walls = marked->grid.walls + first;
    for (size_t from = 0; from < size; from += BLOCK) {
        size_t to = size - from < BLOCK ? size : from + BLOCK;
        bool is_plain =
            !marked->terrain && convert_block(source, bytes + from, to - from, walls + from);
        for (size_t at = from; marked->terrain && at < to; at++) {
            walls[at] = (uint8_t)alphabet_take_labelled(&source->alphabet, bytes[at],
                                                        first + (Cell)at, marked);
        }
        for (size_t at = from; !is_plain && at < to; at++) {
            if (walls[at] > ROLE_WALL &&
                !grid_text_put(source, line, column + at, first + (Cell)at, marked)) {
                return false;
            }
        }
        if (!context_work(source->context, 1 + (to - from) / (is_plain ? 128 : 8))) {
            return false;
        }
    }
    return true;
}

LineLabel grid_text_label(const GridText *source, size_t line) {
    LineLabel label;
    snprintf(label.string, sizeof label.string, "%s %zu", source->file ? "line" : "row",
             source->file ? excerpt_line(source->file, source->written[line].data) : line);
    return label;
}

static Text skip_characters(Text text, size_t count) {
    uint32_t code = 0;
    while (count && next_character(&text, &code)) {
        count--;
    }
    return text;
}

Quoted grid_text_quote(const GridText *source, size_t line, size_t column, size_t size) {
    Text from = skip_characters(source->written[line], column);
    return text_quote((Text){from.data, from.size - skip_characters(from, size).size});
}

void grid_text_locate_error(GridText *source, size_t line, size_t column) {
    Error *error = &source->context->error;
    if (!error->code) {
        return;
    }
    source->fault_line = line;
    if (column == NO_COLUMN) {
        error_prefix(error, "At %s: ", grid_text_label(source, line).string);
    } else {
        error_prefix(error, "At %s, column %zu: ", grid_text_label(source, line).string,
                     column + (source->file != NULL));
    }
}

bool grid_text_fail_expecting(GridText *source, size_t line, size_t column, const char *expected) {
    bool is_past_end = column >= source->lines[line].size;
    return GRID_TEXT_FAIL(source, line, column, "found %s, where this line drawing must have %s.",
                          is_past_end ? "the end of the line"
                                      : grid_text_quote(source, line, column, 1).string,
                          expected);
}

bool grid_text_fail_unknown(GridText *source, size_t line, size_t column) {
    return GRID_TEXT_FAIL(source, line, column,
                          "%s is not a cell of this grid. Write %s, or name your own characters in "
                          "'symbols'.",
                          grid_text_quote(source, line, column, 1).string,
                          alphabet_legend(&source->alphabet).string);
}

bool grid_text_fail_length(GridText *source, size_t line, size_t cells, size_t first_cells) {
    if (!first_cells) {
        return GRID_TEXT_FAIL(source, source->first, NO_COLUMN,
                              "the row has no cells. All rows must be equally long.");
    }
    return GRID_TEXT_FAIL(source, line, NO_COLUMN,
                          "the row has %zu cell%s, but %s has %zu. All rows must be equally long.",
                          cells, cells == 1 ? "" : "s",
                          grid_text_label(source, source->first).string, first_cells);
}
