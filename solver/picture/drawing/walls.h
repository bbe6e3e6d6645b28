// The grid of a drawing, and whether a verdict on it can be trusted.
#pragma once

#include "solver/picture/drawing/ends.h"

// Fills a grid of the picture's size. With both ends, `doubt` tells whether a slightly different
// reading of the ink would give another verdict.
bool walls_settle(Context *context, const Layout *layout, DrawnEnds ends, Grid *grid, Doubt *doubt);
