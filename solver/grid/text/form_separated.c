// Rows as spreadsheets and programs write them. Separators may differ from row to row, but none
// may hide a cell that was left empty, since the cells after it would shift.
#include "solver/grid/text/forms.h"

// What stands before a value.
typedef struct {
    size_t commas, tabs; // semicolons count as commas
} Gap;

typedef struct {
    Text line;
    size_t start, end; // of the value
    Gap gap;
    size_t quotes; // so far in the line
} Cursor;

typedef struct {
    GridText *source;
    MarkedGrid *marked;
    bool separates[256];
    size_t empty_columns; // before the first cell of every row
    size_t pitch;         // tabs between two cells, which may be several
} Table;

static bool next_value(const Table *table, Cursor *cursor) {
    const char *bytes = cursor->line.data;
    size_t at = cursor->end, size = cursor->line.size;
    cursor->gap = (Gap){0};
    for (; at < size && table->separates[(uint8_t)bytes[at]]; at++) {
        cursor->gap.commas += bytes[at] == ',' || bytes[at] == ';';
        cursor->gap.tabs += bytes[at] == '\t';
        cursor->quotes += bytes[at] == '"' || bytes[at] == '\'';
    }
    cursor->start = at;
    while (at < size && !table->separates[(uint8_t)bytes[at]]) {
        at++;
    }
    cursor->end = at;
    return cursor->start < size;
}

static size_t gap_columns(Gap gap) {
    return gap.commas ? gap.commas : gap.tabs;
}

static size_t gap_pitch(Gap gap) {
    return gap.commas || !gap.tabs ? 1 : gap.tabs;
}

// Skips `lead` and the zeros after it, where there is at least one.
static Text skip_zeros_after(Text rest, const char *lead) {
    size_t size = strlen(lead), end = size;
    while (end < rest.size && rest.data[end] == '0') {
        end++;
    }
    return end > size && text_is((Text){rest.data, size}, lead) ? text_skip(rest, end) : rest;
}

// A digit as a float is printed: "1.0", "1E+00", or NumPy's "1.000000000000000000e+00".
static bool is_padded_digit(Text value) {
    if (value.size < 3 || !is_digit(value.data[0])) {
        return false;
    }
    return !skip_zeros_after(skip_zeros_after(text_skip(value, 1), "."), "e+").size;
}

static Text value_of(const Cursor *cursor) {
    return (Text){cursor->line.data + cursor->start, cursor->end - cursor->start};
}

// A row of one value has a cell in each of its characters.
static bool is_packed(const Table *table, Cursor cursor) {
    return !is_padded_digit(value_of(&cursor)) && !next_value(table, &cursor);
}

static bool count_cells(const Table *table, size_t line, size_t *cells) {
    Cursor cursor = {.line = table->source->lines[line]};
    for (*cells = 0; next_value(table, &cursor);) {
        *cells += !*cells && is_packed(table, cursor) ? value_of(&cursor).size : 1;
        if (!context_work(table->source->context, 1)) {
            return false;
        }
    }
    return true;
}

static bool fail_length(const Table *table, size_t line) {
    size_t cells = 0;
    return count_cells(table, line, &cells) &&
           grid_text_fail_length(table->source, line, cells, (size_t)table->marked->grid.cols);
}

static bool check_gap(Table *table, size_t line, const Cursor *cursor, bool is_first) {
    if (is_first && line == table->source->first) {
        table->empty_columns = gap_columns(cursor->gap);
    } else if (!is_first && !table->pitch) {
        table->pitch = gap_pitch(cursor->gap);
    }
    bool is_even = is_first ? gap_columns(cursor->gap) == table->empty_columns
                            : cursor->gap.commas <= 1 && gap_pitch(cursor->gap) == table->pitch;
    return is_even ||
           GRID_TEXT_FAIL(table->source, line, cursor->start,
                          "the separators before this cell leave a cell empty, here or in "
                          "an earlier row. Fill every cell: %s.",
                          alphabet_legend(&table->source->alphabet).string);
}

static bool read_value(const Table *table, size_t line, const Cursor *cursor, Cell cell) {
    GridText *source = table->source;
    Text value = value_of(cursor);
    if (value.size > 1 && !is_padded_digit(value)) {
        return GRID_TEXT_FAIL(source, line, cursor->start,
                              "%s is not one cell. Between separators, write %s.",
                              grid_text_quote(source, line, cursor->start, value.size).string,
                              alphabet_legend(&source->alphabet).string);
    }
    Role role = alphabet_role(&source->alphabet, value.data[0]);
    table->marked->grid.walls[cell] = (uint8_t)role;
    return role <= ROLE_WALL || grid_text_put(source, line, cursor->start, cell, table->marked);
}

static bool read_row(Table *table, size_t line) {
    GridText *source = table->source;
    const Grid *grid = &table->marked->grid;
    Cell first = grid_cell(grid, (int)(line - source->first), 0);
    Cursor cursor = {.line = source->lines[line]};
    size_t cells = 0;
    while (next_value(table, &cursor)) {
        size_t size = !cells && is_packed(table, cursor) ? value_of(&cursor).size : 1;
        if (!check_gap(table, line, &cursor, !cells)) {
            return false;
        }
        if (cells + size > (size_t)grid->cols) {
            return fail_length(table, line);
        }
        bool is_read =
            size > 1 ? grid_text_read_cells(source, line, cursor.start, size, first, table->marked)
                     : read_value(table, line, &cursor, first + (Cell)cells);
        if (!is_read || !context_work(source->context, 1)) {
            return false;
        }
        cells += size;
    }
    if (cursor.quotes % 2) {
        return GRID_TEXT_FAIL(source, line, NO_COLUMN, "a quote is opened and not closed.");
    }
    return cells == (size_t)grid->cols || fail_length(table, line);
}

bool form_separated_read(GridText *source, MarkedGrid *marked) {
    Table table = {.source = source, .marked = marked};
    for (int byte = 0; byte <= INT8_MAX; byte++) {
        table.separates[byte] = is_separator((char)byte) &&
                                (byte == ' ' || source->alphabet.roles[byte] == ROLE_UNKNOWN);
    }
    size_t cols = 0;
    if (!count_cells(&table, source->first, &cols)) {
        return false;
    }
    if (!cols) {
        return grid_text_fail_length(source, source->first, 0, 0);
    }
    if (!marked_grid_create(source->context, 1, (int64_t)(source->end - source->first),
                            (int64_t)cols, false, marked)) {
        return false;
    }
    for (size_t line = source->first; line < source->end; line++) {
        if (!read_row(&table, line)) {
            return false;
        }
    }
    return true;
}
