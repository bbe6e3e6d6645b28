// Telling ink from paper by local contrast.
#pragma once

#include "solver/picture/image.h"
#include "solver/picture/raster/plane.h"

// How far a pixel is from the paper about it, towards the ink about it. From SHADE_INK on it is
// wall; the shades on either side show how much a verdict depends on that choice.
typedef enum {
    SHADE_PAPER,
    SHADE_FAINT,
    SHADE_PALE,
    SHADE_INK,
    SHADE_SOLID,
    SHADE_OUTSIDE = 8, // added to what lies outside the maze
} Shade;

// The picture's brightness, blurred as far as its noise needs.
typedef struct {
    Plane plane;
    double noise; // the standard deviation that is left
} Brightness;

// Walls that are no darker than their paper may still differ from it in colour.
typedef enum { MEASURE_LUMA, MEASURE_COLOUR } Measure;

bool brightness_of(Context *context, const Image *image, Measure measure, Brightness *brightness);

typedef struct {
    bool is_light;
    bool is_faded; // in places, to a third of its usual contrast
} InkKind;

bool shades_find(Context *context, const Brightness *brightness, InkKind kind, Plane *shades);
