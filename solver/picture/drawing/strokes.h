// The pieces of ink, and how wide the walls and corridors are.
#pragma once

#include "solver/picture/drawing/shades.h"
#include "solver/picture/raster/regions.h"

typedef struct {
    Regions pieces;
    int main; // the piece with the longest outline, or NO_REGION on a blank page

    // The usual ones, within the main piece's box. A width is 0 where there is nothing to measure.
    double corridor, wall;
    double evenness; // the share of the corridors that are about that wide
    Rgb paper, ink;
} Strokes;

bool strokes_find_pieces(Context *context, const Plane *shades, Strokes *strokes);

// Turns a run of ink into paper, with the blur about it.
void erase_run(const Run *run, Plane *shades);

// Once the pieces are found.
bool strokes_measure(Context *context, const Image *image, Strokes *strokes);
