// A path through a maze. Its line breaks at stairs, at portals, and where it wraps round an edge.
#include "solver/maze/draw/picture.h"

enum { CELL = MAZE_CELL_UNITS, SWATH_TINT = 22, HOP_WIDTH = 3 };

typedef struct {
    const MazePicture *picture;
    Color color;
    double width;
    bool is_down;     // a line has been started
    double down_time; // when, in moves made
} Pen;

static void pen_line(Pen *pen, Point from, Point to, double from_time) {
    Scene *scene = pen->picture->scene;
    if (!pen->is_down) {
        scene_start(scene, SHAPE_LINE, pen->color, pen->width);
        scene_move_to(scene, from);
        pen->is_down = true;
        pen->down_time = from_time;
    }
    scene_line_to(scene, to);
}

static void pen_up(Pen *pen, double time) {
    Scene *scene = pen->picture->scene;
    if (pen->is_down && scene->style.is_animated) {
        scene_grow_last_line(scene, pen->down_time, time);
    }
    pen->is_down = false;
}

static bool wraps(const Maze *maze, Place from, Place to, Step step) {
    return maze->rules.wrap &&
           (to.row != from.row + step_rows(step) || to.col != from.col + step_cols(step));
}

void maze_draw_path(const MazePicture *picture, const Steps *path, bool is_swath) {
    Scene *scene = picture->scene;
    const Maze *maze = picture->maze;
    const Palette *palette = &scene->style.palette;
    Pen pen = {.picture = picture,
               .color = is_swath ? palette_tint(palette, palette->path, SWATH_TINT) : palette->path,
               .width =
                   is_swath ? maze_picture_unit(picture) * CELL - CELL / 4 : picture->path_width};
    Pen hop = {.picture = picture, .color = palette->path, .width = HOP_WIDTH};
    scene_set_duration(scene, path->count, 0.08, 20);
    Place place = path->count ? grid_place(&maze->grid, maze->start) : (Place){0};
    Point from = maze_picture_center(picture, place);
    for (size_t at = 0; at < path->count && scene_work(scene, 1); at++) {
        Step step = path->items[at];
        Place next = maze_place_after(maze, place, step);
        Point to = maze_picture_center(picture, next);
        double time = (double)at;
        if (step >= STEP_NEXT_LEVEL) {
            pen_up(&pen, time);
            if (step == STEP_PORTAL && !is_swath) {
                pen_line(&hop, from, to, time);
                pen_up(&hop, time + 1);
            }
        } else if (wraps(maze, place, next, step)) {
            pen_line(&pen, from, maze_picture_along(picture, from, step, CELL * 3 / 4), time);
            pen_up(&pen, time + 0.5);
            pen_line(&pen, maze_picture_along(picture, to, step, -CELL * 3 / 4), to, time + 0.5);
        } else {
            pen_line(&pen, from, to, time);
        }
        place = next;
        from = to;
    }
    pen_up(&pen, (double)path->count);
}
