// The size and shape of a maze to be made.
#include "api/maze/generate/plan.h"
#include "api/request/grid.h"

enum { DEFAULT_ROOMS = 20, SMALLEST_WALLED = 3 };

// Of the finished grid, and 0 where not given.
typedef struct {
    int64_t rows, cols;
    Field field; // to blame for it
} Size;

static int64_t cells_of(int64_t rooms) {
    return 2 * rooms + 1;
}

static bool read_size(Call *call, int smallest, Size *size) {
    Field width = field_of(call, "width"), height = field_of(call, "height");
    Field rows = field_of(call, "rows"), cols = field_of(call, "cols");
    Field in_rooms = field_is_given(width) ? width : height;
    Field in_cells = field_is_given(rows) ? rows : cols;
    int64_t across = 0, down = 0;
    *size = (Size){.field = field_is_given(in_cells) ? in_cells : in_rooms};
    if (!field_exclude(in_rooms, in_cells) || !field_int64(width, 1, GRID_MAX_CELLS, &across) ||
        !field_int64(height, 1, GRID_MAX_CELLS, &down) ||
        !field_int64(rows, smallest, GRID_MAX_CELLS, &size->rows) ||
        !field_int64(cols, smallest, GRID_MAX_CELLS, &size->cols)) {
        return false;
    }
    size->rows = down ? cells_of(down) : size->rows;
    size->cols = across ? cells_of(across) : size->cols;
    return true;
}

// The side that goes with one of `cells`, in a shape of `along` by `across` rooms.
static int64_t side_in_proportion(int64_t cells, int64_t along, int64_t across) {
    int64_t rooms = ((cells - 1) / 2 * across + along / 2) / along;
    return cells_of(rooms ? rooms : 1);
}

static void complete_size(const Grid *mask, Size *size) {
    if (!size->rows && !size->cols) {
        size->rows = cells_of(mask ? mask->rows : DEFAULT_ROOMS);
        size->cols = cells_of(mask ? mask->cols : DEFAULT_ROOMS);
    } else if (!size->rows) {
        size->rows = mask ? side_in_proportion(size->cols, mask->cols, mask->rows) : size->cols;
    } else if (!size->cols) {
        size->cols = mask ? side_in_proportion(size->rows, mask->rows, mask->cols) : size->rows;
    }
}

static bool check_carver(Call *call, const MazeCarver *carver, Field mask, int levels) {
    if (field_is_given(mask) && !carver->carve_graph) {
        return FIELD_FAIL(mask, ERROR_UNSUITABLE_OPTION,
                          "The algorithm '%s' fills a whole rectangle, so it cannot honour a mask. "
                          "Use backtracker, kruskal, prim, wilson, aldous_broder, hunt_and_kill or "
                          "growing_tree.",
                          call->algorithm);
    }
    return levels == 1 || !carver->carve_cells ||
           FIELD_FAIL(field_of(call, "level_count"), ERROR_UNSUITABLE_OPTION,
                      "The algorithm '%s' makes one level, but 'level_count' is %d. Any of the "
                      "perfect-maze algorithms makes several.",
                      call->algorithm, levels);
}

static bool check_no_symbols(Call *call) {
    Field symbols = field_of(call, "symbols");
    return !field_is_given(symbols) ||
           FIELD_FAIL(symbols, ERROR_UNSUITABLE_OPTION,
                      "'symbols' names the characters of a 'mask', but none is given. The reply is "
                      "always in '#' and '.'.");
}

static bool blame_size(Call *call, const Size *size) {
    Field mask = field_of(call, "mask");
    if (field_is_given(size->field)) {
        return field_blame(size->field);
    }
    if (field_is_given(mask) && call->context->error.code) {
        error_prefix(&call->context->error,
                     "Each cell of the mask is a room, unless 'width' or 'height' scales it. ");
    }
    return field_blame(field_is_given(mask) ? mask : field_of(call, "level_count"));
}

bool maze_read_layout(Call *call, const MazeCarver *carver, bool walled, MazeLayout *layout) {
    Context *context = call->context;
    Field mask_field = field_of(call, "mask");
    MarkedGrid drawn, *mask = field_is_given(mask_field) ? &drawn : NULL;
    Size size;
    int levels = 1;
    if (!read_size(call, carver->carve_cells && !walled ? 1 : SMALLEST_WALLED, &size) ||
        !field_int(field_of(call, "level_count"), 1, GRID_MAX_CELLS, &levels) ||
        !check_carver(call, carver, mask_field, levels) ||
        (mask ? !field_grid(mask_field, mask) : !check_no_symbols(call))) {
        return false;
    }
    complete_size(mask ? &mask->grid : NULL, &size);
    Grid grid;
    if (!grid_create(context, levels, size.rows, size.cols, true, &grid)) {
        return blame_size(call, &size);
    }
    return carver->carve_cells
               ? maze_layout_of_cells(context, &grid, walled, layout)
               : maze_layout_of_rooms(context, &grid, mask, layout) || field_blame(mask_field);
}
