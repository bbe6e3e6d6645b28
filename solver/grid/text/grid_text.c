#include "solver/grid/text/grid_text.h"

#include "solver/core/arena.h"

#include <stdio.h>

// Most of a large grid is one wall character and one open one. A block of only those two is
// checked and converted by loops that the compiler turns into vector instructions.
enum { BLOCK = 1024, ASCII_END = 128 };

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
            *bytes++ = (char)alphabet_byte(&source->alphabet, code);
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
    alphabet_init(&source->alphabet, source->own, defaults);
    if (alphabet_role(&source->alphabet, source->common_wall) != ROLE_WALL) {
        source->common_wall = '\0';
    }
    if (alphabet_role(&source->alphabet, source->common_open) != ROLE_OPEN) {
        source->common_open = '\0';
    }
}

bool grid_text_put(GridText *source, size_t line, size_t column, Cell cell, MarkedGrid *marked) {
    Role role = alphabet_role(&source->alphabet, source->lines[line].data[column]);
    if (role == ROLE_UNKNOWN) {
        return grid_text_fail_unknown(source, line, column);
    }
    if (!marked_grid_put(source->context, marked, cell, role)) {
        grid_text_locate_error(source, line, column);
        return false;
    }
    return true;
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
        bool is_plain = convert_block(source, bytes + from, to - from, walls + from);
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
    snprintf(label.string, sizeof label.string, "%s %zu", source->is_list ? "row" : "line",
             line + !source->is_list);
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
                     column + !source->is_list);
    }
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
