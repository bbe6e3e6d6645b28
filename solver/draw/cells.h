// The cells of a grid, in a scene and as text: mazes and snakes share this.
#pragma once

#include "solver/core/buffer.h"
#include "solver/draw/scene.h"
#include "solver/grid/grid.h"

// Where one level of a grid lies in a scene whose `cell` is one of its cells.
typedef struct {
    Scene *scene;
    const Grid *grid;
    int level;
    Point corner;
} GridView;

static inline Point grid_view_center(const GridView *view, int row, int col) {
    int cell = view->scene->canvas.cell;
    return point_add(view->corner, col * cell + cell / 2, row * cell + cell / 2);
}

static inline Cell grid_view_row_start(const GridView *view, int row) {
    return grid_cell_at(view->grid, (Place){view->level, row, 0});
}

// Joins the centres of the cells for which `is_filled` is not 0, with one bar for each run along a
// row or a column. Bars a cell wide fill those cells.
void grid_view_draw_runs(const GridView *view, const uint8_t *is_filled, Color color, double width);

// A canvas for one level, whose usual cells are the larger the smaller the grid.
Canvas cells_canvas(const Grid *grid, int cell, int margin);

// By cell, '#' for wall and '.' for open.
char *cells_to_chars(Context *context, const Grid *grid);

// One level of such characters, a line a row.
void cells_write(Buffer *out, const Grid *grid, const char *chars, int level);
