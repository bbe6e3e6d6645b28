// The four sides of a maze that is a rectangle, seen from any angle.
#pragma once

#include "solver/picture/geometry.h"

// Top left, top right, bottom right and bottom left, upright to the nearest quarter turn.
typedef struct {
    Vector corners[4];
} Quad;

// Fits straight sides to the outer edge of the ink that lies inside the outline. `is_found` is
// false for a maze of another shape. `slack` is how far the edge may stray from a side.
bool sides_fit(Context *context, const Plane *shades, double slack, Quad *quad, bool *is_found);

// The perspective that takes the unit square to a quad (Heckbert's method), or its inverse.
typedef struct {
    double m[3][3];
} Homography;

Homography homography_onto(const Quad *quad);
Homography homography_inverse(const Homography *forward);

static inline Vector homography_apply(const Homography *map, Vector point) {
    const double(*m)[3] = map->m;
    double scale = 1 / (m[2][0] * point.x + m[2][1] * point.y + m[2][2]);
    return (Vector){(m[0][0] * point.x + m[0][1] * point.y + m[0][2]) * scale,
                    (m[1][0] * point.x + m[1][1] * point.y + m[1][2]) * scale};
}
