// A PNG reply as pixels.
#pragma once

#include "solver/draw/color.h"
#include "tests/support/ask.h"

enum { TRANSPARENT = 1 << 24 };

typedef struct {
    int width, height;
    uint8_t rgba[1 << 21];
} Image;

// Lasts until the next call.
const Image *decode(Answer answer);

Color color_at(const Image *image, int x, int y);
