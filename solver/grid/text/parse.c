// Finds the lines that hold the grid, and the form that they are in.
#include "solver/grid/text/parse.h"

#include "solver/core/arena.h"
#include "solver/grid/text/forms.h"
#include "solver/grid/text/heading.h"

static const Symbols NO_SYMBOLS = {0};

static GridText sheet_of(Context *context, const Text *lines, size_t count, const Symbols *own) {
    GridText sheet = {.context = context,
                      .own = own,
                      .written = lines,
                      .count = count,
                      .end = count,
                      .fault_line = NO_LINE};
    alphabet_init(&sheet.alphabet, own, USUAL_ANY);
    return sheet;
}

static bool is_own(const GridText *sheet, char byte) {
    for (int role = 0; role < SYMBOL_ROLE_COUNT; role++) {
        if (sheet->own->of[role].size &&
            memchr(sheet->own->of[role].data, byte, sheet->own->of[role].size)) {
            return true;
        }
    }
    return false;
}

// Digits and drawn characters do not mix: a 1 in a drawing may be a label, and "0.1" a number. The
// first wall or open character says which the grid has.
static bool choose_usual(GridText *sheet) {
    Alphabet drawing;
    alphabet_init(&drawing, sheet->own, USUAL_DRAWING);
    bool has_digits =
        (sheet->has['0'] && !is_own(sheet, '0')) || (sheet->has['1'] && !is_own(sheet, '1'));
    for (size_t line = sheet->first; has_digits && line < sheet->end; line++) {
        for (Text rest = sheet->lines[line]; rest.size; rest = text_skip(rest, 1)) {
            char byte = rest.data[0];
            if (byte != ' ' && alphabet_role(&sheet->alphabet, byte) <= ROLE_WALL &&
                !is_own(sheet, byte)) {
                bool is_drawn = alphabet_role(&drawing, byte) != ROLE_UNKNOWN;
                sheet_use(sheet, is_drawn ? USUAL_DRAWING : USUAL_DIGITS);
                return true;
            }
            if (!context_work(sheet->context, 1)) {
                return false;
            }
        }
    }
    sheet_use(sheet, USUAL_DRAWING);
    return true;
}

static bool has_separators(const GridText *sheet) {
    for (int byte = 0; byte <= INT8_MAX; byte++) {
        if (sheet->has[byte] && is_separator((char)byte) &&
            sheet->alphabet.roles[byte] == ROLE_UNKNOWN) {
            return true;
        }
    }
    return false;
}

static bool read_form(GridText *sheet, MarkedGrid *marked) {
    if (sheet->first == sheet->end) {
        return CONTEXT_FAIL(sheet->context, ERROR_INVALID_PUZZLE,
                            "The grid has no rows; it needs at least one.");
    }
    if (form_movingai_fits(sheet)) {
        return form_movingai_read(sheet, marked);
    }
    if (!sheet_survey(sheet)) {
        return false;
    }
    if (form_line_art_fits(sheet)) {
        sheet_use(sheet, USUAL_DRAWING);
        return form_line_art_read(sheet, marked);
    }
    return choose_usual(sheet) &&
           (has_separators(sheet) ? form_separated_read : form_drawing_read)(sheet, marked);
}

static bool is_empty(const GridText *sheet, size_t line) {
    Text rest = sheet->written[line];
    for (uint32_t code = 0; next_character(&rest, &code);) {
        char byte = (char)alphabet_byte(&sheet->alphabet, code);
        if (byte != ' ' && (!is_separator(byte) || is_own(sheet, byte))) {
            return false;
        }
    }
    return true;
}

static bool drop_empty_ends(GridText *sheet) {
    while (sheet->first < sheet->end) {
        if (is_empty(sheet, sheet->first)) {
            sheet->first++;
        } else if (is_empty(sheet, sheet->end - 1)) {
            sheet->end--;
        } else {
            break;
        }
        if (!context_work(sheet->context, 1)) {
            return false;
        }
    }
    return true;
}

