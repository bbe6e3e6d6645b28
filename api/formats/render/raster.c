#include "api/formats/render/raster.h"

#include "api/formats/render/glyphs.h"
#include "api/formats/render/painter.h"

#include <math.h>

enum { BAND_PIXELS = 1 << 18 };

// Cairo's images have at most 32,767 columns, so a wider band is painted as several tiles.
enum { TILE_WIDTH = 16384 };

// Neighbours in a shape lie close together, so a band can skip most parts of a long one.
enum { PART_POINTS = 64 };

// From `left` and `top` to just before `right` and `bottom`, in pixels of the page.
typedef struct {
    int left, top, right, bottom;
} Rectangle;

typedef struct {
    Part part;
    Rectangle bounds;
} BoundedPart;

struct Raster {
    Scene *scene;
    int width, height, band_height;
    int band_top, band_bottom;
    uint32_t *band; // as cairo has it: 0xAARRGGBB, premultiplied
    uint8_t *row;
    ARRAY(BoundedPart) parts;
};

static int lesser(int one, int other) {
    return one < other ? one : other;
}

static int greater(int one, int other) {
    return one > other ? one : other;
}

static Rectangle intersection(Rectangle one, Rectangle other) {
    return (Rectangle){greater(one.left, other.left), greater(one.top, other.top),
                       lesser(one.right, other.right), lesser(one.bottom, other.bottom)};
}

static bool is_empty(Rectangle rectangle) {
    return rectangle.right <= rectangle.left || rectangle.bottom <= rectangle.top;
}

static Painter page_painter(const Scene *scene) {
    return (Painter){.scene = scene,
                     .origin = {-scene->page.left, -scene->page.top},
                     .scale = scene->scale,
                     .least_width = 1,
                     .is_raster = true};
}

// It may be larger than it need be.
static Rectangle bounds_of(const Scene *scene, Part part) {
    Point least = {INT32_MAX, INT32_MAX}, most = {INT32_MIN, INT32_MIN};
    int bulge = 0;
    for (size_t at = part.first; at < part.end; at++) {
        PathVerb verb = scene->verbs.items[at];
        Point point = scene->points.items[at];
        if (verb == VERB_CLOCKWISE || verb == VERB_COUNTERCLOCKWISE) {
            // An arc strays from its chord by at most its sagitta.
            Arc arc = scene_arc_at(scene, at);
            bulge = greater(bulge, (int)(arc.radius * (1 - cos(arc.sweep / 2))) + 2);
        } else {
            least = (Point){lesser(least.x, point.x), lesser(least.y, point.y)};
            most = (Point){greater(most.x, point.x), greater(most.y, point.y)};
        }
    }
    const Shape *shape = part.shape;
    int reach =
        bulge + (shape->kind == SHAPE_BOX ? shape->paint.outline_width : (int)ceil(shape->size));
    int sideways =
        shape->kind == SHAPE_TEXT ? reach * (int)scene_text_of(scene, shape).size : reach;
    Painter painter = page_painter(scene);
    PointF near = painter_place(&painter, point_add(least, -sideways, -reach));
    PointF far = painter_place(&painter, point_add(most, sideways, reach));
    return (Rectangle){(int)near.x - 2, (int)near.y - 2, (int)far.x + 2, (int)far.y + 2};
}

Raster *raster_create(Scene *scene) {
    Context *context = scene->context;
    Raster *raster = ARENA_NEW(context, Raster, 1);
    if (!raster || !font_load(context)) {
        return NULL;
    }
    int width = (int)scene->page.width, height = (int)scene->page.height;
    *raster = (Raster){.scene = scene, .width = width, .height = height};
    raster->band_height = lesser(lesser(BAND_PIXELS / width + 1, TILE_WIDTH), height);
    raster->band = ARENA_NEW(context, uint32_t, (size_t)raster->band_height * (size_t)width);
    raster->row = ARENA_NEW(context, uint8_t, 4 * (size_t)width);
    for (Part part = {0}; part_next(scene, PART_POINTS, &part);) {
        BoundedPart bounded = {part, bounds_of(scene, part)};
        if (!scene_work(scene, part.end - part.first) ||
            !ARRAY_PUSH(context, &raster->parts, bounded)) {
            return NULL;
        }
    }
    return raster->band && raster->row ? raster : NULL;
}

static uint32_t *band_row(const Raster *raster, int row) {
    return raster->band + (size_t)(row - raster->band_top) * (size_t)raster->width;
}

