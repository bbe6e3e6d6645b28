// How much of each pixel one shape covers, within a band of rows.
//
// A pixel's coverage follows from the distance between its centre and the shape's edge. Where parts
// of a shape overlap the larger coverage stands, so that joints leave no seam and no blot.
#pragma once

#include "solver/draw/scene.h"

// From `first` to just before `end`; empty where `end` is no greater.
typedef struct {
    int first, end;
} Span;

typedef struct {
    int width;
    Span rows;         // of the picture that the band holds
    uint8_t *coverage; // from 0 to 255, row by row
    Span *touched;     // the columns of each row whose coverage may be above 0
    Span touched_rows;
    uint64_t pixels_visited; // a measure of work, which the caller resets
} Stencil;

void stencil_rectangle(Stencil *stencil, Span columns, Span rows);

// With round ends.
void stencil_stroke(Stencil *stencil, PointF from, PointF to, double width);

void stencil_box(Stencil *stencil, PointF top_left, PointF bottom_right, double radius);

void stencil_polygon(Stencil *stencil, const PointF *corners, size_t count);
