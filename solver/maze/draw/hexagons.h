// A grid whose cells are hexagons, with centres MAZE_CELL_UNITS apart.
#pragma once

#include "solver/draw/cells.h"
#include "solver/maze/movement/hex.h"

// Changes the size of a canvas for square cells.
Canvas hexagons_canvas(HexLayout hex, const Grid *grid, Canvas square);

Point hexagon_center(HexLayout hex, const GridView *view, int row, int col);

// Fills the cells for which `is_filled` is not 0.
void hexagons_fill(HexLayout hex, const GridView *view, const uint8_t *is_filled, Color color);

// The sides of every cell.
void hexagons_outline(HexLayout hex, const GridView *view, Color color, int width);
