// A stroke font, so that a raster needs no font file. It has the digits and the word "Level".
#pragma once

#include "solver/draw/stencil.h"

// `size` is as in SVG: the digits are about seven tenths of it high.
void font_stencil(Stencil *stencil, const char *text, PointF center, double size);
