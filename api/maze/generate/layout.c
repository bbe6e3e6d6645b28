// The size and shape of a maze to be made.
#include "api/guesses/suggest.h"
#include "api/maze/generate/plan.h"
#include "api/maze/tiling/tiling.h"
#include "api/request/grid.h"
#include "solver/maze/generate/mask.h"

enum { DEFAULT_ROOMS = 20, DEFAULT_RINGS = 10, SMALLEST_WALLED = 3 };

// Of the finished grid, and 0 where not given.
typedef struct {
    int64_t rows, cols;
    Field field; // to blame for it
} Size;

// `mask` or `reveal`.
typedef struct {
    Field field;
    MarkedGrid marked;
    int rooms; // along each side of one of its cells, unless it is scaled; 0 where there is none
    bool joins;
} Picture;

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

// A picture keeps its proportions on the page, where a triangle's row is 7/4 times as high as its
// column is wide, and a hexagon's 7/8.
static void complete_size(const Picture *picture, Tiling tiling, Size *size) {
    const Grid *grid = picture->rooms ? &picture->marked.grid : NULL;
    int eighths = tiling == TILING_TRIANGLE ? 14 : tiling == TILING_HEX ? 7 : 8;
    int64_t across = grid ? (int64_t)grid->cols * eighths : 1,
            down = grid ? (int64_t)grid->rows * 8 : 1;
    if (!size->rows && !size->cols) {
        size->rows = cells_of(grid ? (int64_t)grid->rows * picture->rooms : DEFAULT_ROOMS);
        size->cols = cells_of(grid ? (int64_t)grid->cols * picture->rooms : DEFAULT_ROOMS);
    } else if (!size->rows) {
        size->rows = grid ? side_in_proportion(size->cols, across, down) : size->cols;
    } else if (!size->cols) {
        size->cols = grid ? side_in_proportion(size->rows, down, across) : size->rows;
    }
}

static bool check_carver(Call *call, const MazeCarver *carver, Tiling tiling, int levels) {
    Field mask = field_of(call, "mask");
    if ((tiling != TILING_SQUARE || field_is_given(mask)) && !carver->carve_graph) {
        return FIELD_FAIL(field_is_given(mask) ? mask : field_of(call, "algorithm"),
                          ERROR_UNSUITABLE_OPTION,
                          "The algorithm '%s' fills a whole rectangle, so it cannot honour a %s. "
                          "Use backtracker, kruskal, prim, wilson, aldous_broder, hunt_and_kill or "
                          "growing_tree.",
                          call->algorithm, field_is_given(mask) ? "mask" : "tiling");
    }
    return levels == 1 || !carver->carve_cells ||
           FIELD_FAIL(field_of(call, "level_count"), ERROR_UNSUITABLE_OPTION,
                      "The algorithm '%s' makes one level, but 'level_count' is %d. Any of the "
                      "perfect-maze algorithms makes several.",
                      call->algorithm, levels);
}

static bool check_tiling(Call *call, Tiling tiling, int levels) {
    for (Names name = NAMES("rows", "cols", "reveal", levels > 1 ? "level_count" : NULL); *name;
         name++) {
        if (tiling != TILING_SQUARE && field_is_given(field_of(call, *name))) {
            return FIELD_FAIL(field_of(call, *name), ERROR_UNSUITABLE_OPTION,
                              "'%s' is only for the tiling 'square', but the tiling is '%s'.",
                              *name, TILING_NAMES[tiling]);
        }
    }
    return tiling_check_size_fields(call, tiling) &&
           (levels == 1 || field_exclude(field_of(call, "reveal"), field_of(call, "level_count")));
}

static bool read_picture(Call *call, Picture *picture) {
    Field mask = field_of(call, "mask"), reveal = field_of(call, "reveal");
    Field join = field_of(call, "join"), symbols = field_of(call, "symbols");
    *picture = (Picture){.field = field_is_given(reveal) ? reveal : mask};
    if (!field_exclude(mask, reveal) || !field_bool(join, &picture->joins)) {
        return false;
    }
    if (field_is_given(picture->field)) {
        picture->rooms = field_is_given(reveal) ? 2 : 1;
        return field_grid(picture->field, &picture->marked);
    }
    return !field_is_given(symbols) ||
           FIELD_FAIL(symbols, ERROR_UNSUITABLE_OPTION,
                      "'symbols' names the characters of a 'mask', but none is given. The reply is "
                      "always in '#' and '.'.");
}

