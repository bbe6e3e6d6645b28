// Paints the parts of a scene with cairo, for pixels and for PDF alike.
#pragma once

#include "solver/draw/scene.h"

#include <cairo.h>

typedef struct {
    cairo_t *cairo; // with the font selected
    const Scene *scene;
    PointF origin;      // where the scene's (0, 0) lies on the surface
    double scale;       // of the surface's units to one of the scene's
    double least_width; // of a stroke, on the surface
    bool is_raster;     // text is filled as outlines, and level and upright bars are left out
} Painter;

static inline PointF painter_place(const Painter *painter, Point point) {
    return (PointF){painter->origin.x + point.x * painter->scale,
                    painter->origin.y + point.y * painter->scale};
}

// Some of a shape's points, which can be painted without the rest. Cairo cannot be stopped within
// one stroke or fill, so long shapes go to it in such parts.
typedef struct {
    const Shape *shape;
    size_t first, end;
} Part;

// Moves on to the next part of the scene, of about `most_points`. Start from a zeroed one.
bool part_next(const Scene *scene, size_t most_points, Part *part);

void painter_paint(const Painter *painter, Part part);

// The background colour, the image and the title.
void painter_paint_page(const Painter *painter);

// `at` is on the surface, level with the middle of the capitals. `anchor` is the share of the line
// that lies to its left.
void painter_text(const Painter *painter, PointF at, double anchor, double size, Color color,
                  Text text);

// Whether cairo has succeeded. If not, the context has the cause.
bool painter_check(Context *context, cairo_status_t status);
