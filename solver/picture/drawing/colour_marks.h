// Coloured marks: compact blobs of one strong hue, which is neither the paper's nor the walls'.
#pragma once

#include "solver/picture/drawing/strokes.h"

enum { MOST_COLOUR_MARKS = 8 };

typedef struct {
    Box box;
    Pixel middle;
    Rgb colour;
    int area;
    bool is_of_ink; // a solid figure, as a book in one ink has
} ColourMark;

typedef struct {
    ColourMark items[MOST_COLOUR_MARKS];
    int count;
    bool has_traces; // of colour, too slight or too many for marks
} ColourMarks;

// Those whose middles lie in the box. More than the list holds are decoration, and none is kept.
bool colour_marks_find(Context *context, const Image *image, const Strokes *strokes, Box within,
                       ColourMarks *marks);

// Turns the mark into paper, and leaves the walls beside it.
bool colour_mark_erase(Context *context, const Image *image, const Strokes *strokes,
                       const ColourMark *mark, Plane *shades);

// The solid figures of ink that stand alone inside the outline, each within a corridor.
ColourMarks ink_marks_find(const Strokes *strokes, const Plane *shades);

// 1 for a mark that says "start", being green or a disc of ink; -1 for a red one; or else 0.
int colour_mark_precedence(const ColourMark *mark);
