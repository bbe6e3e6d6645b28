#include "solver/draw/scene.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

// The longer side of a picture whose cell size was not given, where the cells allow it.
enum { USUAL_LONGEST_SIDE = 4096 };

enum { TITLE_LEAST_PIXELS = 12, TITLE_USUAL_PIXELS = 20 };

// A usual size in pixels, at the style's resolution.
static int at_resolution(const Style *style, int pixels) {
    return style->dpi ? (pixels * style->dpi + SCREEN_DPI - 1) / SCREEN_DPI : pixels;
}

// A long title first shrinks, and then widens the page.
static Page with_title(Page page, const Style *style) {
    double length = style->title_width + 2;
    double usual =
        fmax(at_resolution(style, TITLE_USUAL_PIXELS), sqrt(page.width * page.height) / 26);
    double size = fmax(at_resolution(style, TITLE_LEAST_PIXELS), fmin(usual, page.width / length));
    double widening = fmax(0, ceil((size * length - page.width) / 2));
    double heading = ceil(size * 1.9);
    return (Page){.left = page.left - widening,
                  .top = page.top - heading,
                  .width = page.width + 2 * widening,
                  .height = page.height + heading,
                  .title_size = size,
                  .title_y = page.top - size * 0.55};
}

// In whole pixels, rounded up.
static double to_pixels(const Canvas *canvas, int64_t units, int cell_size) {
    int64_t pixels = (units * cell_size + canvas->cell - 1) / canvas->cell;
    return (double)pixels;
}

static void set_cell_size(Scene *scene, int cell_size) {
    const Canvas *canvas = &scene->canvas;
    double margin = to_pixels(canvas, canvas->margin, cell_size);
    Page page = {.left = 0 - margin,
                 .top = 0 - margin,
                 .width = to_pixels(canvas, canvas->width, cell_size) + 2 * margin,
                 .height = to_pixels(canvas, canvas->height, cell_size) + 2 * margin};
    scene->scale = (double)cell_size / canvas->cell;
    scene->page = scene->style.title_width ? with_title(page, &scene->style) : page;
}

static bool is_within(const Scene *scene, int side) {
    return scene->page.width <= side && scene->page.height <= side;
}

static bool can_be_made(const Scene *scene) {
    return !scene->style.is_raster || (is_within(scene, RASTER_MAX_SIDE) &&
                                       scene->page.width * scene->page.height <= RASTER_MAX_PIXELS);
}

static void choose_cell_size(Scene *scene) {
    const Style *style = &scene->style;
    for (int size = at_resolution(style, scene->canvas.usual_cell_size); size >= 1; size--) {
        set_cell_size(scene, size);
        if (can_be_made(scene) && (size <= at_resolution(style, scene->canvas.least_cell_size) ||
                                   is_within(scene, at_resolution(style, USUAL_LONGEST_SIDE)))) {
            return;
        }
    }
}

double canvas_scale_to_fit(const Canvas *canvas, PointF box) {
    return fmin(box.x / ((double)canvas->width + 2 * canvas->margin),
                box.y / ((double)canvas->height + 2 * canvas->margin));
}

// In a book, frames of one size get walls of one weight, until the rooms are too small for it.
double style_wall_width(const Style *style, int room) {
    if (style->wall_width || !style->frame_scale) {
        return style->wall_width ? style->wall_width * room : room / 10.0;
    }
    double points = 0.35 + sqrt(style->frame.x * style->frame.y) / 450;
    return fmin(points / style->frame_scale, room / 6.0);
}

bool scene_begin(Scene *scene, Canvas canvas) {
    scene->canvas = canvas;
    scene->style.frame_scale = canvas_scale_to_fit(&canvas, scene->style.frame);
    if (scene->style.cell_size) {
        set_cell_size(scene, scene->style.cell_size);
    } else {
        choose_cell_size(scene);
    }
    scene->failed |= !can_be_made(scene);
    return can_be_made(scene) ||
           CONTEXT_FAIL(scene->context, ERROR_TOO_LARGE,
                        "The picture would be %.0f by %.0f pixels, but a PNG may "
                        "have at most %d in all and %d on a side. Ask for a smaller 'cell_size', "
                        "or for SVG.",
                        scene->page.width, scene->page.height, RASTER_MAX_PIXELS, RASTER_MAX_SIDE);
}

bool scene_reserve(Scene *scene) {
    Context *context = scene->context;
    return ARRAY_RESERVE(context, &scene->shapes, 1) && ARRAY_RESERVE(context, &scene->points, 1) &&
           ARRAY_RESERVE(context, &scene->verbs, 1) && ARRAY_RESERVE(context, &scene->chars, 1);
}

