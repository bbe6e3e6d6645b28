// Turns a scene into anti-aliased pixels. It paints a band of rows at a time, so that the largest
// picture needs only a few megabytes.
#pragma once

#include "solver/draw/scene.h"

// Alpha is not premultiplied.
typedef struct {
    uint8_t channels[3], alpha;
} Pixel;

typedef struct Raster Raster;

Raster *raster_create(Scene *scene);

// Ask for the rows from the top down. Each lasts until the next call; NULL at a limit.
const Pixel *raster_row(Raster *raster, int row);
