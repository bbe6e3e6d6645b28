// Turns a scene into anti-aliased pixels. It paints a band of rows at a time, so that the largest
// picture needs only a few megabytes.
#pragma once

#include "solver/draw/scene.h"

typedef struct Raster Raster;

Raster *raster_create(Scene *scene);

// A row of the scene's page: red, green and blue for each pixel, and on a transparent background
// its alpha, not premultiplied. Ask from the top down. Each lasts until the next call; NULL at a
// limit.
const uint8_t *raster_row(Raster *raster, int row);
