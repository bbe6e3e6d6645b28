#include "api/formats/render/painter.h"

#include "api/formats/render/glyphs.h"

#include <math.h>

// How far a curve may stray, in pixels and in points.
static const double RASTER_TOLERANCE = 0.05, VECTOR_TOLERANCE = 0.01;

// Whether a shape can be cut just before this point.
static bool can_cut_before(const Shape *shape, PathVerb verb) {
    return verb == VERB_MOVE || (shape->kind == SHAPE_LINE && verb != VERB_ARC_END);
}

bool part_next(const Scene *scene, size_t most_points, Part *part) {
    const uint8_t *verbs = scene->verbs.items;
    const Shape *shape = part->shape;
    size_t first = part->end;
    while (!shape || first == shape->first_point + shape->point_count) {
        if (first == scene->points.count) {
            return false;
        }
        shape = shape ? shape + 1 : scene->shapes.items;
    }
    size_t last = shape->first_point + shape->point_count;
    size_t end = last - first < most_points ? last : first + most_points;
    while (end < last && !can_cut_before(shape, verbs[end])) {
        end++;
    }
    // A line that was cut goes on from its last point. Round ends hide the cut.
    *part = (Part){shape, first - (verbs[first] != VERB_MOVE), end};
    return true;
}

static void set_color(cairo_t *cairo, Color color) {
    cairo_set_source_rgb(cairo, color_channel(color, 0) / 255.0, color_channel(color, 1) / 255.0,
                         color_channel(color, 2) / 255.0);
}

static void stroke(const Painter *painter, Color color, double units, cairo_line_cap_t cap) {
    cairo_t *cairo = painter->cairo;
    double width = fmax(units * painter->scale, painter->least_width);
    set_color(cairo, color);
    cairo_set_line_width(cairo, width);
    cairo_set_line_cap(cairo, cap);
    cairo_set_line_join(cairo, cap == CAIRO_LINE_CAP_ROUND ? CAIRO_LINE_JOIN_ROUND
                                                           : CAIRO_LINE_JOIN_MITER);
    // For a PDF, cairo outlines a stroke only to find its bounds, so a square pen will do.
    cairo_set_tolerance(cairo, painter->is_raster ? RASTER_TOLERANCE : width);
    cairo_stroke(cairo);
}

// Square ends come from the pen, so that a PDF repeats few numbers, and compresses well.
static void paint_bars(const Painter *painter, Part part, bool are_slanted) {
    // A stroke of no length would have no direction, and so no ends. This is cairo's finest step.
    const double least_length = 1.0 / 256;
    const Point *ends = painter->scene->points.items + part.first;
    for (size_t left = (part.end - part.first) / 2; left; left--, ends += 2) {
        if (are_slanted == (ends[0].x != ends[1].x && ends[0].y != ends[1].y)) {
            PointF from = painter_place(painter, ends[0]), to = painter_place(painter, ends[1]);
            bool is_dot = ends[0].x == ends[1].x && ends[0].y == ends[1].y;
            cairo_move_to(painter->cairo, from.x, from.y);
            cairo_line_to(painter->cairo, to.x + is_dot * least_length, to.y);
        }
    }
    if (cairo_has_current_point(painter->cairo)) {
        stroke(painter, part.shape->paint.fill, part.shape->size,
               are_slanted ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_SQUARE);
    }
}

static void trace_path(const Painter *painter, Part part) {
    const Scene *scene = painter->scene;
    for (size_t at = part.first; at < part.end; at++) {
        PathVerb verb = at == part.first ? VERB_MOVE : scene->verbs.items[at];
        PointF point = painter_place(painter, scene->points.items[at]);
        if (verb == VERB_MOVE) {
            cairo_move_to(painter->cairo, point.x, point.y);
        } else if (verb == VERB_LINE) {
            cairo_line_to(painter->cairo, point.x, point.y);
        } else if (verb != VERB_ARC_END) {
            Arc arc = scene_arc_at(scene, at);
            (arc.sweep > 0 ? cairo_arc : cairo_arc_negative)(painter->cairo, point.x, point.y,
                                                             arc.radius * painter->scale, arc.start,
                                                             arc.start + arc.sweep);
        }
    }
}

