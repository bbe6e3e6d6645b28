// All is worked out for rows of hexagons with a point up; for columns, x and y change places. A
// line is such a row or column.
#include "solver/maze/draw/hexagons.h"

#include "solver/maze/draw/walls.h"

// From the centre to a side, to the top, and up to the ends of a side. Whole numbers within 2% of a
// regular hexagon's, so that neighbours share their corners exactly.
enum { HALF = MAZE_CELL_UNITS / 2, TOP = 23, SHOULDER = 12, LINE_PITCH = TOP + SHOULDER };

// A band of pixels must paint all of each polygon that it meets.
enum { LONGEST_RUN = 32 };

static Point oriented(HexLayout hex, int along, int across) {
    return hex_shifts_rows(hex) ? (Point){along, across} : (Point){across, along};
}

static Point extent_of(HexLayout hex, const Grid *grid) {
    return oriented(hex, grid->cols, grid->rows);
}

Canvas hexagons_canvas(HexLayout hex, const Grid *grid, Canvas square) {
    Point cells = extent_of(hex, grid);
    Point size = oriented(hex, (2 * cells.x + 1) * HALF, (cells.y - 1) * LINE_PITCH + 2 * TOP);
    square.width = size.x;
    square.height = size.y;
    return square;
}

// A point at an offset from the centre of the cell at `index` of a line.
static Point point_at(HexLayout hex, const GridView *view, int line, int index, Point offset) {
    Point cell = oriented(hex, index, line);
    int halves = hex_doubled(hex, (Place){0, cell.y, cell.x}).col + 1;
    Point point = oriented(hex, halves * HALF + offset.x, TOP + line * LINE_PITCH + offset.y);
    return point_add(view->corner, point.x, point.y);
}

Point hexagon_center(HexLayout hex, const GridView *view, int row, int col) {
    Point cell = oriented(hex, col, row);
    return point_at(hex, view, cell.y, cell.x, (Point){0, 0});
}

// Goes on along the upper sides of `count` cells from `first`, or with a `sign` of -1 back along
// their lower sides.
static void trace_zigzag(HexLayout hex, const GridView *view, int line, int first, int count,
                         int sign) {
    for (int index = first; count > 0 && !view->scene->failed; count--, index += sign) {
        scene_point(view->scene, point_at(hex, view, line, index, (Point){0, -sign * TOP}));
        scene_point(view->scene,
                    point_at(hex, view, line, index, (Point){sign * HALF, -sign * SHOULDER}));
    }
}

static void trace_run(HexLayout hex, const GridView *view, int line, int first, int count) {
    int last = first + count - 1;
    scene_move_to(view->scene, point_at(hex, view, line, first, (Point){-HALF, -SHOULDER}));
    trace_zigzag(hex, view, line, first, count, 1);
    scene_point(view->scene, point_at(hex, view, line, last, (Point){HALF, SHOULDER}));
    trace_zigzag(hex, view, line, last, count, -1);
}

void hexagons_fill(HexLayout hex, const GridView *view, const uint8_t *is_filled, Color color) {
    Scene *scene = view->scene;
    Point cells = extent_of(hex, view->grid), strides = oriented(hex, 1, view->grid->stride);
    scene_start(scene, SHAPE_POLYGON, color, 0);
    for (int line = 0; line < cells.y && !scene->failed; line++) {
        const uint8_t *at = is_filled + grid_view_row_start(view, 0) + (ptrdiff_t)line * strides.y;
        for (int index = 0, count = 0; index <= cells.x && scene_work(scene, 1); index++) {
            bool is_in = index < cells.x && at[(ptrdiff_t)index * strides.x];
            if (count && (!is_in || count == LONGEST_RUN)) {
                trace_run(hex, view, line, index - count, count);
                count = 0;
            }
            count += is_in;
        }
    }
}

void hexagons_outline(HexLayout hex, const GridView *view, Color color, int width) {
    Scene *scene = view->scene;
    Point cells = extent_of(hex, view->grid);
    scene_start(scene, SHAPE_LINE, color, width);
    for (int line = 0; line < cells.y && !scene->failed; line++) {
        trace_run(hex, view, line, 0, cells.x);
        for (int index = 0; index < cells.x && !scene->failed; index++) {
            scene_bar(scene, point_at(hex, view, line, index, (Point){-HALF, -SHOULDER}),
                      point_at(hex, view, line, index, (Point){-HALF, SHOULDER}));
        }
    }
}
