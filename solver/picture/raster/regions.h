// The connected regions of a plane, kept as runs of pixels, so that time and memory follow the
// length of their edges rather than their area.
#pragma once

#include "solver/grid/marks.h"
#include "solver/picture/raster/plane.h"

enum { NO_REGION = -1 };

typedef struct {
    int y, from, end;
    int region;
} Run;

typedef struct {
    Box box;
    int area;
    int runs;    // a measure of its outline's length
    Pixel first; // in reading order
} Region;

typedef struct {
    ARRAY(Run) runs; // in reading order
    ARRAY(Region) list;
} Regions;

// Ink that touches at a corner is joined and ground is not, so that no path slips through a
// slanting line.
typedef enum { JOIN_SIDES, JOIN_CORNERS } Joining;

// Of the pixels from `low` to `high`.
bool regions_find(Context *context, const Plane *plane, int low, int high, Joining joining,
                  Regions *regions);
void regions_free(Context *context, Regions *regions);

// An index into `list`, or NO_REGION.
int regions_at(const Regions *regions, Pixel pixel);

#define EACH_RUN(run, regions)                                                                     \
    for (const Run *(run) = (regions)->runs.items;                                                 \
         (run) < (regions)->runs.items + (regions)->runs.count; (run)++)

static inline void run_paint(const Run *run, Plane *plane, uint8_t value) {
    memset(plane_at(plane, run->from, run->y), value, (size_t)(run->end - run->from));
}

static inline int box_width(Box box) {
    return box.right - box.left + 1;
}

static inline int box_height(Box box) {
    return box.bottom - box.top + 1;
}

static inline int box_extent(Box box) {
    return most(box_width(box), box_height(box));
}

static inline Box box_of_pixel(Pixel pixel) {
    return (Box){pixel.y, pixel.x, pixel.y, pixel.x};
}

static inline Box box_union(Box one, Box other) {
    return (Box){least(one.top, other.top), least(one.left, other.left),
                 most(one.bottom, other.bottom), most(one.right, other.right)};
}

static inline bool box_holds(Box outer, Box inner) {
    return outer.top <= inner.top && outer.left <= inner.left && outer.bottom >= inner.bottom &&
           outer.right >= inner.right;
}

// Grown on every side, but no further than the plane.
static inline Box box_grown(Box box, int by, const Plane *plane) {
    return (Box){most(box.top - by, 0), most(box.left - by, 0),
                 least(box.bottom + by, plane->height - 1),
                 least(box.right + by, plane->width - 1)};
}
