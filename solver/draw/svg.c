#include "solver/draw/svg.h"

#include <math.h>

// XML parsers refuse an attribute of many megabytes.
enum { MOST_BARS_A_PATH = 50000 };

static void write_color(Buffer *out, const char *name, Color color) {
    buffer_format(out, " %s=\"#%06x\"", name, color);
}

static void write_stroke(Buffer *out, Color color, double width) {
    write_color(out, "stroke", color);
    buffer_format(out, " stroke-width=\"%g\"", width);
}

static void write_escaped(Buffer *out, Text text) {
    for (size_t at = 0; at < text.size; at++) {
        char byte = text.data[at];
        const char *entity = byte == '&' ? "&amp;" : byte == '<' ? "&lt;" : "&gt;";
        if (byte == '&' || byte == '<' || byte == '>') {
            buffer_string(out, entity);
        } else {
            buffer_char(out, byte);
        }
    }
}

// Centres the capitals on `y` through the baseline, since drawing programs ignore the attribute
// that would do it.
static void write_text(Buffer *out, double x, double y, double size, Color color, Text text) {
    buffer_format(out, "<text x=\"%.0f\" y=\"%.0f\" font-size=\"%.0f\"", x,
                  y + size * TEXT_BASELINE, size);
    write_color(out, "fill", color);
    buffer_char(out, '>');
    write_escaped(out, text);
    buffer_string(out, "</text>\n");
}

static void write_command(Buffer *out, char command, Point from, Point to) {
    buffer_char(out, command);
    if (command != 'v') {
        buffer_int(out, to.x - from.x);
    }
    if (command != 'v' && command != 'h' && to.y >= from.y) {
        buffer_char(out, ' ');
    }
    if (command != 'h') {
        buffer_int(out, to.y - from.y);
    }
}

static void write_segment(Buffer *out, Point from, Point to) {
    write_command(out, to.y == from.y ? 'h' : to.x == from.x ? 'v' : 'l', from, to);
}

// The square ends are part of the geometry, as not every program caps a stroke of no length.
// Only where they would fall between whole units are they left to the viewer.
static void write_bars(Scene *scene, const Shape *shape, const Point *ends, size_t count,
                       Buffer *out) {
    buffer_string(out, "<path fill=\"none\"");
    write_stroke(out, shape->paint.fill, shape->size);
    int cap = fmod(shape->size, 2) ? 0 : (int)shape->size / 2;
    buffer_string(out, cap ? " d=\"" : " stroke-linecap=\"square\" d=\"");
    Point pen = {0, 0};
    for (size_t bar = 0; bar < count && scene_work(scene, 1); bar++, ends += 2) {
        int cap_x = ends[0].y == ends[1].y ? cap : 0;
        int cap_y = ends[0].x == ends[1].x ? cap - cap_x : 0;
        Point from = point_add(ends[0], -cap_x, -cap_y);
        write_command(out, 'm', pen, from);
        pen = point_add(ends[1], cap_x, cap_y);
        write_segment(out, from, pen);
    }
    buffer_string(out, "\"/>\n");
}

// An arc is given by its ends, which fix its centre badly near a half turn. So it goes in pieces.
static void write_arc(Buffer *out, Arc arc, Point end) {
    int pieces = 1 + (int)(fabs(arc.sweep) / (M_PI * 2 / 3));
    for (int piece = 1; piece <= pieces; piece++) {
        double angle = arc.start + arc.sweep * piece / pieces;
        buffer_format(out, "A%.7g %.7g 0 0 %d ", arc.radius, arc.radius, arc.sweep > 0);
        if (piece < pieces) {
            buffer_format(out, "%.1f %.1f", arc.center.x + arc.radius * cos(angle),
                          arc.center.y + arc.radius * sin(angle));
        }
    }
    buffer_format(out, "%d %d", end.x, end.y);
}

// Writes subpaths from the point at `first` as one element, and returns where it has left off.
static size_t write_subpaths(Scene *scene, const Shape *shape, size_t first, Buffer *out) {
    buffer_string(out, "<path");
    if (shape->kind == SHAPE_LINE) {
        buffer_string(out, " fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\"");
        write_stroke(out, shape->paint.fill, shape->size);
    } else {
        write_color(out, "fill", shape->paint.fill);
    }
    buffer_string(out, " d=\"");
    const Point *points = scene->points.items;
    write_command(out, 'M', (Point){0, 0}, points[first]);
    size_t at = first + 1;
    for (; at < shape->first_point + shape->point_count && scene_work(scene, 1); at++) {
        PathVerb verb = scene->verbs.items[at];
        if (verb == VERB_MOVE && at - first >= 2 * (size_t)MOST_BARS_A_PATH) {
            break;
        }
        if (verb == VERB_MOVE) {
            write_command(out, 'm', points[at - 1], points[at]);
        } else if (verb == VERB_LINE) {
            write_segment(out, points[at - 1], points[at]);
        } else if (verb != VERB_ARC_END) {
            write_arc(out, scene_arc_at(scene, at), points[at + 1]);
        }
    }
    buffer_string(out, shape->kind == SHAPE_LINE ? "\"/>\n" : "z\"/>\n");
    return at;
}