// `items` is the address of a pointer of any type.
static bool trim(Context *context, void *items, size_t *capacity, size_t count, size_t size) {
    void *block;
    memcpy(&block, items, sizeof block);
    block = arena_resize(context, block, count, size);
    if (block) {
        memcpy(items, &block, sizeof block);
        *capacity = count;
    }
    return block != NULL;
}

#define TRIM(scene, list)                                                                          \
    trim((scene)->context, &(scene)->list.items, &(scene)->list.capacity, (scene)->list.count,     \
         sizeof *(scene)->list.items)

bool scene_trim(Scene *scene) {
    return TRIM(scene, shapes) && TRIM(scene, points) && TRIM(scene, verbs) && TRIM(scene, chars);
}

void scene_add_rule(Scene *scene, const char *format, ...) {
    size_t used = strlen(scene->rules);
    if (used && used + 1 < sizeof scene->rules) {
        scene->rules[used++] = ' ';
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(scene->rules + used, sizeof scene->rules - used, format, arguments);
    va_end(arguments);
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

void scene_start(Scene *scene, ShapeKind kind, Color color, double width) {
    add_shape(scene, (Shape){.kind = kind, .paint.fill = color, .size = width});
}

static void add_point(Scene *scene, PathVerb verb, Point point) {
    if (scene_work(scene, 1) && PUSH(scene, points, point) && PUSH(scene, verbs, (uint8_t)verb)) {
        scene->shapes.items[scene->shapes.count - 1].point_count++;
    }
}

void scene_move_to(Scene *scene, Point point) {
    add_point(scene, VERB_MOVE, point);
}

static bool has_points(const Scene *scene) {
    return !scene->failed && scene->shapes.items[scene->shapes.count - 1].point_count;
}

void scene_point(Scene *scene, Point point) {
    add_point(scene, has_points(scene) ? VERB_LINE : VERB_MOVE, point);
}

static bool runs_straight(Point from, Point through, Point to) {
    int64_t in_x = through.x - from.x, in_y = through.y - from.y;
    int64_t out_x = to.x - through.x, out_y = to.y - through.y;
    return in_x * out_y == in_y * out_x && in_x * out_x + in_y * out_y >= 0;
}

void scene_line_to(Scene *scene, Point point) {
    size_t end = scene->points.count;
    if (has_points(scene) && scene->verbs.items[end - 1] == VERB_LINE &&
        runs_straight(scene->points.items[end - 2], scene->points.items[end - 1], point)) {
        scene->points.items[end - 1] = point;
        scene_work(scene, 1);
    } else {
        scene_point(scene, point);
    }
}

void scene_arc_to(Scene *scene, Point center, Point end, bool is_clockwise) {
    add_point(scene, is_clockwise ? VERB_CLOCKWISE : VERB_COUNTERCLOCKWISE, center);
    add_point(scene, VERB_ARC_END, end);
}

Arc scene_arc_at(const Scene *scene, size_t index) {
    const Point *center = scene->points.items + index, from = center[-1], to = center[1];
    double start = atan2(from.y - center->y, from.x - center->x);
    double sweep = atan2(to.y - center->y, to.x - center->x) - start;
    double sign = scene->verbs.items[index] == VERB_CLOCKWISE ? 1 : -1;
    return (Arc){*center, hypot(from.x - center->x, from.y - center->y), start,
                 sweep * sign > 0 ? sweep : sweep + sign * 2 * M_PI};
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

void scene_text(Scene *scene, Point center, int size, Color color, Text text) {
    add_shape(scene, (Shape){.kind = SHAPE_TEXT,
                             .paint.fill = color,
                             .size = size,
                             .first_char = scene->chars.count});
    scene_point(scene, center);
    for (size_t at = 0; at <= text.size; at++) {
        (void)PUSH(scene, chars, at < text.size ? text.data[at] : '\0');
    }
}

void scene_number(Scene *scene, Point center, int size, Color color, int64_t number) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, number);
    scene_text(scene, center, size, color, text_of(digits));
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

void scene_grow_last_line(Scene *scene, double from_time, double to_time) {
    if (scene->failed) {
        return;
    }
    Shape *line = &scene->shapes.items[scene->shapes.count - 1];
    const Point *points = scene->points.items + line->first_point;
    // A little longer, so that rounding cannot cut its end off.
    double length = 2;
    for (size_t at = 1; at < line->point_count && scene_work(scene, 1); at++) {
        length += hypot(points[at].x - points[at - 1].x, points[at].y - points[at - 1].y);
    }
    line->motion = (int)scene->motions.count;
    scene_begin_motion(scene, length, length + scene->canvas.cell);
    scene_keyframe(scene, (Keyframe){.time = from_time, .slide = -length - 2});
    scene_keyframe(scene, (Keyframe){.time = to_time});
    scene_end_motion(scene);
}
