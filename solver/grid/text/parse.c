// Finds the lines that hold the grid, and the form that they are in.
#include "solver/grid/text/parse.h"

#include "solver/core/array.h"
#include "solver/grid/text/forms.h"
#include "solver/grid/text/heading.h"

static const Symbols NO_SYMBOLS = {0};

static GridText grid_text_of(Context *context, const Text *lines, size_t count,
                             const Symbols *own) {
    GridText source = {.context = context,
                       .own = own,
                       .written = lines,
                       .count = count,
                       .end = count,
                       .fault_line = NO_LINE};
    alphabet_init(&source.alphabet, own, DEFAULTS_ANY);
    return source;
}

static bool is_own(const GridText *source, char byte) {
    for (int role = 0; role < SYMBOL_ROLE_COUNT; role++) {
        if (source->own->of[role].size &&
            memchr(source->own->of[role].data, byte, source->own->of[role].size)) {
            return true;
        }
    }
    return false;
}

// Digits and drawn characters do not mix: a 1 in a drawing may be a label, and "0.1" a number. The
// first wall or open character says which the grid has.
static bool choose_defaults(GridText *source) {
    Alphabet drawing;
    alphabet_init(&drawing, source->own, DEFAULTS_DRAWING);
    bool has_digits =
        (source->has['0'] && !is_own(source, '0')) || (source->has['1'] && !is_own(source, '1'));
    for (size_t line = source->first; has_digits && line < source->end; line++) {
        for (Text rest = source->lines[line]; rest.size; rest = text_skip(rest, 1)) {
            char byte = rest.data[0];
            if (byte != ' ' && alphabet_role(&source->alphabet, byte) <= ROLE_WALL &&
                !is_own(source, byte)) {
                bool is_drawn = alphabet_role(&drawing, byte) != ROLE_UNKNOWN;
                grid_text_use_defaults(source, is_drawn ? DEFAULTS_DRAWING : DEFAULTS_DIGITS);
                return true;
            }
            if (!context_work(source->context, 1)) {
                return false;
            }
        }
    }
    grid_text_use_defaults(source, DEFAULTS_DRAWING);
    return true;
}

static bool has_separators(const GridText *source) {
    for (int byte = 0; byte <= INT8_MAX; byte++) {
        if (source->has[byte] && is_separator((char)byte) &&
            source->alphabet.roles[byte] == ROLE_UNKNOWN) {
            return true;
        }
    }
    return false;
}

static bool read_form(GridText *source, MarkedGrid *marked) {
    if (source->first == source->end) {
        return CONTEXT_FAIL(source->context, ERROR_INVALID_PUZZLE,
                            "The grid has no rows; it needs at least one.");
    }
    if (form_movingai_fits(source)) {
        return form_movingai_read(source, marked);
    }
    if (!grid_text_scan(source)) {
        return false;
    }
    if (form_line_art_fits(source)) {
        grid_text_use_defaults(source, DEFAULTS_DRAWING);
        return form_line_art_read(source, marked);
    }
    return choose_defaults(source) &&
           (has_separators(source) ? form_separated_read : form_drawing_read)(source, marked);
}

// False at a limit too.
static bool is_empty(const GridText *source, size_t line) {
    Text rest = source->written[line];
    for (uint32_t code = 0; next_character(&rest, &code);) {
        char byte = (char)alphabet_byte(&source->alphabet, code);
        if ((byte != ' ' && (!is_separator(byte) || is_own(source, byte))) ||
            !context_work(source->context, 1)) {
            return false;
        }
    }
    return true;
}

static bool drop_empty_ends(GridText *source) {
    while (source->first < source->end) {
        if (is_empty(source, source->first)) {
            source->first++;
        } else if (is_empty(source, source->end - 1)) {
            source->end--;
        } else {
            break;
        }
        if (!context_work(source->context, 1)) {
            return false;
        }
    }
    return source->context->stop == STOP_NONE;
}

