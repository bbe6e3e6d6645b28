#include "api/request/grid_lists.h"

#include "solver/core/arena.h"
#include "solver/grid/text/parse.h"

// A file split into a list often keeps its line ends.
static Text without_line_end(Text row) {
    while (row.size && (row.data[row.size - 1] == '\n' || row.data[row.size - 1] == '\r')) {
        row.size--;
    }
    return row;
}

static bool read_strings(Field list, size_t count, const Symbols *own, MarkedGrid *marked) {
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
    bool is_read = grid_parse_rows(context, rows, count, own, marked, &fault_row);
    arena_free(context, rows);
    return is_read || field_blame(fault_row < count ? field_item(&list, (int)fault_row) : list);
}

static Role role_of(const Alphabet *alphabet, Field cell) {
    if (cJSON_IsString(cell.json)) {
        Text rest = text_of(cell.json->valuestring);
        uint32_t code = 0;
        if (next_character(&rest, &code) && !rest.size) {
            return alphabet_role_of_code(alphabet, code);
        }
    }
    int64_t digit = -1;
    bool is_a_digit = field_as_int(cell, &digit) && digit >= 0 && digit <= 9;
    return is_a_digit ? alphabet_role(alphabet, (char)('0' + digit)) : ROLE_UNKNOWN;
}

static bool read_cell(const Alphabet *alphabet, Field field, Cell cell, MarkedGrid *marked) {
    Context *context = field.call->context;
    Role role = role_of(alphabet, field);
    if (role == ROLE_UNKNOWN) {
        return field_expected(field, "one cell: %s", alphabet_legend(alphabet).string);
    }
    if (marked_grid_put(context, marked, cell, role)) {
        return context_work(context, 1);
    }
    return field_blame_by_name(field);
}

static bool read_row(const Alphabet *alphabet, Field row, MarkedGrid *marked) {
    const Grid *grid = &marked->grid;
    Cell first = grid_cell(grid, row.index, 0);
    int count = 0;
    if (cJSON_IsArray(row.json)) {
        FIELD_EACH (item, row) {
            if (count++ < grid->cols && !read_cell(alphabet, item, first + item.index, marked)) {
                return false;
            }
        }
    }
    return count == grid->cols || field_expected(row, "a list of %d cell%s, as the first row is",
                                                 grid->cols, grid->cols == 1 ? "" : "s");
}

static bool read_lists(Field list, size_t count, const Symbols *own, MarkedGrid *marked) {
    Alphabet alphabet;
    alphabet_init(&alphabet, own, DEFAULTS_ANY);
    FIELD_EACH (row, list) {
        if (row.index == 0) {
            int cols = cJSON_IsArray(row.json) ? cJSON_GetArraySize(row.json) : 0;
            if (!cols) {
                return field_expected(row, "a row: a string, or a list of cells such as [0, 1, 0]");
            }
            if (!marked_grid_create(list.call->context, 1, (int64_t)count, cols, false, marked)) {
                return field_blame(list);
            }
        }
        if (!read_row(&alphabet, row, marked)) {
            return false;
        }
    }
    return true;
}

bool grid_read_list(Field list, const Symbols *own, MarkedGrid *marked) {
    size_t count = (size_t)cJSON_GetArraySize(list.json);
    if (!count) {
        return field_expected(list, "a grid of at least one row");
    }
    return (cJSON_IsString(list.json->child) ? read_strings : read_lists)(list, count, own, marked);
}
