#include "api/request/grid/lists.h"

#include "api/request/json_parse.h"
#include "api/request/packed_rows.h"
#include "api/request/symbols.h"
#include "solver/core/arena.h"
#include "solver/grid/text/parse.h"

// A file split into a list often keeps its line ends.
static Text without_line_end(Text row) {
    while (row.size && (row.data[row.size - 1] == '\n' || row.data[row.size - 1] == '\r')) {
        row.size--;
    }
    return row;
}

static bool read_strings(Field list, size_t count, CellKey *key, MarkedGrid *marked) {
    Context *context = list.call->context;
    Text *rows = ARENA_RESIZE(context, Text, NULL, count);
    if (!rows) {
        return false;
    }
    FIELD_EACH (row, list) {
        if (!cJSON_IsString(row.json)) {
            return field_expected(row, "a string, as the first row is");
        }
        rows[row.index] = without_line_end(text_of(row.json->valuestring));
        if (!context_work(context, 1 + rows[row.index].size / 256)) {
            return false;
        }
    }
    size_t fault_row = count;
    bool is_read = grid_parse_rows(context, rows, count, key, marked, &fault_row);
    arena_free(context, rows);
    return is_read || field_blame(fault_row < count ? field_item(&list, (int)fault_row) : list);
}

typedef struct {
    Context *context;
    Alphabet alphabet;
    MarkedGrid *marked;
    bool has[256];
} Matrix;

static Role take_symbol(Matrix *matrix, Symbol symbol, Cell cell) {
    uint32_t code = symbol_character(symbol);
    matrix->has[code < ASCII_END ? code : '#'] = true;
    return alphabet_take(&matrix->alphabet, symbol, cell, matrix->marked);
}

static bool read_cell(Matrix *matrix, Field field, Cell cell) {
    Role role = take_symbol(matrix, field_as_symbol(field), cell);
    if (role == ROLE_UNKNOWN) {
        return field_expected(field, "one cell: %s", alphabet_legend(&matrix->alphabet).string);
    }
    return (marked_grid_put(matrix->context, matrix->marked, cell, role) ||
            field_blame_by_name(field)) &&
           context_work(matrix->context, 1);
}

// What is more than a plain wall or open cell goes the ordinary way, as a node of its own.
static bool read_packed_item(Matrix *matrix, Field item, Text text, Cell cell) {
    Symbol symbol =
        symbol_of_text(text.data[0] == '"' ? (Text){text.data + 1, text.size - 2} : text);
    Role role = take_symbol(matrix, symbol, cell);
    if (role <= ROLE_WALL) {
        matrix->marked->grid.walls[cell] = (uint8_t)role;
        return context_work(matrix->context, 1);
    }
    item.json = json_parse(matrix->context, text);
    return item.json && read_cell(matrix, item, cell);
}

// Takes the digits that are plain walls or open cells, up to the first other item.
static int take_digits(Matrix *matrix, const char **at, uint8_t *restrict walls, int most) {
    const char *next = *at;
    int count = 0;
    for (; count < most; count++) {
        const char *after = next;
        uint8_t digit = (uint8_t)packed_row_next_digit(&after),
                role = matrix->alphabet.roles[digit];
        if (role > ROLE_WALL) {
            break;
        }
        matrix->has[digit] = true;
        walls[count] = role;
        next = after;
    }
    *at = next;
    return count;
}

static bool read_packed_row(Matrix *matrix, Field row, Cell first) {
    MarkedGrid *marked = matrix->marked;
    const char *at = packed_row_begin(row.json);
    int cols = marked->grid.cols;
    for (int col = 0; col < cols; col++) {
        col += marked->terrain
                   ? 0
                   : take_digits(matrix, &at, marked->grid.walls + first + col, cols - 1 - col);
        if (!read_packed_item(matrix, field_item(&row, col), packed_row_next(&at), first + col)) {
            return false;
        }
    }
    return context_work(matrix->context, (uint64_t)cols / 16);
}

static int cells_in(const cJSON *row) {
    return is_packed_row(row)   ? packed_row_count(row)
           : cJSON_IsArray(row) ? cJSON_GetArraySize(row)
                                : 0;
}

static bool read_row(Matrix *matrix, Field row) {
    const Grid *grid = &matrix->marked->grid;
    Cell first = grid_cell(grid, row.index, 0);
    if (cells_in(row.json) != grid->cols) {
        return field_expected(row, "a list of %d cell%s, as the first row is", grid->cols,
                              grid->cols == 1 ? "" : "s");
    }
    if (is_packed_row(row.json)) {
        return read_packed_row(matrix, row, first);
    }
    FIELD_EACH (item, row) {
        if (!read_cell(matrix, item, first + item.index)) {
            return false;
        }
    }
    return true;
}

static bool read_lists(Field list, size_t count, CellKey *key, MarkedGrid *marked) {
    Matrix matrix = {.context = list.call->context, .marked = marked};
    alphabet_init(&matrix.alphabet, key, DEFAULTS_ANY);
    FIELD_EACH (row, list) {
        if (row.index == 0) {
            int cols = cells_in(row.json);
            if (!cols) {
                return field_expected(row, "a row: a string, or a list of cells such as [0, 1, 0]");
            }
            if (!alphabet_create_grid(matrix.context, &matrix.alphabet, (int64_t)count, cols,
                                      marked)) {
                return field_blame(list);
            }
        }
        if (!read_row(&matrix, row)) {
            return false;
        }
    }
    guess_form(matrix.context, "matrix");
    alphabet_note_seen(&matrix.alphabet, matrix.has);
    return true;
}

bool grid_read_list(Field list, CellKey *key, MarkedGrid *marked) {
    size_t count = (size_t)cJSON_GetArraySize(list.json);
    if (!count) {
        return field_expected(list, "a grid of at least one row");
    }
    return (cJSON_IsString(list.json->child) ? read_strings : read_lists)(list, count, key, marked);
}
