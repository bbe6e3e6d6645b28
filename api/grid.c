#include "api/grid.h"

#include "api/cells.h"
#include "solver/core/arena.h"

static bool read_row(Context *context, Text line, int level, int row, MarkedGrid *marked) {
    if (line.size != (size_t)marked->grid.cols) {
        return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE, "Row %d has another length.", row);
    }
    for (int col = 0; col < marked->grid.cols; col++) {
        Cell cell = grid_cell_at(&marked->grid, (Place){level, row, col});
        char mark = line.data[col];
        marked->grid.walls[cell] = mark == '#' || mark == '1';
        if ((mark == 'S' && !marked_grid_set_start(context, marked, cell)) ||
            (mark == 'G' && !marked_grid_add_goal(context, marked, cell))) {
            return false;
        }
    }
    return true;
}

static bool read_level(Field field, int levels, int level, MarkedGrid *marked) {
    Context *context = field.call->context;
    int rows = cJSON_GetArraySize(field.json);
    if (!rows) {
        return field_expected(field, "a list of strings");
    }
    FIELD_EACH (item, field) {
        Text line;
        if (!field_text(item, &line) ||
            (!level && !item.index &&
             !marked_grid_create(context, levels, rows, (int64_t)line.size, false, marked)) ||
            item.index >= marked->grid.rows ||
            !read_row(context, line, level, item.index, marked)) {
            return field_blame(item);
        }
    }
    return true;
}

bool field_grid(Field field, MarkedGrid *marked) {
    return read_level(field, 1, 0, marked);
}

bool grid_has_levels(Call *call) {
    return field_is_given(field_of(call, "levels"));
}

bool grid_read(Call *call, MarkedGrid *marked) {
    Field levels = field_of(call, "levels"), walls = field_of(call, "walls");
    FIELD_EACH (level, levels) {
        if (!read_level(level, cJSON_GetArraySize(levels.json), level.index, marked)) {
            return false;
        }
    }
    if (field_is_given(levels) || field_is_given(field_of(call, "grid"))) {
        return field_is_given(levels) || field_grid(field_of(call, "grid"), marked);
    }
    int rows = 0, cols = 0;
    if (!field_int(field_of(call, "rows"), 1, GRID_MAX_CELLS, &rows) ||
        !field_int(field_of(call, "cols"), 1, GRID_MAX_CELLS, &cols) ||
        !marked_grid_create(call->context, 1, rows, cols, false, marked)) {
        return false;
    }
    FIELD_EACH (item, walls) {
        Cell cell = 0;
        if (!field_cell(item, &marked->grid, false, &cell)) {
            return false;
        }
        marked->grid.walls[cell] = 1;
    }
    return true;
}

bool grid_complete_ends(Call *call, const MarkedGrid *marked, unsigned wanted, Ends *ends) {
    if (ends_complete(call->context, marked, wanted, ends)) {
        return true;
    }
    bool lacks_start = (wanted & END_START) && ends->start == NO_CELL;
    return field_blame(field_of(call, lacks_start ? "start" : "goal"));
}