// Where all lines look like words, they are rather rows of unknown letters, to be refused as such.
static bool drop_title(GridText *source) {
    size_t top = source->first;
    while (source->first < source->end && !form_movingai_fits(source)) {
        Text line = source->written[source->first];
        bool is_last = source->first + 1 == source->end;
        if (!heading_is_title(&source->alphabet, line,
                              is_last ? line : source->written[source->first + 1])) {
            break;
        }
        source->first++;
        source->has_path_legend |= text_is(text_trim(line), GRID_PATH_LEGEND);
        if (!context_work(source->context, 1 + line.size) || !drop_empty_ends(source)) {
            return false;
        }
    }
    source->first = source->first == source->end ? top : source->first;
    return true;
}

// Line art is measured in rooms as often as in cells.
static bool size_fits(const GridText *below, const SizeLine *size, const Grid *grid) {
    bool is_a_row = size->could_be_row && (size_t)grid->cols == size->count;
    return (heading_size_fits(size, grid->rows, grid->cols) && !is_a_row) ||
           (form_line_art_fits(below) && heading_size_fits(size, grid->rows / 2, grid->cols / 2));
}

static bool read_below_title(GridText *source, MarkedGrid *marked) {
    SizeLine size;
    if (source->end - source->first < 2 ||
        !heading_is_size(&source->alphabet, source->written[source->first], &size)) {
        return read_form(source, marked);
    }
    GridText below = *source;
    below.first++;
    if (!drop_empty_ends(&below)) {
        return false;
    }
    // "11 10" may be a size or cells. It is a size only if a grid of that many lines follows.
    int64_t lines = (int64_t)(below.end - below.first);
    if (size.could_be_row && lines < size.extents[0] && lines < size.extents[1]) {
        return read_form(source, marked);
    }
    ArenaMark mark = arena_mark(source->context);
    if (!read_form(&below, marked)) {
        return false;
    }
    if (size_fits(&below, &size, &marked->grid)) {
        return true;
    }
    if (size.could_be_row) {
        arena_release(source->context, mark);
        return read_form(source, marked);
    }
    return GRID_TEXT_FAIL(
        source, source->first, NO_COLUMN,
        "%s is neither a row of cells nor the size of the grid below, which is %d "
        "by %d.",
        text_quote(text_trim(source->written[source->first])).string, marked->grid.rows,
        marked->grid.cols);
}

typedef ARRAY(Text) Lines;

static bool split_lines(Context *context, Text rest, Lines *lines) {
    for (Text line; text_next_line(&rest, &line);) {
        // Text that went through a conversion to CRLF twice ends its lines in CR CR LF.
        if (rest.size >= 2 && rest.data[-1] == '\r' && memcmp(rest.data, "\r\n", 2) == 0) {
            rest = text_skip(rest, 2);
        }
        if (!ARRAY_PUSH(context, lines, line) || !context_work(context, 1 + line.size / 256)) {
            return false;
        }
    }
    return true;
}

bool grid_parse_text(Context *context, Text text, const Symbols *own, MarkedGrid *marked) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    if (text.size >= 3 && memcmp(text.data, byte_order_mark, 3) == 0) {
        text = text_skip(text, 3);
    }
    Lines lines = {0};
    if (!split_lines(context, text, &lines)) {
        return false;
    }
    GridText source = grid_text_of(context, lines.items, lines.count, own);
    bool is_read =
        drop_empty_ends(&source) && drop_title(&source) && read_below_title(&source, marked);
    ARRAY_FREE(context, &lines);
    return is_read;
}

bool grid_parse_rows(Context *context, const Text *rows, size_t count, const Symbols *own,
                     MarkedGrid *marked, size_t *fault_row) {
    GridText source = grid_text_of(context, rows, count, own);
    source.is_list = true;
    bool is_read = read_form(&source, marked);
    *fault_row = source.fault_line == NO_LINE ? count : source.fault_line;
    return is_read;
}

bool grid_skips_title(Text line) {
    Alphabet alphabet;
    alphabet_init(&alphabet, &NO_SYMBOLS, DEFAULTS_ANY);
    return heading_is_title(&alphabet, line, text_of(""));
}
