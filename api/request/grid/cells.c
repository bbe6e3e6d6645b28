#include "api/request/grid/cells.h"

#include "api/request/grid/lists.h"
#include "api/request/grid_files.h"
#include "api/request/unwrap.h"
#include "solver/grid/text/parse.h"

// Then brackets and backticks are cells, and no wrapping.
static bool names_wrapping(const CellKey *key) {
    for (const char *byte = "`[{("; *byte; byte++) {
        if (cell_key_names(key, symbol_of_character((uint32_t)*byte))) {
            return true;
        }
    }
    return false;
}

static bool read_text(Field field, Text whole, CellKey *key, MarkedGrid *marked) {
    Excerpt text = {whole, whole};
    if (!names_wrapping(key) && !field_unwrap(&field, true, &text)) {
        return false;
    }
    if (cJSON_IsArray(field.json)) {
        return grid_read_list(field, key, marked);
    }
    return field_check_line_ends(field, whole, "[\"..#.\"]") &&
           (grid_parse_text(field.call->context, &text, key, marked) || field_blame(field));
}

static bool read_one(GridSource *source, Field field, CellKey *key, MarkedGrid *marked) {
    if (cJSON_IsArray(field.json)) {
        return grid_read_list(field, key, marked);
    }
    Text text = {0};
    bool is_text = cJSON_IsString(field.json) && field_text(field, &text);
    GridFile file = {text, cJSON_IsObject(field.json) ? field.json : NULL};
    const GridFileReader *reader = grid_file_reader(file);
    if (reader) {
        source->has_file = true;
        return reader->read(field, file, marked) || field_blame(field);
    }
    return is_text
               ? read_text(field, text, key, marked)
               : field_expected(field, "a grid: a list of rows, or one string with a line a row");
}

static bool put_level(Field field, const MarkedGrid *flat, MarkedGrid *marked) {
    Context *context = field.call->context;
    const Grid *grid = &marked->grid;
    if (flat->grid.rows != grid->rows || flat->grid.cols != grid->cols) {
        return FIELD_FAIL(field, ERROR_INVALID_PUZZLE,
                          "'%s' is %d by %d, but the first level is %d by %d. All levels must be "
                          "the same size.",
                          field_label(field).string, flat->grid.rows, flat->grid.cols, grid->rows,
                          grid->cols);
    }
    return marked_grid_put_level(context, marked, field.index, flat) || field_blame_by_name(field);
}

// The goals get their block now, so that it outlasts the marks under which later levels are read.
static bool create_levels(Field list, const MarkedGrid *first, MarkedGrid *marked) {
    Context *context = list.call->context;
    if (!marked_grid_create(context, cJSON_GetArraySize(list.json), first->grid.rows,
                            first->grid.cols, false, marked)) {
        return field_blame(list);
    }
    return (!first->terrain || marked_grid_add_terrain(context, marked)) &&
           cell_list_reserve(context, &marked->goals, 1);
}

static bool read_levels(GridSource *source, CellKey *key, MarkedGrid *marked) {
    Field list = source->field;
    Context *context = list.call->context;
    if (!cJSON_IsArray(list.json) || !list.json->child) {
        return field_expected(list, "a list of one or more grids");
    }
    FIELD_EACH (level, list) {
        ArenaMark mark = arena_mark(context);
        MarkedGrid flat;
        if (!read_one(source, level, key, &flat) ||
            (level.index == 0 && !create_levels(list, &flat, marked)) ||
            !put_level(level, &flat, marked) || !context_work(context, 64)) {
            return false;
        }
        if (level.index > 0) {
            arena_release(context, mark);
        }
    }
    return true;
}

bool grid_read_cells(GridSource *source, CellKey *key, MarkedGrid *marked) {
    return source->has_levels ? read_levels(source, key, marked)
                              : read_one(source, source->field, key, marked);
}
