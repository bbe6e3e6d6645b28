#include "solver/grid/text/grid_text.h"

#include "solver/core/arena.h"

#include <stdio.h>

// Most of a large grid is one wall character and one open one. A block of only those two is
// checked and converted by loops that the compiler turns into vector instructions.
enum { BLOCK = 1024, ASCII_END = 128 };

static bool is_common_block(const GridText *sheet, const char *bytes, size_t size) {
    uint8_t wall = (uint8_t)sheet->common_wall, open = (uint8_t)sheet->common_open, strays = 0;
    for (size_t at = 0; at < size; at++) {
        uint8_t not_wall = (uint8_t)bytes[at] ^ wall, not_open = (uint8_t)bytes[at] ^ open;
        strays |= not_wall < not_open ? not_wall : not_open;
    }
    return !strays;
}

static void note_bytes(GridText *sheet, const char *bytes, size_t size) {
    for (size_t at = 0; at < size; at++) {
        char byte = bytes[at];
        if (!sheet->has[(uint8_t)byte]) {
            sheet->has[(uint8_t)byte] = true;
            Role role = alphabet_role(&sheet->alphabet, byte);
            if (role == ROLE_WALL && !sheet->common_wall) {
                sheet->common_wall = byte;
            } else if (role == ROLE_OPEN && !sheet->common_open) {
                sheet->common_open = byte;
            }
        }
    }
}

static bool is_ascii(const GridText *sheet) {
    return !memchr(sheet->has + ASCII_END, true, sizeof sheet->has - ASCII_END);
}

// Lines that have not been narrowed are noted only until they turn out to need it.
static bool note_lines(GridText *sheet) {
    memset(sheet->has, 0, sizeof sheet->has);
    sheet->common_wall = sheet->common_open = '\0';
    for (size_t line = sheet->first; line < sheet->end; line++) {
        Text rest = sheet->lines[line];
        do {
            size_t size = rest.size < BLOCK ? rest.size : BLOCK;
            if (!is_common_block(sheet, rest.data, size)) {
                note_bytes(sheet, rest.data, size);
            }
            if (!context_work(sheet->context, 1 + size / 128)) {
                return false;
            }
            rest = text_skip(rest, size);
        } while (rest.size);
        if (sheet->lines == sheet->written && !is_ascii(sheet)) {
            break;
        }
    }
    return true;
}

static bool narrow_lines(GridText *sheet) {
    size_t total = 0;
    for (size_t line = 0; line < sheet->count; line++) {
        total += sheet->written[line].size;
    }
    Text *lines = ARENA_NEW(sheet->context, Text, sheet->count);
    char *bytes = ARENA_NEW(sheet->context, char, total);
    if (!lines || !bytes) {
        return false;
    }
    for (size_t line = 0; line < sheet->count; line++) {
        Text rest = sheet->written[line];
        lines[line].data = bytes;
        for (uint32_t code = 0; next_character(&rest, &code); lines[line].size++) {
            *bytes++ = (char)alphabet_byte(&sheet->alphabet, code);
            if (!context_work(sheet->context, 1)) {
                return false;
            }
        }
    }
    sheet->lines = lines;
    return true;
}

bool sheet_survey(GridText *sheet) {
    sheet->lines = sheet->written;
    if (!note_lines(sheet)) {
        return false;
    }
    return is_ascii(sheet) || (narrow_lines(sheet) && note_lines(sheet));
}

void sheet_use(GridText *sheet, DefaultSymbols usual) {
    alphabet_init(&sheet->alphabet, sheet->own, usual);
    if (alphabet_role(&sheet->alphabet, sheet->common_wall) != ROLE_WALL) {
        sheet->common_wall = '\0';
    }
    if (alphabet_role(&sheet->alphabet, sheet->common_open) != ROLE_OPEN) {
        sheet->common_open = '\0';
    }
}

