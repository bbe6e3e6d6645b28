// A picture read as a cell a pixel, and whether it is meant so.
#pragma once

#include "solver/grid/marks.h"
#include "solver/picture/image.h"

typedef struct {
    bool is_black_and_white; // with no other colour
    bool is_two_toned;       // nearly all of it is plainly dark or plainly light
    bool has_walls;
    bool has_thin_corridors; // of one pixel
    bool is_boxed;           // an unbroken upright rectangle of wall bounds all the wall
} CellTraits;

// Under half brightness is wall. In a mask with no such pixel, a coloured one is. The margin is
// still open: see marked_grid_close_margin.
bool cells_read(Context *context, const Image *image, bool is_mask, MarkedGrid *marked);

// Reads the grid again by local contrast, as a drawing's walls are.
bool cells_take_ink(Context *context, const Image *image, Grid *grid);

// Of a grid as cells_read has left it.
bool cells_traits(Context *context, const Image *image, const Grid *grid, CellTraits *traits);
