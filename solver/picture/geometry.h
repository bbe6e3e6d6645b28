// Points and straight lines in a picture's plane. Pixel [x, y] covers the points from x to x + 1.
#pragma once

#include "solver/picture/raster/plane.h"

typedef struct {
    double x, y;
} Vector;

typedef struct {
    Vector point, way; // `way` has length 1
} Line;

static inline Vector pixel_middle(Pixel pixel) {
    return (Vector){pixel.x + 0.5, pixel.y + 0.5};
}

static inline Vector vector_minus(Vector one, Vector other) {
    return (Vector){one.x - other.x, one.y - other.y};
}

static inline double vector_cross(Vector one, Vector other) {
    return one.x * other.y - one.y * other.x;
}

static inline double vector_distance(Vector one, Vector other) {
    return hypot(one.x - other.x, one.y - other.y);
}

static inline Line line_through(Vector from, Vector to) {
    double length = fmax(vector_distance(from, to), 1e-9);
    return (Line){from, {(to.x - from.x) / length, (to.y - from.y) / length}};
}

static inline Vector line_at(Line line, double length) {
    return (Vector){line.point.x + length * line.way.x, line.point.y + length * line.way.y};
}

static inline double line_distance(Line line, Vector point) {
    return fabs(vector_cross(line.way, vector_minus(point, line.point)));
}

// False where the sine of their angle is under `least_sine`.
static inline bool lines_meet(Line one, Line other, double least_sine, Vector *meeting) {
    double sine = vector_cross(one.way, other.way);
    if (fabs(sine) < least_sine) {
        return false;
    }
    *meeting = line_at(one, vector_cross(vector_minus(other.point, one.point), other.way) / sine);
    return true;
}

// Total least squares. Start from a zeroed one, and add a point at least.
typedef struct {
    double count, x, y, xx, xy, yy;
} LineFit;

static inline void line_fit_add(LineFit *fit, Vector point) {
    *fit = (LineFit){fit->count + 1,
                     fit->x + point.x,
                     fit->y + point.y,
                     fit->xx + point.x * point.x,
                     fit->xy + point.x * point.y,
                     fit->yy + point.y * point.y};
}

static inline Line line_fit_result(const LineFit *fit) {
    Vector mean = {fit->x / fit->count, fit->y / fit->count};
    double angle = atan2(2 * (fit->xy - fit->x * mean.y),
                         fit->xx - fit->x * mean.x - fit->yy + fit->y * mean.y) /
                   2;
    return (Line){mean, {cos(angle), sin(angle)}};
}
