// A sheet in which the empty cell has a meaning, so that every separator counts. A row may have
// lost its last cells where they are empty.
#include "solver/grid/text/forms.h"

static char separator_of(const GridText *source) {
    for (const char *byte = ",;\t"; *byte; byte++) {
        if (source->has[(uint8_t)*byte] &&
            alphabet_role(&source->alphabet, *byte) == ROLE_UNKNOWN) {
            return *byte;
        }
    }
    return '\0';
}

static bool fits(const GridText *source) {
    return source->alphabet.key->counts_empty_cells && separator_of(source);
}

static bool count_columns(const GridText *source, char separator, size_t *cols) {
    for (size_t line = source->first; line < source->end; line++) {
        Text row = source->lines[line];
        size_t cells = 1;
        for (size_t at = 0; at < row.size; at++) {
            cells += row.data[at] == separator;
        }
        *cols = cells > *cols ? cells : *cols;
        if (!context_work(source->context, 1 + row.size / 32)) {
            return false;
        }
    }
    return true;
}

static Text without_quotes(Text value) {
    bool is_quoted = value.size >= 2 && value.data[0] == '"' && value.data[value.size - 1] == '"';
    return is_quoted ? text_trim((Text){value.data + 1, value.size - 2}) : value;
}

static bool read_row(GridText *source, char separator, size_t line, MarkedGrid *marked) {
    Text rest = source->lines[line];
    Cell first = grid_cell(&marked->grid, (int)(line - source->first), 0);
    for (int col = 0; col < marked->grid.cols; col++) {
        size_t size = 0;
        while (size < rest.size && rest.data[size] != separator) {
            size++;
        }
        Text value = without_quotes(text_trim((Text){rest.data, size}));
        if (!grid_text_put_value(source, line, value, first + col, marked) ||
            !context_work(source->context, 1)) {
            return false;
        }
        rest = text_skip(rest, size + (size < rest.size));
    }
    return true;
}

static bool read_sheet(GridText *source, MarkedGrid *marked) {
    char separator = separator_of(source);
    size_t cols = 0;
    if (!count_columns(source, separator, &cols) || !grid_text_create_grid(source, cols, marked)) {
        return false;
    }
    for (size_t line = source->first; line < source->end; line++) {
        if (!read_row(source, separator, line, marked)) {
            return false;
        }
    }
    return true;
}

const GridForm FORM_SPREADSHEET = {"spreadsheet", fits, read_sheet};
