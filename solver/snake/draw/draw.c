#include "solver/snake/draw/draw.h"

#include "solver/draw/figures.h"

enum { CELL = 80, BODY_WIDTH = 46, STRIPE_WIDTH = 10, HEAD_RADIUS = 32, PATH_WIDTH = 10 };
enum { MOST_RULED_CELLS = 400 };

static Point center_of(const GridView *view, Cell cell) {
    Place place = grid_place(view->grid, cell);
    return grid_view_center(view, place.row, place.col);
}

static void draw_board(const GridView *view) {
    Scene *scene = view->scene;
    const Palette *palette = &scene->style.palette;
    const Grid *grid = view->grid;
    Point far = {grid->cols * CELL, grid->rows * CELL};
    if (grid->rows <= MOST_RULED_CELLS && grid->cols <= MOST_RULED_CELLS) {
        scene_start(scene, SHAPE_BARS, palette_tint(palette, palette->wall, 14), 2);
        for (int y = CELL; y < far.y; y += CELL) {
            scene_bar(scene, (Point){0, y}, (Point){far.x, y});
        }
        for (int x = CELL; x < far.x; x += CELL) {
            scene_bar(scene, (Point){x, 0}, (Point){x, far.y});
        }
    }
    grid_view_draw_runs(view, grid->walls, palette->wall, CELL);
    figure_frame(scene, (Point){0, 0}, far, 4, palette->wall);
}

// Through the trail's cells from `first` to `last`.
static void draw_line(const GridView *view, const SnakeTrail *trail, size_t first, size_t last,
                      Color color, int width) {
    scene_start(view->scene, SHAPE_LINE, color, width);
    for (size_t at = first; at <= last && !view->scene->failed; at++) {
        scene_line_to(view->scene, center_of(view, trail->cells[at]));
    }
}

// In motion, the body is a dash of its own length that runs along the whole trail.
static void draw_body(const GridView *view, const SnakeTrail *trail, size_t steps_played) {
    Scene *scene = view->scene;
    Color color = scene->style.palette.piece;
    size_t neck_to_tail = (size_t)trail->length - 1, last = neck_to_tail + steps_played;
    if (steps_played) {
        double played = (double)steps_played;
        scene_begin_motion(scene, (double)neck_to_tail * CELL, (played + 1) * CELL);
        scene_keyframe(scene, (Keyframe){0});
        scene_keyframe(scene, (Keyframe){.time = played, .slide = played * CELL});
    }
    draw_line(view, trail, 0, last, color, BODY_WIDTH);
    draw_line(view, trail, 0, last, palette_tint(&scene->style.palette, color, 60), STRIPE_WIDTH);
    scene_end_motion(scene);
}

// A disc of the head, placed by the way that it faces.
typedef struct {
    int forwards, sideways, radius;
    Color color;
} Feature;

static Point feature_center(const GridView *view, const SnakeTrail *trail, size_t steps,
                            const Feature *feature) {
    size_t at = (size_t)trail->length - 1 + steps;
    Point head = center_of(view, trail->cells[at]);
    Point before = at ? center_of(view, trail->cells[at - 1]) : point_add(head, 0, CELL);
    int x = (head.x - before.x) / CELL, y = (head.y - before.y) / CELL;
    return point_add(head, x * feature->forwards - y * feature->sideways,
                     y * feature->forwards + x * feature->sideways);
}

// Where the head goes straight on both before and after, its motion needs no keyframe.
static bool is_amid_straight(const SnakeTrail *trail, size_t steps) {
    const Cell *head = trail->cells + trail->length - 1 + steps;
    return steps >= 2 && steps < trail->steps && head[1] - head[0] == head[0] - head[-1] &&
           head[0] - head[-1] == head[-1] - head[-2];
}

static void draw_feature(const GridView *view, const SnakeTrail *trail, size_t steps_played,
                         Feature feature) {
    Scene *scene = view->scene;
    Point center = feature_center(view, trail, 0, &feature);
    if (steps_played) {
        scene_begin_motion(scene, 0, 0);
        for (size_t steps = 0; steps <= steps_played && scene_work(scene, 1); steps++) {
            if (!is_amid_straight(trail, steps)) {
                Point moved = feature_center(view, trail, steps, &feature);
                scene_keyframe(scene, (Keyframe){.time = (double)steps,
                                                 .shift = point_add(moved, -center.x, -center.y)});
            }
        }
    }
    scene_disc(scene, center, feature.radius, (Paint){.fill = feature.color});
    scene_end_motion(scene);
}

static void draw_head(const GridView *view, const SnakeTrail *trail, size_t steps_played) {
    draw_feature(view, trail, steps_played,
                 (Feature){0, 0, HEAD_RADIUS, view->scene->style.palette.piece});
    for (int side = -1; side <= 1; side += 2) {
        draw_feature(view, trail, steps_played, (Feature){8, 14 * side, 10, COLOR_WHITE});
        draw_feature(view, trail, steps_played, (Feature){11, 14 * side, 5, COLOR_BLACK});
    }
}

// The path crosses the body, so an edge of the background's colour sets it off.
static void draw_path(const GridView *view, const SnakeTrail *trail) {
    Scene *scene = view->scene;
    const Palette *palette = &scene->style.palette;
    size_t first = (size_t)trail->length - 1, last = first + trail->steps;
    if (!palette->is_transparent) {
        draw_line(view, trail, first, last, palette->background, PATH_WIDTH + 6);
    }
    draw_line(view, trail, first, last, palette->path, PATH_WIDTH);
    // An arrowhead ends each straight stretch, but for one that the head would hide.
    for (size_t at = first + 2; at <= last && scene_work(scene, 1); at++) {
        bool turns = at == last || trail->cells[at + 1] - trail->cells[at] !=
                                       trail->cells[at] - trail->cells[at - 1];
        if (turns) {
            Point from = center_of(view, trail->cells[at - 1]);
            Point tip = point_towards(from, center_of(view, trail->cells[at]), CELL * 0.7);
            figure_arrowhead(scene, from, tip, 26, palette->path);
        }
    }
}

void snake_draw(Scene *scene, const SnakePuzzle *puzzle, const SnakeTrail *trail) {
    if (!scene_begin(scene, cells_canvas(&puzzle->grid, CELL, CELL / 2))) {
        return;
    }
    scene_add_rule(scene,
                   "Steer the snake's head to the star, a square at a time. Its body follows.");
    scene_add_rule(scene, "It may not enter a black square or its own body%s.",
                   puzzle->tail == TAIL_BLOCKS ? "" : ", except where the tail just leaves");
    // The path may run over the body, and over itself.
    scene->hides_moves = true;
    GridView view = {.scene = scene, .grid = &puzzle->grid};
    size_t steps_played = scene->style.is_animated ? trail->steps : 0;
    scene_set_duration(scene, steps_played, 0.25, 120);
    draw_board(&view);
    if (trail->length > 1) {
        draw_body(&view, trail, steps_played);
    }
    if (trail->steps && !steps_played) {
        draw_path(&view, trail);
    }
    // The goal may lie under the body, or on a wall.
    Point goal = center_of(&view, puzzle->goal);
    if (!scene->style.palette.is_transparent) {
        figure_star(scene, goal, 38, scene->style.palette.background);
    }
    figure_star(scene, goal, 30, scene->style.palette.goal);
    draw_head(&view, trail, steps_played);
}
