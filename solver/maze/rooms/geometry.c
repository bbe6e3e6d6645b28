#include "solver/maze/rooms/geometry.h"

#include <inttypes.h>
#include <math.h>

const char *const TILING_NAMES[] = {"square", "hex", "triangle", "weave", "circle", NULL};

static const double SQRT3 = 1.7320508075688772;

enum { FIRST_RING_ROOMS = 6 };

bool geometry_of_rows(Context *context, Tiling tiling, int64_t width, int64_t height,
                      Geometry *geometry) {
    if (width > TILING_MOST_ROOMS || height > TILING_MOST_ROOMS ||
        width * height > TILING_MOST_ROOMS) {
        return CONTEXT_FAIL(context, ERROR_TOO_LARGE,
                            "The maze is %" PRId64 " rooms wide and %" PRId64
                            " high, but may have at most %d rooms.",
                            width, height, TILING_MOST_ROOMS);
    }
    *geometry = (Geometry){.tiling = tiling,
                           .width = (int)width,
                           .height = (int)height,
                           .count = (Cell)(width * height)};
    return true;
}

// A ring has twice the rooms of the last where they would be 1.5 times as wide as deep at its inner
// edge, with 355/113 for pi.
static Cell next_ring_size(int ring, Cell last_size) {
    if (ring == 1) {
        return FIRST_RING_ROOMS;
    }
    return 4 * 355 * (int64_t)ring >= 3 * 113 * (int64_t)last_size ? 2 * last_size : last_size;
}

bool geometry_of_rings(Context *context, int rings, Geometry *geometry) {
    ARRAY(Cell) starts = {0};
    Cell count = 0, size = 1;
    for (int ring = 0; ring <= rings; size = next_ring_size(++ring, size)) {
        if (count + size > TILING_MOST_ROOMS) {
            return CONTEXT_FAIL(context, ERROR_TOO_LARGE,
                                "The maze has %d rings, but may have at most %d, for %d rooms.",
                                rings, ring - 1, TILING_MOST_ROOMS);
        }
        if (!ARRAY_PUSH(context, &starts, count)) {
            return false;
        }
        count += size;
    }
    if (!ARRAY_PUSH(context, &starts, count)) {
        return false;
    }
    *geometry = (Geometry){
        .tiling = TILING_CIRCLE, .rings = rings, .ring_starts = starts.items, .count = count};
    return true;
}

unsigned geometry_sides(const Geometry *geometry, int row, int col) {
    if (geometry->tiling == TILING_TRIANGLE) {
        return PLANAR_DIRECTIONS &
               ~(1U << (triangle_points_up(row, col) ? ROOM_NORTH : ROOM_SOUTH));
    }
    return geometry->tiling == TILING_HEX ? DIRECTION_SET_COUNT - 1 : PLANAR_DIRECTIONS;
}

RingPlace geometry_ring_place(const Geometry *geometry, Cell room) {
    int ring = 0;
    for (int last = geometry->rings; ring < last;) {
        int middle = (ring + last + 1) / 2;
        if (geometry->ring_starts[middle] <= room) {
            ring = middle;
        } else {
            last = middle - 1;
        }
    }
    return (RingPlace){ring, room - geometry->ring_starts[ring],
                       geometry_ring_size(geometry, ring)};
}

PointF tiling_spacing(Tiling tiling) {
    return tiling == TILING_HEX        ? (PointF){1, SQRT3 / 2}
           : tiling == TILING_TRIANGLE ? (PointF){SQRT3 / 2, 1.5}
                                       : (PointF){1, 1};
}

PointF geometry_polar(const Geometry *geometry, double radius, double turns) {
    double middle = geometry->rings + 1, angle = 2 * M_PI * turns;
    return (PointF){middle + radius * sin(angle), middle - radius * cos(angle)};
}

PointF geometry_center(const Geometry *geometry, Cell room) {
    if (geometry->tiling == TILING_CIRCLE) {
        RingPlace place = geometry_ring_place(geometry, room);
        return geometry_polar(geometry, place.ring ? place.ring + 0.5 : 0,
                              (place.index + 0.5) / place.count);
    }
    int row = room / geometry->width, col = room % geometry->width;
    PointF spacing = tiling_spacing(geometry->tiling), first = {0.5, 0.5};
    if (geometry->tiling == TILING_HEX) {
        first = (PointF){row % 2 ? 1 : 0.5, 1 / SQRT3};
    } else if (geometry->tiling == TILING_TRIANGLE) {
        first = (PointF){spacing.x, triangle_points_up(row, col) ? 1 : 0.5};
    }
    return (PointF){first.x + col * spacing.x, first.y + row * spacing.y};
}

PointF geometry_extent(const Geometry *geometry) {
    PointF spacing = tiling_spacing(geometry->tiling);
    PointF rooms = {geometry->width * spacing.x, geometry->height * spacing.y};
    switch (geometry->tiling) {
    case TILING_CIRCLE:
        return (PointF){2.0 * geometry->rings + 2, 2.0 * geometry->rings + 2};
    case TILING_HEX:
        return (PointF){rooms.x + (geometry->height > 1 ? 0.5 : 0), rooms.y + 0.5 / SQRT3};
    case TILING_TRIANGLE:
        return (PointF){rooms.x + spacing.x, rooms.y};
    default:
        return rooms;
    }
}
