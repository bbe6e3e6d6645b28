// The shades of a maze's open cells: their costs, and the range of `max_cost`.
#include "solver/maze/draw/picture.h"

#include "solver/maze/general/general.h"

enum { COST_SHADES = 6, PERCENT_A_SHADE = 6, RANGE_TINT = 26 };

// Marks the `size` - 1 cells that follow each marked one, `stride` apart. A place has the whole
// unit on the grid, so the marks never spill into another row or level.
static void spread(Scene *scene, uint8_t *marks, Cell count, int stride, int size) {
    for (Cell first = 0; first < stride; first++) {
        int left = 0;
        for (Cell cell = first; cell < count && scene_work(scene, 1); cell += stride) {
            left = marks[cell] ? size : left - (left > 0);
            marks[cell] = left > 0;
        }
    }
}

// By cell, whether the unit can cover it within `max_cost`. NULL after a failure.
static const uint8_t *find_range(const MazePicture *picture) {
    Scene *scene = picture->scene;
    const Maze *maze = picture->maze;
    uint8_t *is_covered = ARENA_NEW(scene->context, uint8_t, (size_t)maze->grid.size);
    MazeReach reach = {0};
    if (!is_covered || !maze_reach(scene->context, maze, &reach)) {
        scene->failed = true;
        return NULL;
    }
    for (size_t index = 0; index < reach.cells.count && scene_work(scene, 1); index++) {
        is_covered[reach.cells.items[index]] = 1;
    }
    if (maze->rules.unit_size > 1) {
        spread(scene, is_covered, maze->grid.size, 1, maze->rules.unit_size);
        spread(scene, is_covered, maze->grid.size, maze->grid.stride, maze->rules.unit_size);
    }
    return is_covered;
}

typedef struct {
    double least, most;
} CostRange;

// Of the cells as given, since those of a wide unit's places may differ.
static CostRange cost_range(Scene *scene, const Maze *maze) {
    CostRange range = {INFINITY, 0};
    for (Cell cell = 0; maze->costs && cell < maze->grid.size && scene_work(scene, 1); cell++) {
        if (grid_is_open(&maze->grid, cell)) {
            range = (CostRange){fmin(range.least, maze->costs[cell]),
                                fmax(range.most, maze->costs[cell])};
        }
    }
    return range;
}

// The dearer a cell, the darker than the palette's background. Each shade covers the darker cells
// too, so that no seam shows between two of them. `among` may be NULL, for all cells.
static void draw_costs(const MazeWalls *walls, const GridView *view, CostRange range,
                       const Palette *palette, const uint8_t *among) {
    const Maze *maze = walls->maze;
    Cell first = grid_view_row_start(view, 0), end = grid_view_row_start(view, maze->grid.rows);
    for (int shade = 1; shade <= COST_SHADES && range.most > range.least; shade++) {
        double least = range.least + (range.most - range.least) * (shade - 0.9) / COST_SHADES;
        for (Cell cell = first; cell < end && scene_work(view->scene, 1); cell++) {
            walls->scratch[cell] = grid_is_open(&maze->grid, cell) && maze->costs[cell] > least &&
                                   (!among || among[cell]);
        }
        maze_fill_cells(maze, view, walls->scratch,
                        palette_tint(palette, palette->wall, PERCENT_A_SHADE * shade));
    }
}

void maze_draw_ground(const MazePicture *picture) {
    Scene *scene = picture->scene;
    const MazeWalls *walls = &picture->walls;
    const Palette *palette = &scene->style.palette;
    // In a book the range would give a part of the answer away.
    bool shows_range =
        walls->maze->rules.has_max_cost && walls->maze->start != NO_CELL && !scene->style.frame.x;
    const uint8_t *in_range = shows_range ? find_range(picture) : NULL;
    Palette tinted = *palette;
    tinted.background = palette_tint(palette, palette->start, RANGE_TINT);
    CostRange costs = cost_range(scene, walls->maze);
    for (int level = 0; level < walls->maze->grid.levels && !scene->failed; level++) {
        GridView view = maze_picture_level(picture, level);
        draw_costs(walls, &view, costs, palette, NULL);
        if (in_range) {
            maze_fill_cells(walls->maze, &view, in_range, tinted.background);
            draw_costs(walls, &view, costs, &tinted, in_range);
        }
    }
}
