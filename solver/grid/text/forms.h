// The forms of a grid in text, a file each. Each reads the scanned lines from `first` to `end`.
#pragma once

#include "solver/grid/text/grid_text.h"

// A character a cell, or one in every second column.
bool form_drawing_read(GridText *source, MarkedGrid *marked);

// Cells between spaces, tabs, commas or semicolons.
bool form_separated_read(GridText *source, MarkedGrid *marked);

// `+--+` and `o---o`.
bool form_line_art_fits(const GridText *source);
bool form_line_art_read(GridText *source, MarkedGrid *marked);

// These two come before the scan, and start at the map's header.
bool form_movingai_fits(const GridText *source);
bool form_movingai_read(GridText *source, MarkedGrid *marked);
