// Coloured marks: compact blobs of one strong hue, which is neither the paper's nor the walls'.
#pragma once

#include "solver/picture/drawing/strokes.h"

enum { MOST_COLOUR_MARKS = 8 };

typedef struct {
    Box box;
    Pixel middle;
    Rgb colour;
    int area;
} ColourMark;

typedef struct {
    ColourMark items[MOST_COLOUR_MARKS];
    int count;
} ColourMarks;

// Those whose middles lie in the box. More than the list holds are decoration, and none is kept.
bool colour_marks_find(Context *context, const Image *image, const Strokes *strokes, Box within,
                       ColourMarks *marks);

// Turns the mark into paper, and leaves the walls beside it.
bool colour_mark_erase(Context *context, const Image *image, const Strokes *strokes,
                       const ColourMark *mark, Plane *shades);

// 1 for green, -1 for red, and 0 for any other colour.
int colour_mark_greenness(const ColourMark *mark);
