#include "solver/draw/raster.h"

#include "solver/core/arena.h"
#include "solver/draw/font.h"

#include <math.h>

enum { BAND_PIXELS = 1 << 17 };

// Neighbours in the scene's list of points lie close together, so a band can skip most of a long
// shape a batch of points at a time.
enum { BATCH_POINTS = 64 };

typedef struct {
    int32_t top, bottom; // in units
} Extent;

struct Raster {
    Scene *scene;
    int band_height;
    Stencil stencil;
    Pixel *pixels;
    PointF *corners; // room for the largest polygon
    Extent *batches; // each takes in the first point of the next, where its last segment ends
};

static bool measure_batches(Raster *raster) {
    Scene *scene = raster->scene;
    for (size_t first = 0; first < scene->points.count && scene_work(scene, 4);
         first += BATCH_POINTS) {
        Extent extent = {INT32_MAX, INT32_MIN};
        for (size_t at = first; at <= first + BATCH_POINTS && at < scene->points.count; at++) {
            int32_t y = scene->points.items[at].y;
            extent.top = y < extent.top ? y : extent.top;
            extent.bottom = y > extent.bottom ? y : extent.bottom;
        }
        raster->batches[first / BATCH_POINTS] = extent;
    }
    return !scene->failed;
}

static size_t most_corners(Scene *scene) {
    size_t most = 0;
    for (size_t index = 0; index < scene->shapes.count && scene_work(scene, 1); index++) {
        const Shape *shape = &scene->shapes.items[index];
        most =
            shape->kind == SHAPE_POLYGON && shape->point_count > most ? shape->point_count : most;
    }
    return most;
}

Raster *raster_create(Scene *scene) {
    Context *context = scene->context;
    Raster *raster = ARENA_NEW(context, Raster, 1);
    if (!raster) {
        return NULL;
    }
    int64_t height = BAND_PIXELS / scene->pixel_width + 1;
    height = height < scene->pixel_height ? height : scene->pixel_height;
    size_t size = (size_t)(height * scene->pixel_width);
    *raster = (Raster){.scene = scene, .band_height = (int)height};
    raster->stencil.width = (int)scene->pixel_width;
    raster->stencil.coverage = ARENA_NEW(context, uint8_t, size);
    raster->stencil.touched = ARENA_NEW(context, Span, (size_t)height);
    raster->pixels = ARENA_NEW(context, Pixel, size);
    raster->batches = ARENA_NEW(context, Extent, scene->points.count / BATCH_POINTS + 1);
    raster->corners = ARENA_NEW(context, PointF, most_corners(scene) + 1);
    bool is_whole = raster->corners && raster->stencil.coverage && raster->stencil.touched &&
                    raster->pixels && raster->batches;
    return is_whole && measure_batches(raster) ? raster : NULL;
}

static PointF to_pixels(const Scene *scene, Point point) {
    double margin = (double)scene->pixel_margin;
    return (PointF){margin + point.x * scene->scale, margin + point.y * scene->scale};
}

static Pixel pixel_of(Color color, uint8_t alpha) {
    return (Pixel){{color_channel(color, 0), color_channel(color, 1), color_channel(color, 2)},
                   alpha};
}

// Porter and Duff's "over".
static Pixel blend(Pixel ink, unsigned share, Pixel backdrop) {
    unsigned kept = (backdrop.alpha * (255 - share) + 127) / 255, alpha = share + kept;
    Pixel mixed = {.alpha = (uint8_t)alpha};
    for (int channel = 0; channel < 3; channel++) {
        unsigned sum = ink.channels[channel] * share + backdrop.channels[channel] * kept;
        mixed.channels[channel] = (uint8_t)((sum + alpha / 2) / alpha);
    }
    return mixed;
}

// Paints through the stencil, and leaves it clean.
static void paint(Raster *raster, Color color) {
    Stencil *stencil = &raster->stencil;
    Pixel ink = pixel_of(color, 255);
    for (int row = stencil->touched_rows.first; row < stencil->touched_rows.end; row++) {
        int line = row - stencil->rows.first;
        Span columns = stencil->touched[line];
        uint8_t *coverage = stencil->coverage + (size_t)line * (size_t)stencil->width;
        Pixel *pixels = raster->pixels + (size_t)line * (size_t)stencil->width;
        for (int column = columns.first; column < columns.end; column++) {
            if (coverage[column]) {
                pixels[column] =
                    coverage[column] == 255 ? ink : blend(ink, coverage[column], pixels[column]);
                coverage[column] = 0;
            }
        }
        stencil->touched[line] = (Span){0};
        stencil->pixels_visited += (uint64_t)(columns.end - columns.first);
    }
    stencil->touched_rows = (Span){0};
}

// Bars lie on whole pixels, and all have the same width, so that walls stay sharp and even.
static Span snap(double from, double to, int width) {
    double nudge = 0.5 + 1e-6 - width / 2.0;
    return (Span){(int)(from + nudge), (int)(to + nudge) + width};
}

