// Files that hold a grid and are not rows of text: pictures, and the maps of level editors.
#pragma once

#include "api/request/fields.h"
#include "solver/grid/marks.h"

// A body or a string as it came, or else a JSON object.
typedef struct {
    Text bytes;
    const cJSON *json;
} GridFile;

typedef struct {
    // Looks only at the start, or at the object's keys: every request that has a grid asks.
    bool (*fits)(GridFile file);
    // `field` is `grid`, `mask` or a level. It names the form, and records its guesses.
    bool (*read)(Field field, GridFile file, MarkedGrid *marked);
} GridFileReader;

// The reader whose file this is, or NULL. A body that has one fills the operation's bare field,
// even if it is a JSON object.
const GridFileReader *grid_file_reader(GridFile file);
