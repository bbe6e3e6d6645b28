// A Tiled or LDtk map as a grid: `wall_layers`, `terrain` and `level` say which tiles are what.
#pragma once

#include "api/request/grid_files.h"
#include "solver/maze/movement/rules.h"

// What the file says besides its cells.
typedef struct MapFile {
    HexLayout hex;
} MapFile;

// The two halves of a GridFileReader.
bool map_file_fits(GridFile file);
bool map_file_read(Field field, GridFile file, MarkedGrid *marked);

// After any grid is read: takes over a map file's rules, or refuses its fields where there is none.
bool map_file_apply(Call *call, const MarkedGrid *marked, MazeRules *rules);