static void stencil_segment(Raster *raster, const Shape *shape, const Point *ends) {
    const Scene *scene = raster->scene;
    PointF from = to_pixels(scene, ends[0]), to = to_pixels(scene, ends[1]);
    double width = shape->size * scene->scale;
    if (shape->kind == SHAPE_BARS && (ends[0].x == ends[1].x || ends[0].y == ends[1].y)) {
        int pixels = width < 1 ? 1 : (int)(width + 0.5);
        stencil_rectangle(&raster->stencil, snap(from.x, to.x, pixels), snap(from.y, to.y, pixels));
    } else {
        stencil_stroke(&raster->stencil, from, to, width < 1 ? 1 : width);
    }
}

// Whether something that reaches `reach` units beyond an extent may touch the band.
static bool meets_band(const Raster *raster, Extent extent, int reach) {
    Span rows = raster->stencil.rows;
    return to_pixels(raster->scene, (Point){0, extent.top - reach}).y - 1 < rows.end &&
           to_pixels(raster->scene, (Point){0, extent.bottom + reach}).y + 1 > rows.first;
}

// One wide stroke may cover a whole band, so the work is counted in pixels.
static bool count_work(Raster *raster) {
    uint64_t pixels = raster->stencil.pixels_visited;
    raster->stencil.pixels_visited = 0;
    return scene_work(raster->scene, 1 + pixels / 8);
}

static void stencil_arc(Raster *raster, const Shape *shape, Arc arc) {
    double scale = raster->scene->scale, radius = arc.radius * scale;
    PointF center = to_pixels(raster->scene, arc.center), from = center;
    int pieces = 1 + (int)(fabs(arc.sweep) * sqrt(radius));
    for (int piece = 0; piece <= pieces; piece++) {
        double angle = arc.start + arc.sweep * piece / pieces;
        PointF to = {center.x + radius * cos(angle), center.y + radius * sin(angle)};
        stencil_stroke(&raster->stencil, piece ? from : to, to, fmax(1, shape->size * scale));
        from = to;
    }
}

static void stencil_segments(Raster *raster, const Shape *shape) {
    Scene *scene = raster->scene;
    size_t stride = shape->kind == SHAPE_BARS ? 2 : 1;
    size_t end = shape->first_point + shape->point_count;
    for (size_t at = shape->first_point; at + 1 < end && count_work(raster);) {
        PathVerb next = scene->verbs.items[at + 1];
        if (next == VERB_MOVE) {
            at++;
        } else if (next != VERB_LINE) {
            stencil_arc(raster, shape, scene_arc_at(scene, at + 1));
            at += 2;
        } else if (meets_band(raster, raster->batches[at / BATCH_POINTS], shape->size)) {
            stencil_segment(raster, shape, scene->points.items + at);
            at += stride;
        } else {
            at += stride;
        }
    }
}

// The box, grown on every side by some units.
static void paint_box(Raster *raster, const Shape *shape, double growth, Color color) {
    const Scene *scene = raster->scene;
    const Point *corners = scene->points.items + shape->first_point;
    PointF near = to_pixels(scene, corners[0]), far = to_pixels(scene, corners[1]);
    double grown = growth * scene->scale;
    stencil_box(&raster->stencil, (PointF){near.x - grown, near.y - grown},
                (PointF){far.x + grown, far.y + grown},
                fmax(0, shape->size * scene->scale + grown));
    paint(raster, color);
}

static void paint_shape(Raster *raster, const Shape *shape) {
    const Scene *scene = raster->scene;
    const Point *points = scene->points.items + shape->first_point;
    if (shape->kind == SHAPE_BOX) {
        double half = shape->paint.outline_width / 2.0;
        if (half > 0) {
            paint_box(raster, shape, half, shape->paint.outline);
        }
        paint_box(raster, shape, -half, shape->paint.fill);
        return;
    }
    if (shape->kind == SHAPE_POLYGON) {
        PointF *corners = raster->corners;
        for (size_t index = 0; index < shape->point_count; index++) {
            corners[index] = to_pixels(scene, points[index]);
        }
        stencil_polygon(&raster->stencil, corners, shape->point_count);
    } else if (shape->kind != SHAPE_TEXT) {
        stencil_segments(raster, shape);
    } else if (meets_band(raster, (Extent){points->y, points->y}, shape->size / 2)) {
        font_stencil(&raster->stencil, scene_text_of(scene, shape).data, to_pixels(scene, *points),
                     shape->size * scene->scale);
    }
    paint(raster, shape->paint.fill);
}

static bool paint_band(Raster *raster, int first_row) {
    Scene *scene = raster->scene;
    const Palette *palette = &scene->style.palette;
    raster->stencil.rows = (Span){first_row, first_row + raster->band_height};
    Pixel background = pixel_of(palette->background, palette->is_transparent ? 0 : 255);
    Pixel *pixels = raster->pixels;
    size_t size = (size_t)raster->band_height * (size_t)raster->stencil.width;
    for (size_t index = 0; index < size; index++) {
        pixels[index] = background;
    }
    for (size_t index = 0; index < scene->shapes.count && count_work(raster); index++) {
        paint_shape(raster, &scene->shapes.items[index]);
    }
    return !scene->failed;
}

const Pixel *raster_row(Raster *raster, int row) {
    const Stencil *stencil = &raster->stencil;
    // The row's cost to whoever encodes it is counted here too.
    if (!scene_work(raster->scene, (uint64_t)stencil->width / 2) ||
        (row >= stencil->rows.end && !paint_band(raster, row))) {
        return NULL;
    }
    return raster->pixels + (size_t)(row - stencil->rows.first) * (size_t)stencil->width;
}