// Level and upright bars lie on whole pixels, and all have the same width, so that walls stay sharp
// and even. That leaves nothing for cairo to blend.
static void fill_bars(Raster *raster, Part part, Rectangle tile) {
    Scene *scene = raster->scene;
    Painter painter = page_painter(scene);
    int width = greater(1, (int)(part.shape->size * scene->scale + 0.5));
    double nudge = 0.5 + 1e-6 - width / 2.0;
    uint32_t pixel = 0xff000000 | part.shape->paint.fill;
    for (size_t at = part.first; at + 1 < part.end; at += 2) {
        const Point *ends = scene->points.items + at;
        PointF from = painter_place(&painter, ends[0]), to = painter_place(&painter, ends[1]);
        Rectangle bar = intersection(tile, (Rectangle){(int)(from.x + nudge), (int)(from.y + nudge),
                                                       (int)(to.x + nudge) + width,
                                                       (int)(to.y + nudge) + width});
        if (ends[0].x != ends[1].x && ends[0].y != ends[1].y) {
            continue;
        }
        for (int row = bar.top; row < bar.bottom; row++) {
            uint32_t *pixels = band_row(raster, row);
            for (int column = bar.left; column < bar.right; column++) {
                pixels[column] = pixel;
            }
        }
    }
}

static void paint_parts(Raster *raster, const Painter *painter, Rectangle tile) {
    cairo_surface_t *surface = cairo_get_target(painter->cairo);
    for (size_t index = 0; index < raster->parts.count && scene_work(raster->scene, 1); index++) {
        Rectangle shown = intersection(raster->parts.items[index].bounds, tile);
        if (is_empty(shown)) {
            continue;
        }
        Part part = raster->parts.items[index].part;
        if (part.shape->kind == SHAPE_BARS) {
            cairo_surface_flush(surface);
            fill_bars(raster, part, tile);
            cairo_surface_mark_dirty(surface);
        }
        painter_paint(painter, part);
        int pixels = (shown.right - shown.left) * (shown.bottom - shown.top);
        scene_work(raster->scene, 100 + 10 * (part.end - part.first) + (uint64_t)pixels / 32);
    }
}

static bool paint_tile(Raster *raster, Rectangle tile) {
    Scene *scene = raster->scene;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)(raster->band + tile.left), CAIRO_FORMAT_ARGB32, tile.right - tile.left,
        tile.bottom - tile.top, raster->width * (int)sizeof(uint32_t));
    cairo_surface_mark_dirty(surface);
    Painter painter = page_painter(scene);
    painter.origin = (PointF){painter.origin.x - tile.left, painter.origin.y - tile.top};
    painter.cairo = cairo_create(surface);
    font_select(painter.cairo);
    painter_paint_page(&painter);
    if (!cairo_status(painter.cairo)) {
        paint_parts(raster, &painter, tile);
    }
    bool is_painted = painter_check(scene->context, cairo_status(painter.cairo));
    cairo_destroy(painter.cairo);
    cairo_surface_destroy(surface);
    return is_painted && !scene->failed;
}

static bool paint_band(Raster *raster, int top) {
    raster->band_top = top;
    raster->band_bottom = lesser(top + raster->band_height, raster->height);
    if (raster->scene->style.palette.is_transparent) {
        memset(raster->band, 0,
               (size_t)raster->band_height * (size_t)raster->width * sizeof(uint32_t));
    }
    for (int left = 0; left < raster->width; left += TILE_WIDTH) {
        int right = lesser(left + TILE_WIDTH, raster->width);
        if (!paint_tile(raster, (Rectangle){left, top, right, raster->band_bottom})) {
            return false;
        }
    }
    return true;
}

static void write_opaque(const uint32_t *pixels, int count, uint8_t *bytes) {
    for (int index = 0; index < count; index++) {
        uint32_t pixel = pixels[index];
        for (int channel = 0; channel < 3; channel++) {
            *bytes++ = (uint8_t)color_channel(pixel, channel);
        }
    }
}

static void write_with_alpha(const uint32_t *pixels, int count, uint8_t *bytes) {
    for (int index = 0; index < count; index++) {
        uint32_t pixel = pixels[index], alpha = pixel >> 24;
        for (int channel = 0; channel < 3; channel++) {
            unsigned value = color_channel(pixel, channel);
            *bytes++ = (uint8_t)(alpha % 255 ? (value * 255 + alpha / 2) / alpha : value);
        }
        *bytes++ = (uint8_t)alpha;
    }
}

const uint8_t *raster_row(Raster *raster, int row) {
    // The row's cost to whoever encodes it is counted here too.
    if (!scene_work(raster->scene, 1 + (uint64_t)raster->width / 2) ||
        (row >= raster->band_bottom && !paint_band(raster, row))) {
        return NULL;
    }
    bool has_alpha = raster->scene->style.palette.is_transparent;
    (has_alpha ? write_with_alpha : write_opaque)(band_row(raster, row), raster->width,
                                                  raster->row);
    return raster->row;
}
