// A trail that starts at a cell with an odd number of undrawn links can only get stuck at another
// such cell (Euler). So starting at those first gives the fewest trails, but for closed loops.
#include "solver/maze/draw/trails.h"

#include "solver/maze/rules.h"

// Goes straight on where it can. `links` has, by cell, the steps that are still to be drawn.
static void draw_trail(const GridView *view, uint8_t *links, int row, int col) {
    Cell cell = grid_view_row_start(view, row) + col;
    scene_move_to(view->scene, grid_view_center(view, row, col));
    while (links[cell] && !view->scene->failed) {
        Step step = exits_first(links[cell]);
        int offset = grid_offset(view->grid, step);
        while (links[cell] >> step & 1) {
            links[cell] ^= 1 << step;
            cell += offset;
            links[cell] ^= 1 << step_reverse(step);
            row += step_rows(step);
            col += step_cols(step);
        }
        scene_point(view->scene, grid_view_center(view, row, col));
    }
}

void maze_draw_trails(const GridView *view, const uint8_t *is_wall, uint8_t *scratch, Color color,
                      double width) {
    Scene *scene = view->scene;
    const Grid *grid = view->grid;
    scene_start(scene, SHAPE_LINE, color, width);
    for (int row = 0; row < grid->rows && scene_work(scene, (uint64_t)grid->cols); row++) {
        Cell cell = grid_view_row_start(view, row);
        for (int col = 0; col < grid->cols; col++, cell++) {
            Exits links = planar_exits(is_wall + cell, grid->stride, DIAGONAL_NEVER) ^ 0x55;
            scratch[cell] = is_wall[cell] ? (uint8_t)links : 0;
            if (is_wall[cell] && !links) {
                scene_bar(scene, grid_view_center(view, row, col),
                          grid_view_center(view, row, col));
            }
        }
    }
    for (int takes_loops = 0; takes_loops < 2; takes_loops++) {
        for (int row = 0; row < grid->rows && scene_work(scene, (uint64_t)grid->cols); row++) {
            const uint8_t *links = scratch + grid_view_row_start(view, row);
            for (int col = 0; col < grid->cols; col++) {
                if (takes_loops ? links[col] : __builtin_parity(links[col])) {
                    draw_trail(view, scratch, row, col);
                }
            }
        }
    }
}
