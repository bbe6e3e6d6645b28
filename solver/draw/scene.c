#include "solver/draw/scene.h"

#include <inttypes.h>
#include <stdio.h>

// The longer side of a picture whose cell size was not given, where the cells allow it.
enum { USUAL_LONGEST_SIDE = 4096 };

static void set_cell_size(Scene *scene, int cell_size) {
    const Canvas *canvas = &scene->canvas;
    int64_t round_up = canvas->cell - 1;
    int64_t margin = ((int64_t)canvas->margin * cell_size + round_up) / canvas->cell;
    scene->scale = (double)cell_size / canvas->cell;
    scene->pixel_margin = margin;
    scene->pixel_width = (canvas->width * cell_size + round_up) / canvas->cell + 2 * margin;
    scene->pixel_height = (canvas->height * cell_size + round_up) / canvas->cell + 2 * margin;
}

static bool is_within(const Scene *scene, int64_t side) {
    return scene->pixel_width <= side && scene->pixel_height <= side;
}

static bool can_be_made(const Scene *scene) {
    return !scene->style.is_raster ||
           (is_within(scene, RASTER_MAX_SIDE) &&
            scene->pixel_width * scene->pixel_height <= RASTER_MAX_PIXELS);
}

static void choose_cell_size(Scene *scene) {
    for (int size = scene->canvas.usual_cell_size; size >= 1; size--) {
        set_cell_size(scene, size);
        if (can_be_made(scene) &&
            (size <= scene->canvas.least_cell_size || is_within(scene, USUAL_LONGEST_SIDE))) {
            return;
        }
    }
}

bool scene_begin(Scene *scene, Canvas canvas) {
    scene->canvas = canvas;
    if (scene->style.cell_size) {
        set_cell_size(scene, scene->style.cell_size);
    } else {
        choose_cell_size(scene);
    }
    scene->failed |= !can_be_made(scene);
    return can_be_made(scene) ||
           CONTEXT_FAIL(scene->context, ERROR_TOO_LARGE,
                        "The picture would be %" PRId64 " by %" PRId64 " pixels, but a PNG may "
                        "have at most %d in all and %d on a side. Ask for a smaller 'cell_size', "
                        "or for SVG.",
                        scene->pixel_width, scene->pixel_height, RASTER_MAX_PIXELS,
                        RASTER_MAX_SIDE);
}

bool scene_work(Scene *scene, uint64_t units) {
    scene->failed = scene->failed || !context_output_work(scene->context, units);
    return !scene->failed;
}

// Adds an item to one of the scene's lists. False after any failure.
#define PUSH(scene, list, item)                                                                    \
    (!((scene)->failed = (scene)->failed || !ARRAY_PUSH((scene)->context, &(scene)->list, item)))

static void add_shape(Scene *scene, Shape shape) {
    shape.first_point = scene->points.count;
    shape.motion = scene->is_moving ? (int)scene->motions.count - 1 : NO_MOTION;
    if (PUSH(scene, shapes, shape)) {
        scene_work(scene, 1);
    }
}

void scene_start(Scene *scene, ShapeKind kind, Color color, int width) {
    add_shape(scene, (Shape){.kind = kind, .paint.fill = color, .size = width});
}

void scene_point(Scene *scene, Point point) {
    if (PUSH(scene, points, point)) {
        scene->shapes.items[scene->shapes.count - 1].point_count++;
    }
}

static bool runs_straight(Point from, Point through, Point to) {
    int64_t in_x = through.x - from.x, in_y = through.y - from.y;
    int64_t out_x = to.x - through.x, out_y = to.y - through.y;
    return in_x * out_y == in_y * out_x && in_x * out_x + in_y * out_y >= 0;
}

void scene_line_to(Scene *scene, Point point) {
    if (!scene_work(scene, 1)) {
        return;
    }
    size_t end = scene->points.count;
    if (scene->shapes.items[scene->shapes.count - 1].point_count >= 2 &&
        runs_straight(scene->points.items[end - 2], scene->points.items[end - 1], point)) {
        scene->points.items[end - 1] = point;
    } else {
        scene_point(scene, point);
    }
}

void scene_box(Scene *scene, Point top_left, Point bottom_right, int radius, Paint paint) {
    add_shape(scene, (Shape){.kind = SHAPE_BOX, .paint = paint, .size = radius});
    scene_point(scene, top_left);
    scene_point(scene, bottom_right);
}

void scene_disc(Scene *scene, Point center, int radius, Paint paint) {
    scene_box(scene, point_add(center, -radius, -radius), point_add(center, radius, radius), radius,
              paint);
}

void scene_label(Scene *scene, Point center, int size, Color color, const char *prefix,
                 int64_t number) {
    Shape label = {.kind = SHAPE_LABEL, .paint.fill = color, .size = size};
    snprintf(label.text, sizeof label.text, "%s%" PRId64, prefix, number);
    add_shape(scene, label);
    scene_point(scene, center);
}

void scene_set_duration(Scene *scene, size_t moves, double seconds_a_move, double most_seconds) {
    scene->moves = moves ? (double)moves : 1;
    double seconds = scene->moves * seconds_a_move;
    scene->seconds = seconds < most_seconds ? seconds : most_seconds;
}

void scene_begin_motion(Scene *scene, double dash, double gap) {
    Motion motion = {.first_keyframe = scene->keyframes.count, .dash = dash, .gap = gap};
    if (PUSH(scene, motions, motion)) {
        scene->is_moving = true;
    }
}

void scene_keyframe(Scene *scene, Keyframe key) {
    if (scene_work(scene, 1) && PUSH(scene, keyframes, key)) {
        scene->motions.items[scene->motions.count - 1].keyframe_count++;
    }
}

void scene_end_motion(Scene *scene) {
    scene->is_moving = false;
}