static void write_box(const Shape *shape, const Point *corners, Buffer *out) {
    int radius = (int)shape->size, x = corners[0].x, y = corners[0].y;
    int width = corners[1].x - x, height = corners[1].y - y;
    if (width == 2 * radius && height == width) {
        buffer_format(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"", x + radius, y + radius, radius);
    } else {
        buffer_format(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\"", x, y,
                      width, height, radius);
    }
    write_color(out, "fill", shape->paint.fill);
    if (shape->paint.outline_width) {
        write_stroke(out, shape->paint.outline, shape->paint.outline_width);
    }
    buffer_string(out, "/>\n");
}

static void write_shape(Scene *scene, const Shape *shape, Buffer *out) {
    const Point *points = scene->points.items + shape->first_point;
    switch (shape->kind) {
    case SHAPE_BARS:
        for (size_t bar = 0, bars = shape->point_count / 2; bar < bars; bar += MOST_BARS_A_PATH) {
            size_t count = bars - bar < MOST_BARS_A_PATH ? bars - bar : MOST_BARS_A_PATH;
            write_bars(scene, shape, points + 2 * bar, count, out);
        }
        break;
    case SHAPE_LINE:
    case SHAPE_POLYGON:
        for (size_t at = shape->first_point;
             at < shape->first_point + shape->point_count && !scene->failed;) {
            at = write_subpaths(scene, shape, at, out);
        }
        break;
    case SHAPE_BOX:
        write_box(shape, points, out);
        break;
    case SHAPE_TEXT:
        write_text(out, points->x, points->y, shape->size, shape->paint.fill,
                   scene_text_of(scene, shape));
        break;
    }
}

// Closes the group of one motion, and opens that of the next.
static void change_motion(Scene *scene, int from, int to, Buffer *out) {
    if (from != NO_MOTION) {
        buffer_string(out, "</g>\n");
    }
    if (to != NO_MOTION) {
        const Motion *motion = &scene->motions.items[to];
        buffer_string(out, scene->keyframes.items[motion->first_keyframe].is_hidden
                               ? "<g opacity=\"0\""
                               : "<g");
        if (motion->dash > 0) {
            buffer_format(out, " stroke-dasharray=\"%.0f %.0f\"", motion->dash, motion->gap);
        }
        buffer_string(out, ">\n");
        svg_write_motion(scene, motion, out);
    }
}

static void write_base64(Scene *scene, Text bytes, Buffer *out) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes.size && scene_work(scene, 1); at += 3) {
        uint8_t group[3] = {0};
        size_t count = bytes.size - at < 3 ? bytes.size - at : 3;
        memcpy(group, bytes.data + at, count);
        unsigned bits = (unsigned)(group[0] << 16 | group[1] << 8 | group[2]);
        for (size_t digit = 0; digit < 4; digit++) {
            buffer_char(out, digit <= count ? digits[bits >> (18 - 6 * digit) & 63] : '=');
        }
    }
}

static void write_image(Scene *scene, Buffer *out) {
    buffer_format(out,
                  "<image xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%.0f\" "
                  "height=\"%.0f\" preserveAspectRatio=\"none\" xlink:href=\"data:%s;base64,",
                  (double)scene->canvas.width, (double)scene->canvas.height,
                  scene->image.media_type);
    write_base64(scene, scene->image.file, out);
    buffer_string(out, "\"/>\n");
}

static void write_page(const Scene *scene, Buffer *out) {
    const Style *style = &scene->style;
    Page page = scene->page;
    double scale = scene->scale, left = page.left / scale, top = page.top / scale;
    double width = page.width / scale, height = page.height / scale;
    buffer_format(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
                  "viewBox=\"%.10g %.10g %.10g %.10g\" text-anchor=\"middle\" "
                  "font-family=\"Helvetica, Arial, sans-serif\">\n",
                  page.width, page.height, left, top, width, height);
    if (style->title.size) {
        buffer_string(out, "<title>");
        write_escaped(out, style->title);
        buffer_string(out, "</title>\n");
    }
    if (!style->palette.is_transparent) {
        buffer_format(out, "<rect x=\"%.10g\" y=\"%.10g\" width=\"%.10g\" height=\"%.10g\"", left,
                      top, width, height);
        write_color(out, "fill", style->palette.background);
        buffer_string(out, "/>\n");
    }
    if (page.title_size) {
        write_text(out, left + width / 2, page.title_y / scale, page.title_size / scale,
                   style->palette.wall, style->title);
    }
}

bool svg_write(Scene *scene, Buffer *out) {
    write_page(scene, out);
    if (scene->image.file.size) {
        write_image(scene, out);
    }
    int motion = NO_MOTION;
    for (size_t index = 0; index < scene->shapes.count && !out->failed; index++) {
        const Shape *shape = &scene->shapes.items[index];
        if (!scene_work(scene, 10)) {
            return false;
        }
        if (shape->motion != motion) {
            change_motion(scene, motion, shape->motion, out);
            motion = shape->motion;
        }
        write_shape(scene, shape, out);
    }
    change_motion(scene, motion, NO_MOTION, out);
    buffer_string(out, "</svg>\n");
    return !scene->failed && !out->failed;
}