static bool apply_picture(Call *call, const Picture *picture, MazeGraph *graph) {
    if (!picture->rooms || mask_apply(call->context, &picture->marked, picture->joins, graph)) {
        return true;
    }
    if (call->context->error.code && !picture->joins) {
        suggest(call, SUGGEST_IF_MENDS, "{\"join\":true}",
                "Join the pieces of the mask by the shortest bridges.");
    }
    return field_blame(picture->field);
}

static bool blame_size(Call *call, const Size *size, const Picture *picture) {
    if (field_is_given(size->field)) {
        return field_blame(size->field);
    }
    if (picture->rooms == 1 && call->context->error.code) {
        error_prefix(&call->context->error,
                     "Each cell of the mask is a room, unless 'width' or 'height' scales it. ");
    }
    return field_blame(picture->rooms ? picture->field : field_of(call, "level_count"));
}

static bool lay_out_circle(Call *call, MazeLayout *layout) {
    Field field = field_of(call, "rings");
    int rings = DEFAULT_RINGS;
    Geometry geometry;
    return field_int(field, 1, TILING_MOST_ROOMS, &rings) &&
           (geometry_of_rings(call->context, rings, &geometry) || field_blame(field)) &&
           maze_layout_of_tiling(call->context, &geometry, layout);
}

static bool lay_out_rows(Call *call, Tiling tiling, const Size *size, const Picture *picture,
                         MazeLayout *layout) {
    Geometry geometry;
    if (!geometry_of_rows(call->context, tiling, size->cols / 2, size->rows / 2, &geometry)) {
        return blame_size(call, size, picture);
    }
    if (tiling == TILING_TRIANGLE && geometry.width == 1 && geometry.height > 2) {
        error_set(
            &call->context->error, ERROR_INVALID_PUZZLE,
            "A column of triangles falls into pieces. The maze must be at least 2 rooms wide.");
        return blame_size(call, size, picture);
    }
    return maze_layout_of_tiling(call->context, &geometry, layout) &&
           apply_picture(call, picture, &layout->graph);
}

// An odd room at the right or the bottom is left to the ordinary maze.
static bool lay_out_reveal(Call *call, const Picture *picture, const MazeLayout *layout,
                           MazePlan *plan) {
    Context *context = call->context;
    int rows = layout->geometry.height / 2, cols = layout->geometry.width / 2;
    if (!rows || !cols) {
        return FIELD_FAIL(
            picture->field, ERROR_UNSUITABLE_OPTION,
            "Each cell of 'reveal' takes 2 by 2 rooms, but the maze is %d wide and %d high.",
            layout->geometry.width, layout->geometry.height);
    }
    Grid shape;
    MazeGraph *graph = ARENA_NEW(context, MazeGraph, 1);
    plan->picture = graph;
    return graph && grid_create(context, 1, rows, cols, false, &shape) &&
           graph_create(context, &shape, 2, graph) && apply_picture(call, picture, graph);
}

bool maze_read_layout(Call *call, MazePlan *plan, MazeLayout *layout) {
    Context *context = call->context;
    const MazeCarver *carver = plan->carver;
    bool walled = plan->ends == ENDS_GAPS; // as a maze made cell by cell is not otherwise
    int tiling = TILING_SQUARE, levels = 1;
    Size size;
    Picture picture;
    if (!field_choice(field_of(call, "tiling"), TILING_NAMES, &tiling) ||
        !read_size(call, carver->carve_cells && !walled ? 1 : SMALLEST_WALLED, &size) ||
        !field_int(field_of(call, "level_count"), 1, GRID_MAX_CELLS, &levels) ||
        !check_tiling(call, (Tiling)tiling, levels) ||
        !check_carver(call, carver, (Tiling)tiling, levels) || !read_picture(call, &picture)) {
        return false;
    }
    complete_size(&picture, (Tiling)tiling, &size);
    if (tiling != TILING_SQUARE) {
        return tiling == TILING_CIRCLE
                   ? lay_out_circle(call, layout)
                   : lay_out_rows(call, (Tiling)tiling, &size, &picture, layout);
    }
    Grid grid;
    if (!grid_create(context, levels, size.rows, size.cols, true, &grid)) {
        return blame_size(call, &size, &picture);
    }
    if (carver->carve_cells) {
        return maze_layout_of_cells(context, &grid, walled, layout);
    }
    return maze_layout_of_rooms(context, &grid, layout) &&
           (picture.rooms == 2 ? lay_out_reveal(call, &picture, layout, plan)
                               : apply_picture(call, &picture, &layout->graph));
}