bool sheet_put(GridText *sheet, size_t line, size_t column, Cell cell, MarkedGrid *marked) {
    Role role = alphabet_role(&sheet->alphabet, sheet->lines[line].data[column]);
    if (role == ROLE_UNKNOWN) {
        return sheet_fail_unknown(sheet, line, column);
    }
    if (!marked_grid_put(sheet->context, marked, cell, role)) {
        sheet_locate_error(sheet, line, column);
        return false;
    }
    return true;
}

// False where some character is more than a wall or open.
static bool convert_block(const GridText *sheet, const char *restrict bytes, size_t size,
                          uint8_t *restrict walls) {
    if (is_common_block(sheet, bytes, size)) {
        char wall = sheet->common_wall;
        for (size_t at = 0; at < size; at++) {
            walls[at] = bytes[at] == wall;
        }
        return true;
    }
    uint8_t roles = 0;
    for (size_t at = 0; at < size; at++) {
        walls[at] = sheet->alphabet.roles[(uint8_t)bytes[at]];
        roles |= walls[at];
    }
    return roles <= ROLE_WALL;
}

bool sheet_read_cells(GridText *sheet, size_t line, size_t column, size_t size, Cell first,
                      MarkedGrid *marked) {
    const char *bytes = sheet->lines[line].data + column;
    uint8_t *walls = marked->grid.walls + first;
    for (size_t from = 0; from < size; from += BLOCK) {
        size_t to = size - from < BLOCK ? size : from + BLOCK;
        bool is_plain = convert_block(sheet, bytes + from, to - from, walls + from);
        for (size_t at = from; !is_plain && at < to; at++) {
            if (walls[at] > ROLE_WALL &&
                !sheet_put(sheet, line, column + at, first + (Cell)at, marked)) {
                return false;
            }
        }
        if (!context_work(sheet->context, 1 + (to - from) / (is_plain ? 128 : 8))) {
            return false;
        }
    }
    return true;
}

LineLabel sheet_label(const GridText *sheet, size_t line) {
    LineLabel label;
    snprintf(label.string, sizeof label.string, "%s %zu", sheet->is_list ? "row" : "line",
             line + !sheet->is_list);
    return label;
}

static Text skip_characters(Text text, size_t count) {
    uint32_t code = 0;
    while (count && next_character(&text, &code)) {
        count--;
    }
    return text;
}

Quoted sheet_quote(const GridText *sheet, size_t line, size_t column, size_t size) {
    Text from = skip_characters(sheet->written[line], column);
    return text_quote((Text){from.data, from.size - skip_characters(from, size).size});
}

void sheet_locate_error(GridText *sheet, size_t line, size_t column) {
    Error *error = &sheet->context->error;
    if (!error->code) {
        return;
    }
    sheet->fault_line = line;
    if (column == NO_COLUMN) {
        error_prefix(error, "At %s: ", sheet_label(sheet, line).string);
    } else {
        error_prefix(error, "At %s, column %zu: ", sheet_label(sheet, line).string,
                     column + !sheet->is_list);
    }
}

bool sheet_fail_unknown(GridText *sheet, size_t line, size_t column) {
    return SHEET_FAIL(sheet, line, column,
                      "%s is not a cell of this grid. Write %s, or name your own characters in "
                      "'symbols'.",
                      sheet_quote(sheet, line, column, 1).string,
                      alphabet_legend(&sheet->alphabet).string);
}

bool sheet_fail_length(GridText *sheet, size_t line, size_t cells, size_t first_cells) {
    if (!first_cells) {
        return SHEET_FAIL(sheet, sheet->first, NO_COLUMN,
                          "the row has no cells. All rows must be equally long.");
    }
    return SHEET_FAIL(sheet, line, NO_COLUMN,
                      "the row has %zu cell%s, but %s has %zu. All rows must be equally long.",
                      cells, cells == 1 ? "" : "s", sheet_label(sheet, sheet->first).string,
                      first_cells);
}
