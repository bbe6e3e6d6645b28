#include "solver/pegs/layout_text.h"

#include "solver/pegs/layout.h"

enum {
    NO_BREAK_SPACE = 0xa0,
    TAB_STOP = 8,
    MOST_CELLS = LAYOUT_MAX_SPAN * LAYOUT_MAX_SPAN,
    MOST_HEADING_LINES = 64
};

static PegRole own_role(const PegSymbols *own, Symbol symbol) {
    PegRole role = PEG_ROLE_PEG;
    while (role < PEG_ROLE_UNKNOWN && !symbol_set_has(&own->of[role], symbol)) {
        role++;
    }
    return role;
}

static bool is_blank(Symbol symbol) {
    return symbol == SYMBOL_EMPTY || symbol == symbol_of_character(' ');
}

PegRole peg_role_of(const PegSymbols *own, Symbol symbol) {
    PegRole role = own_role(own, symbol);
    role = role == PEG_ROLE_UNKNOWN ? own_role(own, symbol_other_case(symbol)) : role;
    uint32_t code = symbol_character(symbol);
    if (role != PEG_ROLE_UNKNOWN) {
        return role;
    }
    if ((code == 'o' || code == 'O') && !own->of[PEG_ROLE_PEG].count) {
        return PEG_ROLE_PEG;
    }
    if (code == '.' && !own->of[PEG_ROLE_HOLE].count) {
        return PEG_ROLE_HOLE;
    }
    return is_blank(symbol) ? PEG_ROLE_NONE : PEG_ROLE_UNKNOWN;
}

bool layout_text_add_cell(Context *context, LayoutText *layout, Symbol symbol, int col,
                          int column) {
    if (is_blank(symbol) && peg_role_of(layout->own, symbol) == PEG_ROLE_NONE) {
        return context_work(context, 1);
    }
    if (layout->cells.count == MOST_CELLS) {
        return CONTEXT_FAIL(context, ERROR_TOO_LARGE,
                            "The layout has more than the %d symbols allowed; line %d passes that.",
                            MOST_CELLS, layout->rows + layout->skipped_rows + 1);
    }
    return ARRAY_PUSH(context, &layout->cells,
                      (LayoutCell){symbol, layout->rows, col,
                                   layout->rows + layout->skipped_rows + 1, column}) &&
           context_work(context, 1);
}

static size_t count_byte(Text text, char byte) {
    size_t count = 0;
    for (size_t at = 0; at < text.size; at++) {
        count += text.data[at] == byte;
    }
    return count;
}

// Editors indent with tabs too, but a spreadsheet writes as many in every row, and between cells.
static bool has_tab_columns(const Text *rows, size_t count) {
    size_t tabs = 0;
    bool separates = false;
    for (size_t row = 0; row < count; row++) {
        Text inner = text_trim(rows[row]);
        tabs = tabs ? tabs : inner.size ? count_byte(rows[row], '\t') : 0;
        if (inner.size &&
            (count_byte(rows[row], '\t') != tabs || memchr(rows[row].data, ' ', rows[row].size))) {
            return false;
        }
        separates |= count_byte(inner, '\t') > 0;
    }
    return separates;
}

// As "-1" is in "-1 -1 1".
static bool has_long_number(Text row) {
    size_t tokens = 0;
    bool is_found = false;
    for (Text token; tokens < MOST_CELLS && text_next_token(&row, "", &token); tokens++) {
        Symbol symbol = symbol_of_text(token);
        is_found |=
            token.size > 1 && (symbol < 0 || symbol == SYMBOL_TRUE || symbol == SYMBOL_FALSE);
    }
    return is_found && tokens > 1;
}

static bool names_long_number(const PegSymbols *own) {
    for (int role = 0; role < PEG_ROLE_UNKNOWN; role++) {
        for (size_t at = 0; at < own->of[role].count; at++) {
            if (symbol_is_number(own->of[role].items[at]) &&
                !symbol_character(own->of[role].items[at])) {
                return true;
            }
        }
    }
    return false;
}

void layout_text_choose_form(LayoutText *layout, const Text *rows, size_t count) {
    for (const char *byte = ",;"; *byte; byte++) {
        for (size_t row = 0; row < count; row++) {
            if (memchr(rows[row].data, *byte, rows[row].size) &&
                peg_role_of(layout->own, symbol_of_character((uint32_t)*byte)) ==
                    PEG_ROLE_UNKNOWN) {
                layout->form = LAYOUT_SEPARATED;
                layout->separator = *byte;
                return;
            }
        }
    }
    if (has_tab_columns(rows, count)) {
        layout->form = LAYOUT_SEPARATED;
        layout->separator = '\t';
        return;
    }
    bool has_words = names_long_number(layout->own);
    for (size_t row = 0; row < count && !has_words; row++) {
        has_words = has_long_number(rows[row]);
    }
    layout->form = has_words ? LAYOUT_WORDS : LAYOUT_DRAWING;
}

