#include "solver/draw/cells.h"

#include "solver/core/arena.h"

enum { USUAL_SIDE_PIXELS = 640, SMALLEST_USUAL_CELL = 8, LARGEST_USUAL_CELL = 48 };

// Each run is drawn from its last cell, so the bars come in reading order, which the raster likes.
void grid_view_draw_runs(const GridView *view, const uint8_t *is_filled, Color color,
                         double width) {
    Scene *scene = view->scene;
    int rows = view->grid->rows, cols = view->grid->cols;
    ptrdiff_t stride = view->grid->stride;
    scene_start(scene, SHAPE_BARS, color, width);
    for (int row = 0; row < rows && !scene->failed; row++) {
        const uint8_t *line = is_filled + grid_view_row_start(view, row);
        for (int col = 0, left = 0; col < cols && scene_work(scene, 1); col++) {
            if (!line[col]) {
                left = col + 1;
                continue;
            }
            bool goes_down = row + 1 < rows && line[col + stride];
            int top = row;
            while (!goes_down && top > 0 && line[col - (row - top + 1) * stride]) {
                top--;
            }
            if (top < row) {
                scene_bar(scene, grid_view_center(view, top, col),
                          grid_view_center(view, row, col));
            }
            bool is_in_column = goes_down || top < row;
            if ((col + 1 == cols || !line[col + 1]) && (left < col || !is_in_column)) {
                scene_bar(scene, grid_view_center(view, row, left),
                          grid_view_center(view, row, col));
            }
        }
    }
}

Canvas cells_canvas(const Grid *grid, int cell, int margin) {
    int size = USUAL_SIDE_PIXELS / (grid->rows > grid->cols ? grid->rows : grid->cols);
    size = size < SMALLEST_USUAL_CELL ? SMALLEST_USUAL_CELL : size;
    return (Canvas){.width = (int64_t)grid->cols * cell,
                    .height = (int64_t)grid->rows * cell,
                    .margin = margin,
                    .cell = cell,
                    .usual_cell_size = size > LARGEST_USUAL_CELL ? LARGEST_USUAL_CELL : size,
                    .least_cell_size = 2};
}

char *cells_to_chars(Context *context, const Grid *grid) {
    char *chars = ARENA_NEW(context, char, (size_t)grid->size);
    for (Cell row = 0; chars && row < grid->size; row += grid->stride) {
        if (!context_output_work(context, 1 + (uint64_t)grid->stride / 32)) {
            return NULL;
        }
        Cell end = grid->size - row < grid->stride ? grid->size : row + grid->stride;
        for (Cell cell = row; cell < end; cell++) {
            chars[cell] = grid->walls[cell] ? '#' : '.';
        }
    }
    return chars;
}

void cells_write(Buffer *out, const Grid *grid, const char *chars, int level) {
    for (int row = 0; row < grid->rows && !out->failed; row++) {
        buffer_append(out, chars + grid_cell_at(grid, (Place){level, row, 0}), (size_t)grid->cols);
        buffer_char(out, '\n');
    }
}
