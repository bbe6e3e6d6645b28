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

static Text value_of(const Cursor *cursor) {
    return (Text){cursor->line.data + cursor->start, cursor->end - cursor->start};
}

// A row of one value has a cell in each of its characters, unless it is a word or a number such as
// "1.0" or "-1".
static bool is_packed(const Table *table, Cursor cursor) {
    Text value = value_of(&cursor);
    size_t digits = 0;
    while (digits < value.size && is_digit(value.data[digits])) {
        digits++;
    }
    return (digits == value.size || symbol_of_text(value) == SYMBOL_NONE) &&
           !next_value(table, &cursor);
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
    Text value = value_of(cursor);
    if (value.size == 1 && !table->marked->terrain) {
        Role role = alphabet_role(&table->source->alphabet, value.data[0]);
        table->marked->grid.walls[cell] = (uint8_t)role;
        if (role <= ROLE_WALL) {
            return true;
        }
    }
    return grid_text_put_value(table->source, line, value, cell, table->marked);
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

static bool fits(const GridText *source) {
    for (const char *byte = " \t\n\v\f\r,;\"'"; *byte; byte++) {
        if (grid_text_has_unknown(source, *byte)) {
            return true;
        }
    }
    return false;
}

static bool read_table(GridText *source, MarkedGrid *marked) {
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
    if (!grid_text_create_grid(source, cols, marked)) {
        return false;
    }
    for (size_t line = source->first; line < source->end; line++) {
        if (!read_row(&table, line)) {
            return false;
        }
    }
    return true;
}

const GridForm FORM_SEPARATED = {"separated", fits, read_table};
