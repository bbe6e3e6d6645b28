// Thin walls as few long lines that turn corners. That takes a third fewer points than a bar for
// each straight run, and a PDF's time and size go with its points.
#pragma once

#include "solver/draw/cells.h"

// Joins the centres of the neighbouring cells for which `is_wall` is not 0, which none of the
// grid's frame may be. `scratch` has a byte a cell.
void maze_draw_trails(const GridView *view, const uint8_t *is_wall, uint8_t *scratch, Color color,
                      double width);
