// A decoded picture, as seen on white.
#pragma once

#include "solver/core/context.h"

#include <string.h>

enum { WHITE = 255 };

typedef struct {
    int width, height;
    int channels;    // 1 for grey, or 3 for red, green and blue
    uint8_t *pixels; // row by row; a block from arena_resize
} Image;

typedef struct {
    int red, green, blue;
} Rgb;

// All black. Refuses a picture without pixels, or with more than a grid has cells.
bool image_create(Context *context, int64_t width, int64_t height, int channels, Image *image);

static inline uint8_t *image_at(const Image *image, int x, int y) {
    return image->pixels + ((size_t)y * (size_t)image->width + (size_t)x) * (size_t)image->channels;
}

static inline Rgb image_rgb(const Image *image, int x, int y) {
    const uint8_t *pixel = image_at(image, x, y);
    return (Rgb){pixel[0], pixel[image->channels / 2], pixel[image->channels - 1]};
}

// Brightness as ITU-R BT.601 has it, in thousandths.
static inline int rgb_luma(Rgb colour) {
    return 299 * colour.red + 587 * colour.green + 114 * colour.blue;
}

// Under half brightness.
static inline bool rgb_is_dark(Rgb colour) {
    return 2 * rgb_luma(colour) < 1000 * WHITE;
}

// A colour whose channels and alpha run up to `full`, laid on white. Rounding never takes it across
// half brightness.
Rgb rgb_on_white(Rgb colour, int alpha, int full);

static inline void image_put(Image *image, int x, int y, Rgb colour) {
    uint8_t *pixel = image_at(image, x, y);
    pixel[0] = (uint8_t)colour.red;
    pixel[image->channels / 2] = (uint8_t)colour.green;
    pixel[image->channels - 1] = (uint8_t)colour.blue;
}