// Where all lines look like words, they are rather rows of unknown letters, to be refused as such.
static bool drop_title(GridText *sheet) {
    size_t top = sheet->first;
    while (sheet->first < sheet->end && !form_movingai_fits(sheet)) {
        Text line = sheet->written[sheet->first];
        bool is_last = sheet->first + 1 == sheet->end;
        if (!heading_is_title(&sheet->alphabet, line,
                              is_last ? line : sheet->written[sheet->first + 1])) {
            break;
        }
        sheet->first++;
        sheet->has_path_legend |= text_is(text_trim(line), GRID_PATH_LEGEND);
        if (!context_work(sheet->context, 1 + line.size) || !drop_empty_ends(sheet)) {
            return false;
        }
    }
    sheet->first = sheet->first == sheet->end ? top : sheet->first;
    return true;
}

// Line art is measured in rooms as often as in cells.
static bool size_fits(const GridText *below, const SizeLine *size, const Grid *grid) {
    bool is_a_row = size->could_be_row && (size_t)grid->cols == size->count;
    return (heading_size_fits(size, grid->rows, grid->cols) && !is_a_row) ||
           (form_line_art_fits(below) && heading_size_fits(size, grid->rows / 2, grid->cols / 2));
}

static bool read_below_title(GridText *sheet, MarkedGrid *marked) {
    SizeLine size;
    if (sheet->end - sheet->first < 2 ||
        !heading_is_size(&sheet->alphabet, sheet->written[sheet->first], &size)) {
        return read_form(sheet, marked);
    }
    GridText below = *sheet;
    below.first++;
    if (!drop_empty_ends(&below)) {
        return false;
    }
    // "11 10" may be a size or cells. It is a size only if a grid of that many lines follows.
    int64_t lines = (int64_t)(below.end - below.first);
    if (size.could_be_row && lines < size.extents[0] && lines < size.extents[1]) {
        return read_form(sheet, marked);
    }
    ArenaMark mark = arena_mark(sheet->context);
    if (!read_form(&below, marked)) {
        return false;
    }
    if (size_fits(&below, &size, &marked->grid)) {
        return true;
    }
    if (size.could_be_row) {
        arena_release(sheet->context, mark);
        return read_form(sheet, marked);
    }
    return SHEET_FAIL(sheet, sheet->first, NO_COLUMN,
                      "%s is neither a row of cells nor the size of the grid below, which is %d "
                      "by %d.",
                      text_quote(text_trim(sheet->written[sheet->first])).string, marked->grid.rows,
                      marked->grid.cols);
}

static bool split_lines(Context *context, Text rest, Text **lines, size_t *count) {
    size_t capacity = 0;
    for (Text line; text_next_line(&rest, &line);) {
        // Text that went through a conversion to CRLF twice ends its lines in CR CR LF.
        if (rest.size >= 2 && rest.data[-1] == '\r' && memcmp(rest.data, "\r\n", 2) == 0) {
            rest = text_skip(rest, 2);
        }
        Text *grown = arena_reserve(context, *lines, &capacity, *count + 1, sizeof(Text));
        if (!grown || !context_work(context, 1 + line.size / 256)) {
            return false;
        }
        *lines = grown;
        grown[(*count)++] = line;
    }
    return true;
}

bool grid_parse_text(Context *context, Text text, const Symbols *own, MarkedGrid *marked) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    if (text.size >= 3 && memcmp(text.data, byte_order_mark, 3) == 0) {
        text = text_skip(text, 3);
    }
    Text *lines = NULL;
    size_t count = 0;
    if (!split_lines(context, text, &lines, &count)) {
        return false;
    }
    GridText sheet = sheet_of(context, lines, count, own);
    bool is_read =
        drop_empty_ends(&sheet) && drop_title(&sheet) && read_below_title(&sheet, marked);
    arena_free(context, lines);
    return is_read;
}

bool grid_parse_rows(Context *context, const Text *rows, size_t count, const Symbols *own,
                     MarkedGrid *marked, size_t *fault_row) {
    GridText sheet = sheet_of(context, rows, count, own);
    sheet.is_list = true;
    bool is_read = read_form(&sheet, marked);
    *fault_row = sheet.fault_line == NO_LINE ? count : sheet.fault_line;
    return is_read;
}

bool grid_skips_title(Text line) {
    Alphabet alphabet;
    alphabet_init(&alphabet, &NO_SYMBOLS, USUAL_ANY);
    return heading_is_title(&alphabet, line, text_of(""));
}
