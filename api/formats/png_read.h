#pragma once

#include "solver/grid/marks.h"

// A cell a pixel: under half brightness, seen on white, is wall. A light margin becomes wall too.
bool png_read_grid(Context *context, Text file, MarkedGrid *marked);
