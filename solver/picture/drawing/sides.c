// A rough quad comes from the extreme points of the maze. Rays across each of its sides then find
// the outer edge, and a line is fitted to most of what they hit, so that an opening, a missing
// corner or an arrow does no harm.
#include "solver/picture/drawing/sides.h"

#include "solver/picture/drawing/shades.h"

enum { DIRECTIONS = 32, RAYS = 64 };

// Clockwise: the point inside the outline that lies farthest in each direction.
static bool find_extremes(Context *context, const Plane *shades, Vector extremes[DIRECTIONS]) {
    Vector ways[DIRECTIONS];
    double best[DIRECTIONS];
    for (int index = 0; index < DIRECTIONS; index++) {
        double angle = 2 * M_PI * (index + 0.5) / DIRECTIONS;
        ways[index] = (Vector){cos(angle), sin(angle)};
        best[index] = -INFINITY;
        extremes[index] = (Vector){0};
    }
    for (int y = 0; y < shades->height; y++) {
        const uint8_t *row = plane_at(shades, 0, y);
        int left = 0, right = shades->width - 1;
        while (left <= right && row[left] >= SHADE_OUTSIDE) {
            left++;
        }
        while (left <= right && row[right] >= SHADE_OUTSIDE) {
            right--;
        }
        for (int index = 0; left <= right && index < DIRECTIONS; index++) {
            Vector point = pixel_middle((Pixel){ways[index].x < 0 ? left : right, y});
            double reach = point.x * ways[index].x + point.y * ways[index].y;
            if (reach > best[index]) {
                best[index] = reach;
                extremes[index] = point;
            }
        }
        if (!pixel_work(context, (size_t)shades->width)) {
            return false;
        }
    }
    return true;
}

// The point between two others that makes the largest triangle with them, and twice its area.
static double widest_between(const Vector *points, int from, int to, int *widest) {
    double best = 0;
    *widest = from;
    for (int at = (from + 1) % DIRECTIONS; at != to; at = (at + 1) % DIRECTIONS) {
        double area = vector_cross(vector_minus(points[at], points[from]),
                                   vector_minus(points[to], points[from]));
        if (area > best) {
            best = area;
            *widest = at;
        }
    }
    return best;
}

static Quad largest_quad(const Vector *points) {
    Quad quad = {0};
    double best = 0;
    for (int first = 0; first < DIRECTIONS; first++) {
        for (int third = first + 1; third < DIRECTIONS; third++) {
            int second = 0, fourth = 0;
            double area = widest_between(points, first, third, &second) +
                          widest_between(points, third, first, &fourth);
            if (area > best) {
                best = area;
                quad = (Quad){{points[first], points[second], points[third], points[fourth]}};
            }
        }
    }
    return quad;
}

// Where a ray first meets ink that is inside the outline, or is joined to what is.
static bool find_edge(const Plane *shades, Line ray, double length, Vector *edge) {
    bool is_in_ink = false;
    for (int step = 0; step < 2 * length; step++) {
        Vector point = line_at(ray, step / 2.0);
        int x = (int)floor(point.x), y = (int)floor(point.y);
        int shade = plane_contains(shades, x, y) ? *plane_at(shades, x, y) : SHADE_OUTSIDE;
        bool is_ink = shade % SHADE_OUTSIDE >= SHADE_INK;
        *edge = is_ink && !is_in_ink ? line_at(ray, step / 2.0 - 0.25) : *edge;
        if (shade < SHADE_OUTSIDE && (is_ink || is_in_ink)) {
            return true;
        }
        is_in_ink = is_ink;
    }
    return false;
}

static Line refine(Line line, const Vector *points, int count, double slack) {
    LineFit fit = {0};
    for (const Vector *point = points; point < points + count; point++) {
        if (line_distance(line, *point) <= slack) {
            line_fit_add(&fit, *point);
        }
    }
    return line_fit_result(&fit);
}

// Of the lines through two hits, takes that with the most hits close by.
static bool fit_side(const Plane *shades, Vector from, Vector to, double reach, double slack,
                     Line *side) {
    Line rough = line_through(from, to);
    Vector hits[RAYS], inward = {-rough.way.y, rough.way.x};
    int count = 0;
    for (int index = 0; index < RAYS; index++) {
        Line ray = {line_at(rough, vector_distance(from, to) * (index + 0.5) / RAYS), inward};
        ray.point = line_at(ray, -reach);
        count += find_edge(shades, ray, 2 * reach, &hits[count]);
    }
    double best = 0;
    int near = 0;
    for (int first = 0; first < count; first++) {
        for (int second = first + RAYS / 4; second < count; second += 3) {
            Line line = line_through(hits[first], hits[second]);
            double score = 0;
            int within = 0;
            for (int index = 0; index < count; index++) {
                double away = line_distance(line, hits[index]);
                score += fmax(slack - away, 0);
                within += away <= slack;
            }
            if (score > best) {
                best = score, near = within, *side = line;
            }
        }
    }
    if (near < 0.6 * RAYS) {
        return false;
    }
    *side = refine(*side, hits, count, slack);
    return true;
}

bool sides_fit(Context *context, const Plane *shades, double slack, Quad *quad, bool *is_found) {
    Vector extremes[DIRECTIONS];
    *is_found = false;
    if (!find_extremes(context, shades, extremes)) {
        return false;
    }
    Quad rough = largest_quad(extremes);
    double reach = 6 * slack + vector_distance(rough.corners[0], rough.corners[2]) / 16;
    Line sides[4];
    int top = 0;
    double flattest = -1;
    for (int index = 0; index < 4; index++) {
        Vector from = rough.corners[index], to = rough.corners[(index + 1) % 4];
        if (!fit_side(shades, from, to, reach, slack, &sides[index])) {
            return true;
        }
        if (line_through(from, to).way.x > flattest) {
            flattest = line_through(from, to).way.x;
            top = index;
        }
    }
    for (int index = 0; index < 4; index++) {
        Line side = sides[(top + index) % 4], before = sides[(top + index + 3) % 4];
        Vector *corner = &quad->corners[index];
        if (!lines_meet(side, before, 0.5, corner) ||
            vector_distance(*corner, rough.corners[(top + index) % 4]) > 2 * reach) {
            return true;
        }
    }
    *is_found = true;
    return context_work(context, (uint64_t)(RAYS * reach));
}

Homography homography_onto(const Quad *quad) {
    const Vector *p = quad->corners;
    Vector right = vector_minus(p[1], p[2]), down = vector_minus(p[3], p[2]);
    Vector skew = vector_minus(vector_minus(p[0], p[1]), down);
    double g = vector_cross(skew, down) / vector_cross(right, down),
           h = vector_cross(right, skew) / vector_cross(right, down);
    return (Homography){{{p[1].x - p[0].x + g * p[1].x, p[3].x - p[0].x + h * p[3].x, p[0].x},
                         {p[1].y - p[0].y + g * p[1].y, p[3].y - p[0].y + h * p[3].y, p[0].y},
                         {g, h, 1}}};
}

// The adjugate, since a common factor makes no difference.
Homography homography_inverse(const Homography *forward) {
    const double(*m)[3] = forward->m;
    Homography inverse;
    for (int row = 0; row < 3; row++) {
        for (int col = 0; col < 3; col++) {
            int r1 = (row + 1) % 3, r2 = (row + 2) % 3, c1 = (col + 1) % 3, c2 = (col + 2) % 3;
            inverse.m[col][row] = m[r1][c1] * m[r2][c2] - m[r1][c2] * m[r2][c1];
        }
    }
    return inverse;
}
