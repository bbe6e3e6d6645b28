#include "solver/draw/stencil.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

// fmin and fmax are calls, for the sake of NaN.
static double lesser(double one, double other) {
    return one < other ? one : other;
}

static double greater(double one, double other) {
    return one > other ? one : other;
}

static double clamp(double value, double least, double most) {
    return lesser(greater(value, least), most);
}

static Span overlap(Span one, Span other) {
    return (Span){one.first > other.first ? one.first : other.first,
                  one.end < other.end ? one.end : other.end};
}

static void widen(Span *span, Span more) {
    bool is_empty = span->end <= span->first;
    span->first = is_empty || more.first < span->first ? more.first : span->first;
    span->end = is_empty || more.end > span->end ? more.end : span->end;
}

// The pixels within `reach` of a stretch, and perhaps one more.
static Span span_around(double one, double other, double reach) {
    return (Span){(int)(lesser(one, other) - reach), (int)(greater(one, other) + reach) + 1};
}

// Clips the columns to the picture, and gives the coverage of their row.
static uint8_t *touch(Stencil *stencil, int row, Span *columns) {
    int line = row - stencil->rows.first;
    *columns = overlap(*columns, (Span){0, stencil->width});
    if (columns->first < columns->end) {
        stencil->pixels_visited += (uint64_t)(columns->end - columns->first);
        widen(&stencil->touched[line], *columns);
        widen(&stencil->touched_rows, (Span){row, row + 1});
    }
    return stencil->coverage + (size_t)line * (size_t)stencil->width;
}

// `depth` is how far the pixel's centre lies inside the shape.
static void cover(uint8_t *share, double depth) {
    uint8_t covered = (uint8_t)(clamp(depth + 0.5, 0, 1) * 255 + 0.5);
    *share = covered > *share ? covered : *share;
}

void stencil_rectangle(Stencil *stencil, Span columns, Span rows) {
    rows = overlap(rows, stencil->rows);
    for (int row = rows.first; row < rows.end; row++) {
        uint8_t *coverage = touch(stencil, row, &columns);
        if (columns.first < columns.end) {
            memset(coverage + columns.first, 255, (size_t)(columns.end - columns.first));
        }
    }
}

static double distance_to_segment(PointF point, PointF from, PointF to) {
    double run = to.x - from.x, rise = to.y - from.y, x = point.x - from.x, y = point.y - from.y;
    double squared = run * run + rise * rise;
    double along = squared > 0 ? clamp((x * run + y * rise) / squared, 0, 1) : 0;
    x -= along * run;
    y -= along * rise;
    return sqrt(x * x + y * y);
}

// Only the part of the segment within `reach` of a row can touch it, which keeps a long diagonal
// from costing its whole bounding box.
static Span columns_near(PointF from, PointF to, double y, double reach) {
    double run = to.x - from.x, rise = to.y - from.y;
    if (rise == 0) {
        return span_around(from.x, to.x, reach);
    }
    return span_around(from.x + run * clamp((y - reach - from.y) / rise, 0, 1),
                       from.x + run * clamp((y + reach - from.y) / rise, 0, 1), reach);
}

void stencil_stroke(Stencil *stencil, PointF from, PointF to, double width) {
    double reach = width / 2 + 0.5;
    Span rows = overlap(span_around(from.y, to.y, reach), stencil->rows);
    for (int row = rows.first; row < rows.end; row++) {
        Span columns = columns_near(from, to, row + 0.5, reach);
        uint8_t *coverage = touch(stencil, row, &columns);
        for (int column = columns.first; column < columns.end; column++) {
            PointF center = {column + 0.5, row + 0.5};
            cover(coverage + column, width / 2 - distance_to_segment(center, from, to));
        }
    }
}

// A rounded box is all that lies within `radius` of a smaller, square one.
void stencil_box(Stencil *stencil, PointF top_left, PointF bottom_right, double radius) {
    Span rows = overlap(span_around(top_left.y, bottom_right.y, 0.5), stencil->rows);
    Span columns = span_around(top_left.x, bottom_right.x, 0.5);
    for (int row = rows.first; row < rows.end; row++) {
        uint8_t *coverage = touch(stencil, row, &columns);
        double y = greater(top_left.y - (row + 0.5), row + 0.5 - bottom_right.y) + radius;
        for (int column = columns.first; column < columns.end; column++) {
            double x = greater(top_left.x - (column + 0.5), column + 0.5 - bottom_right.x) + radius;
            cover(coverage + column,
                  radius - (x > 0 && y > 0 ? sqrt(x * x + y * y) : greater(x, y)));
        }
    }
}

// A point is inside where a ray from it crosses an odd number of sides.
static double depth_in_polygon(PointF point, const PointF *corners, size_t count) {
    double nearest = INFINITY;
    bool is_inside = false;
    for (size_t index = 0; index < count; index++) {
        PointF from = corners[index ? index - 1 : count - 1], to = corners[index];
        nearest = lesser(nearest, distance_to_segment(point, from, to));
        is_inside ^= (from.y > point.y) != (to.y > point.y) &&
                     point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y);
    }
    return is_inside ? nearest : -nearest;
}

void stencil_polygon(Stencil *stencil, const PointF *corners, size_t count) {
    Span rows = {0}, columns = {0};
    for (size_t index = 0; index < count; index++) {
        widen(&rows, span_around(corners[index].y, corners[index].y, 0.5));
        widen(&columns, span_around(corners[index].x, corners[index].x, 0.5));
    }
    rows = overlap(rows, stencil->rows);
    for (int row = rows.first; row < rows.end; row++) {
        uint8_t *coverage = touch(stencil, row, &columns);
        for (int column = columns.first; column < columns.end;) {
            double depth = depth_in_polygon((PointF){column + 0.5, row + 0.5}, corners, count);
            // The pixels that follow are wholly in or out too, until the edge could be near.
            int end = column + (int)greater(1, fabs(depth) - 0.5);
            for (; column < end && column < columns.end; column++) {
                cover(coverage + column, depth);
            }
        }
    }
}
