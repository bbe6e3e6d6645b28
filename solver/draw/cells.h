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
} Plan;

static inline Point plan_center(const Plan *plan, int row, int col) {
    int cell = plan->scene->canvas.cell;
    return point_add(plan->corner, col * cell + cell / 2, row * cell + cell / 2);
}

static inline Cell plan_row_start(const Plan *plan, int row) {
    return grid_cell_at(plan->grid, (Place){plan->level, row, 0});
}

// Joins the centres of the cells for which `is_inked` is not 0, with one bar for each run along a
// row or a column. Bars a cell wide fill those cells.
void plan_draw_runs(const Plan *plan, const uint8_t *is_inked, Color color, int width);

// A canvas for one level, whose usual cells are the larger the smaller the grid.
Canvas cells_canvas(const Grid *grid, int cell, int margin);

// By cell, '#' for wall and '.' for open.
char *cells_spell(Context *context, const Grid *grid);

// One level of such letters, a line a row.
void cells_write(Buffer *out, const Grid *grid, const char *letters, int level);