static void paint_box(const Painter *painter, const Shape *shape) {
    cairo_t *cairo = painter->cairo;
    const Point *corners = painter->scene->points.items + shape->first_point;
    int radius = (int)shape->size;
    PointF near = painter_place(painter, point_add(corners[0], radius, radius));
    PointF far = painter_place(painter, point_add(corners[1], -radius, -radius));
    for (int corner = 0; corner < 4; corner++) {
        cairo_arc(cairo, corner % 3 ? near.x : far.x, corner < 2 ? far.y : near.y,
                  shape->size * painter->scale, corner * M_PI_2, (corner + 1) * M_PI_2);
    }
    cairo_close_path(cairo);
    set_color(cairo, shape->paint.fill);
    cairo_fill_preserve(cairo);
    if (shape->paint.outline_width) {
        Painter exact = *painter;
        exact.least_width = painter->is_raster ? 0 : painter->least_width;
        stroke(&exact, shape->paint.outline, shape->paint.outline_width, CAIRO_LINE_CAP_BUTT);
    }
    cairo_new_path(cairo);
}

void painter_text(const Painter *painter, PointF at, double anchor, double size, Color color,
                  Text text) {
    cairo_t *cairo = painter->cairo;
    GlyphRun run;
    font_shape(text, &run);
    for (int index = 0; index < run.count; index++) {
        run.glyphs[index].x = at.x + (run.glyphs[index].x - anchor * run.width) * size;
        run.glyphs[index].y = at.y + TEXT_BASELINE * size;
    }
    set_color(cairo, color);
    cairo_set_font_size(cairo, size);
    if (painter->is_raster) {
        // Cairo would keep each glyph's pixels, however large, long after the request.
        cairo_set_tolerance(cairo, RASTER_TOLERANCE);
        cairo_glyph_path(cairo, run.glyphs, run.count);
        cairo_fill(cairo);
    } else {
        cairo_show_text_glyphs(cairo, text.data, run.bytes, run.glyphs, run.count, run.clusters,
                               run.count, 0);
    }
}

void painter_paint(const Painter *painter, Part part) {
    const Shape *shape = part.shape;
    cairo_set_tolerance(painter->cairo, painter->is_raster ? RASTER_TOLERANCE : VECTOR_TOLERANCE);
    switch (shape->kind) {
    case SHAPE_BARS:
        if (!painter->is_raster) {
            paint_bars(painter, part, false);
        }
        paint_bars(painter, part, true);
        break;
    case SHAPE_LINE:
        trace_path(painter, part);
        stroke(painter, shape->paint.fill, shape->size, CAIRO_LINE_CAP_ROUND);
        break;
    case SHAPE_POLYGON:
        trace_path(painter, part);
        set_color(painter->cairo, shape->paint.fill);
        cairo_fill(painter->cairo);
        break;
    case SHAPE_BOX:
        paint_box(painter, shape);
        break;
    case SHAPE_TEXT:
        painter_text(painter, painter_place(painter, painter->scene->points.items[part.first]), 0.5,
                     shape->size * painter->scale, shape->paint.fill,
                     scene_text_of(painter->scene, shape));
        break;
    }
}

static void paint_image(const Painter *painter) {
    cairo_t *cairo = painter->cairo;
    const Scene *scene = painter->scene;
    const SceneImage *image = &scene->image;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)image->pixels, CAIRO_FORMAT_RGB24, image->width, image->height,
        image->width * (int)sizeof(Color));
    cairo_save(cairo);
    cairo_translate(cairo, painter->origin.x, painter->origin.y);
    cairo_scale(cairo, (double)scene->canvas.width * painter->scale / image->width,
                (double)scene->canvas.height * painter->scale / image->height);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR);
    cairo_rectangle(cairo, 0, 0, image->width, image->height);
    cairo_fill(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(surface);
}

void painter_paint_page(const Painter *painter) {
    const Scene *scene = painter->scene;
    const Palette *palette = &scene->style.palette;
    if (!palette->is_transparent) {
        set_color(painter->cairo, palette->background);
        cairo_paint(painter->cairo);
    }
    if (scene->image.pixels) {
        paint_image(painter);
    }
    const Page *page = &scene->page;
    if (page->title_size) {
        double zoom = painter->scale / scene->scale;
        PointF center = {painter->origin.x + (page->left + page->width / 2) * zoom,
                         painter->origin.y + page->title_y * zoom};
        painter_text(painter, center, 0.5, page->title_size * zoom, palette->wall,
                     scene->style.title);
    }
}

bool painter_check(Context *context, cairo_status_t status) {
    switch (status) {
    case CAIRO_STATUS_SUCCESS:
        return true;
    case CAIRO_STATUS_NO_MEMORY:
        context_stop(context, STOP_MEMORY);
        return false;
    case CAIRO_STATUS_WRITE_ERROR: // the buffer has left the cause
        return false;
    case CAIRO_STATUS_INVALID_SIZE:
        return CONTEXT_FAIL(context, ERROR_TOO_LARGE,
                            "A picture to draw on may have at most 32767 pixels on a side.");
    default:
        return CONTEXT_FAIL(context, ERROR_INTERNAL, "The picture could not be painted: %s.",
                            cairo_status_to_string(status));
    }
}
