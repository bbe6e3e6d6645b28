// A file of tiles that has more in it: a title, a size line, or comments after '#'.
#pragma once

#include "solver/input/wrapping.h"

typedef struct {
    Text tiles;     // the lines that are left
    int rows, cols; // as the size line says, or 0
    bool has_skipped;
} TileFile;

// Records what it skips as a guess. A first line of one or two numbers is the size only where the
// tiles below fit it. False only at a limit.
bool tile_file_split(Context *context, const Excerpt *text, TileFile *file);
