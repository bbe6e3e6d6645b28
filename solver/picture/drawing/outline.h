// The maze's outline: its large pieces of ink, closed with a disc that no corridor lets in.
#pragma once

#include "solver/picture/drawing/colour_marks.h"

typedef struct {
    bool takes_surround; // a frame or a broad dark area may be the outer wall
    bool takes_islands;  // so may a piece as short as one room
    double radius;       // of the disc, in corridors
} OutlineRule;

// A place where ground meets the outside: an opening, or the mouth of a dent in the outer wall.
typedef struct {
    Pixel middle;
    double width;
} Mouth;

typedef struct {
    ARRAY(Mouth) mouths;
    ColourMarks marks;  // those inside the outline, or on it
    int64_t area;       // in pixels
    bool has_surround;  // some piece is kept only with `takes_surround`
    bool has_rival;     // other ink, apart from the maze, is about as much of a maze
    bool fills_picture; // the maze reaches all four edges, and covers most of the picture
} Outline;

// The box of the pieces that may belong to the maze.
Box outline_bounds(const Strokes *strokes);

// Adds SHADE_OUTSIDE to what lies outside, and erases the lettering and arrows that reach in.
bool outline_find(Context *context, const Strokes *strokes, const ColourMarks *marks,
                  OutlineRule rule, Plane *shades, Outline *outline);
