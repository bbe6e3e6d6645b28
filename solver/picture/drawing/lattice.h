// The rooms and walls of a drawn square maze, whatever its angle.
#pragma once

#include "solver/picture/drawing/layout.h"
#include "solver/picture/drawing/sides.h"

typedef struct {
    Grid grid; // 2·height + 1 by 2·width + 1; it has no rows where the maze is of another kind
    Homography to_square;
    double *lines[2]; // where the walls stand across and down the unit square
} DrawnLattice;

bool drawn_lattice_fit(Context *context, const Layout *layout, DrawnLattice *lattice);

// The room that holds a pixel, or the gap in the outer wall where it is there or beyond.
Cell drawn_lattice_cell(const DrawnLattice *lattice, Pixel pixel);
