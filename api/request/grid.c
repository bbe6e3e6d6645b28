#include "api/request/grid.h"

#include "api/picture/picture.h"
#include "api/request/cells.h"
#include "api/request/grid_files.h"
#include "api/request/grid_lists.h"
#include "api/request/grid_symbols.h"
#include "solver/core/arena.h"
#include "solver/grid/text/parse.h"

static bool is_one_line(Text text) {
    Text line;
    while (text.size && (text.data[0] == '\n' || text.data[0] == '\r')) {
        text = text_skip(text, 1);
    }
    text_next_line(&text, &line);
    return strspn(text.data, "\r\n") >= text.size;
}

static bool read_with_symbols(Field field, const Symbols *own, MarkedGrid *marked) {
    Context *context = field.call->context;
    if (cJSON_IsArray(field.json)) {
        return grid_read_list(field, own, marked);
    }
    Text text = {0};
    bool is_text = cJSON_IsString(field.json) && field_text(field, &text);
    GridFile file = {text, cJSON_IsObject(field.json) ? field.json : NULL};
    const GridFileReader *reader = grid_file_reader(file);
    if (reader) {
        return reader->read(field, file, marked) || field_blame(field);
    }
    if (!is_text) {
        return field_expected(field, "a grid: a list of rows, or one string with a line a row");
    }
    if (field_is_bare(field) && is_one_line(text)) {
        return FIELD_FAIL(field, ERROR_INVALID_PUZZLE,
                          "The body is a single line, so it has probably lost its line ends: "
                          "'curl -d @file' drops them, so use 'curl --data-binary @file'. Send a "
                          "grid of one row as JSON: {\"%s\": [\"..#.\"]}.",
                          field.name);
    }
    return grid_parse_text(context, text, own, marked) || field_blame(field);
}

bool field_grid(Field field, MarkedGrid *marked) {
    Symbols own;
    return grid_read_symbols(field.call, &own) && read_with_symbols(field, &own, marked);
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
static bool create_levels(Field list, const Grid *first, MarkedGrid *marked) {
    Context *context = list.call->context;
    if (!marked_grid_create(context, cJSON_GetArraySize(list.json), first->rows, first->cols, false,
                            marked)) {
        return field_blame(list);
    }
    return cell_list_reserve(context, &marked->goals, 1);
}

static bool read_levels(Field list, const Symbols *own, MarkedGrid *marked) {
    Context *context = list.call->context;
    if (!cJSON_IsArray(list.json) || !list.json->child) {
        return field_expected(list, "a list of one or more grids");
    }
    FIELD_EACH (level, list) {
        ArenaMark mark = arena_mark(context);
        MarkedGrid flat;
        if (!read_with_symbols(level, own, &flat) ||
            (level.index == 0 && !create_levels(list, &flat.grid, marked)) ||
            !put_level(level, &flat, marked) || !context_work(context, 64)) {
            return false;
        }
        if (level.index > 0) {
            arena_release(context, mark);
        }
    }
    return true;
}

static void build_border(Grid *grid) {
    for (int row = 0; row < grid->rows; row++) {
        uint8_t *walls = grid->walls + grid_cell(grid, row, 0);
        bool is_edge = row == 0 || row == grid->rows - 1;
        memset(walls, ROLE_WALL, is_edge ? (size_t)grid->cols : 1);
        walls[grid->cols - 1] = ROLE_WALL;
    }
}

static bool read_wall_list(Call *call, MarkedGrid *marked) {
    Field rows_field = field_of(call, "rows"), cols_field = field_of(call, "cols");
    int rows = 0, cols = 0;
    bool has_border = false;
    if (!field_require(rows_field, "the number of rows, or a 'grid'") ||
        !field_require(cols_field, "the number of columns, or a 'grid'") ||
        !field_int(rows_field, 1, GRID_MAX_CELLS, &rows) ||
        !field_int(cols_field, 1, GRID_MAX_CELLS, &cols) ||
        !field_bool(field_of(call, "border"), &has_border)) {
        return false;
    }
    if (!marked_grid_create(call->context, 1, rows, cols, false, marked)) {
        return field_blame(rows_field);
    }
    Cell *walls = NULL;
    size_t count = 0;
    if (!field_cells(field_of(call, "walls"), &marked->grid, false, GRID_MAX_CELLS, &walls,
                     &count)) {
        return false;
    }
    for (size_t index = 0; index < count; index++) {
        marked->grid.walls[walls[index]] = ROLE_WALL;
    }
    if (has_border) {
        build_border(&marked->grid);
    }
    return true;
}

// The first that is given of the fields that describe a grid by its size, or an absent one.
static Field first_size_field(Call *call) {
    Field field = {.call = call};
    for (Names name = NAMES("rows", "cols", "walls", "border"); *name && !field.json; name++) {
        field = field_of(call, *name);
    }
    return field;
}

bool grid_has_levels(Call *call) {
    return field_is_given(field_of(call, "levels"));
}

bool grid_read_terrain(Call *call, const Terrain *terrain, MarkedGrid *marked) {
    (void)terrain;
    Field grid = field_of(call, "grid"), levels = field_of(call, "levels");
    Field size = first_size_field(call);
    Symbols own;
    if (!field_exclude(grid, levels) || !field_exclude(grid, size) ||
        !field_exclude(levels, size) || !grid_read_symbols(call, &own)) {
        return false;
    }
    if (field_is_given(levels)) {
        return read_levels(levels, &own, marked);
    }
    if (field_is_given(size)) {
        return read_wall_list(call, marked);
    }
    return field_require(grid, "its rows, such as [\"S.#\", \"..G\"], or 'rows' and 'cols'") &&
           read_with_symbols(grid, &own, marked);
}

bool grid_complete_ends(Call *call, const MarkedGrid *marked, unsigned wanted, Ends *ends) {
    if (picture_is_drawing(marked)) {
        return picture_complete_ends(call, marked, wanted, ends);
    }
    if (ends_complete(call->context, marked, wanted & END_BOTH, ends)) {
        return true;
    }
    if ((wanted & ENDS_IF_FOUND) && call->context->error.code) {
        call->context->error = (Error){0};
        return true;
    }
    bool lacks_start = (wanted & END_START) && ends->start == NO_CELL;
    return field_blame(field_of(call, lacks_start ? "start" : "goal"));
}
