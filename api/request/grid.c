#include "api/request/grid.h"

#include "api/guesses/grid_ends.h"
#include "api/guesses/grid_symbols.h"
#include "api/picture/picture.h"
#include "api/request/cells.h"
#include "api/request/grid/guessing.h"
#include "api/request/symbols.h"

bool field_grid(Field field, MarkedGrid *marked) {
    return grid_read_guessing(&(GridSource){.field = field}, NULL, marked);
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

// Beside a size they name nothing, but must be well-formed.
static bool check_symbols(Call *call) {
    Symbols own;
    return field_symbols(call, GRID_ROLE_NAMES, own.of);
}

bool grid_read_terrain(Call *call, const Terrain *terrain, MarkedGrid *marked) {
    Field grid = field_of(call, "grid"), levels = field_of(call, "levels");
    Field size = first_size_field(call);
    if (!field_exclude(grid, levels) || !field_exclude(grid, size) ||
        !field_exclude(levels, size)) {
        return false;
    }
    if (field_is_given(size)) {
        return field_exclude(size, field_of(call, "wall_bits")) && check_symbols(call) &&
               read_wall_list(call, marked);
    }
    GridSource source = {.field = field_is_given(levels) ? levels : grid,
                         .has_levels = field_is_given(levels)};
    return field_require(source.field,
                         "its rows, such as [\"S.#\", \"..G\"], or 'rows' and 'cols'") &&
           grid_read_guessing(&source, terrain, marked);
}

bool grid_complete_ends(Call *call, const MarkedGrid *marked, unsigned wanted, Ends *ends) {
    if (picture_is_drawing(marked)) {
        return picture_complete_ends(call, marked, wanted, ends);
    }
    Context *context = call->context;
    Ends given = *ends;
    bool is_complete = ends_complete(context, marked, wanted & END_BOTH, ends);
    if (context->stop != STOP_NONE ||
        !suggest_for_ends(call, marked, wanted & END_BOTH, &given, ends)) {
        // A refusal without its suggestions would hide the limit that cut them.
        context->error = (Error){0};
        return false;
    }
    if (is_complete || (wanted & ENDS_IF_FOUND)) {
        context->error.code = ERROR_NONE;
        return true;
    }
    bool lacks_start = (wanted & END_START) && ends->start == NO_CELL;
    return field_blame(field_of(call, lacks_start ? "start" : "goal"));
}
