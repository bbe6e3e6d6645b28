// A byte a pixel, and the filters that the stages share.
#pragma once

#include "solver/core/arena.h"

#include <math.h>
#include <string.h>

typedef struct {
    int x, y;
} Pixel;

typedef struct {
    int width, height;
    uint8_t *bytes; // row by row; a block from arena_resize
} Plane;

static inline int least(int one, int other) {
    return one < other ? one : other;
}

static inline int most(int one, int other) {
    return one > other ? one : other;
}

static inline int clamp(int value, int low, int high) {
    return most(low, least(value, high));
}

static inline double pixel_distance(Pixel one, Pixel other) {
    return hypot(one.x - other.x, one.y - other.y);
}

static inline size_t plane_size(const Plane *plane) {
    return (size_t)plane->width * (size_t)plane->height;
}

static inline uint8_t *plane_at(const Plane *plane, int x, int y) {
    return plane->bytes + (size_t)y * (size_t)plane->width + (size_t)x;
}

static inline bool plane_contains(const Plane *plane, int x, int y) {
    return x >= 0 && y >= 0 && x < plane->width && y < plane->height;
}

// Counts a simple pass over this many pixels. False means stop.
static inline bool pixel_work(Context *context, size_t pixels) {
    return context_work(context, 1 + pixels / 32);
}

// All zero.
bool plane_create(Context *context, int width, int height, Plane *plane);
bool plane_copy(Context *context, const Plane *plane, Plane *copy);
void plane_free(Context *context, Plane *plane);

// Each pixel becomes the greatest, or the least, of the square that reaches `radius` from it.
bool plane_dilate(Context *context, Plane *plane, int radius);
bool plane_erode(Context *context, Plane *plane, int radius);

// Each pixel becomes the mean of that square. The radius is at most 100.
bool plane_blur(Context *context, Plane *plane, int radius);

// Borgefors's chamfer distance, in which a step to the side is 5 and one across a corner 7.
enum { CHAMFER_SIDE = 5, CHAMFER_CORNER = 7 };

// From each pixel to the nearest that has this value; a block from arena_resize, or NULL. The
// plane's outermost pixels are not measured: they must be such, or be far from any.
uint16_t *plane_distances(Context *context, const Plane *plane, uint8_t value);