static bool add_characters(Context *context, LayoutText *layout, Text row) {
    bool is_indent = true;
    uint32_t code = 0;
    for (int col = 0, column = 1; next_character(&row, &code); col++, column++) {
        // After a hole, a tab separates as a space does.
        col +=
            code == '\t' && is_indent && col < LAYOUT_MAX_SPAN ? TAB_STOP - 1 - col % TAB_STOP : 0;
        code = code == '\t' || code == NO_BREAK_SPACE ? ' ' : code;
        is_indent &= code == ' ';
        if (!layout_text_add_cell(context, layout, symbol_of_character(code), col, column)) {
            return false;
        }
    }
    return true;
}

static bool add_value(Context *context, LayoutText *layout, Text row, Text value, int col) {
    value = text_trim(value);
    int column = (int)(value.data - row.data) + 1;
    if (value.size >= 2 && value.data[0] == '"' && value.data[value.size - 1] == '"') {
        value = text_trim((Text){value.data + 1, value.size - 2});
    }
    Symbol symbol = symbol_of_text(value);
    return symbol == SYMBOL_NONE
               ? CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                              "The layout has %s at line %d, column %d. Between separators, write "
                              "one character or number.",
                              text_quote(value).string, layout->rows + layout->skipped_rows + 1,
                              column)
               : layout_text_add_cell(context, layout, symbol, col, column);
}

static bool add_values(Context *context, LayoutText *layout, Text row) {
    Text rest = row, value;
    for (int col = 0; rest.size; col++) {
        if (layout->form == LAYOUT_SEPARATED) {
            const char *end = memchr(rest.data, layout->separator, rest.size);
            value = (Text){rest.data, end ? (size_t)(end - rest.data) : rest.size};
            rest = text_skip(rest, value.size + (end != NULL));
        } else if (!text_next_token(&rest, "", &value)) {
            break;
        }
        if (!add_value(context, layout, row, value, col)) {
            return false;
        }
    }
    return true;
}

bool layout_text_add_row(Context *context, LayoutText *layout, Text row) {
    bool is_added =
        (layout->form == LAYOUT_DRAWING ? add_characters : add_values)(context, layout, row);
    layout->rows++;
    return is_added && context_work(context, 1);
}

static Text without_separators(Text line) {
    while (line.size &&
           (is_space(line.data[line.size - 1]) || strchr(",;", line.data[line.size - 1]))) {
        line.size--;
    }
    return text_trim(line);
}

// Rows such as "XOX" look like words too, but their letters come again below.
static bool is_title(Text line, Text next, Text below) {
    Text words = without_separators(line);
    bool has_own_letter = false;
    below.size = below.size < WRAPPING_WINDOW ? below.size : WRAPPING_WINDOW;
    for (size_t at = 0; at < words.size && at < WRAPPING_WINDOW; at++) {
        has_own_letter |=
            (uint8_t)words.data[at] >= 'A' && !memchr(below.data, words.data[at], below.size);
    }
    bool has_space = memchr(words.data, ' ', words.size);
    return text_has_word(words) &&
           (has_space || (has_own_letter && words.size != without_separators(next).size));
}

static bool is_size(Text line, size_t rows_below) {
    int64_t extent = 0;
    size_t count = 0;
    bool fits = false;
    for (Text token; text_next_token(&line, ",;x", &token); count++) {
        if (count == 2 || !text_to_int(token, &extent) || extent < 2 || token.data[0] == '0') {
            return false;
        }
        fits |= (size_t)extent == rows_below;
    }
    return fits;
}

static size_t count_heading(const Excerpt *text, const Text *lines, size_t count) {
    const char *end = text->part.data + text->part.size;
    size_t heading = 0;
    for (size_t line = 0; line + 1 < count && line < MOST_HEADING_LINES; line++) {
        Text below = {lines[line + 1].data, (size_t)(end - lines[line + 1].data)};
        if (is_title(lines[line], lines[line + 1], below) ||
            is_size(lines[line], count - line - 1)) {
            heading = line + 1;
        } else if (without_separators(lines[line]).size) {
            break;
        }
    }
    return heading;
}

bool layout_text_add_file(Context *context, LayoutText *layout, const Excerpt *text) {
    ARRAY(Text) lines = {0};
    size_t end = 0;
    Text rest = text->part;
    for (Text line; text_next_line(&rest, &line);) {
        if (!ARRAY_PUSH(context, &lines, line) || !context_work(context, 1 + line.size / 4)) {
            return false;
        }
        end = without_separators(line).size ? lines.count : end;
    }
    if (!end) {
        return true;
    }
    size_t heading = count_heading(text, lines.items, end);
    if (heading) {
        excerpt_note_skipped(context, text, text_trim(text->part).data,
                             lines.items[heading - 1].data, "a title or size");
    }
    layout->rows = (int)excerpt_line(text, lines.items[heading].data) - 1;
    layout_text_choose_form(layout, lines.items + heading, end - heading);
    for (size_t line = heading; line < end; line++) {
        // As in a grid, a spreadsheet's empty rows only space the others out.
        if (layout->form != LAYOUT_DRAWING && layout->cells.count &&
            !without_separators(lines.items[line]).size &&
            peg_role_of(layout->own, SYMBOL_EMPTY) == PEG_ROLE_NONE) {
            layout->skipped_rows++;
        } else if (!layout_text_add_row(context, layout, lines.items[line])) {
            return false;
        }
    }
    return true;
}
