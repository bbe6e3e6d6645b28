// An LDtk project, or a level of one that is saved in a file of its own. See LDtk's JSON schema.
#pragma once

#include "api/formats/maps/tile_map.h"

bool is_ldtk(const cJSON *json);

// The level with this identifier, or with NULL the first. A failure lists those that there are.
const cJSON *ldtk_find_level(Context *context, const cJSON *project, const char *identifier);

// Lists the level's layers, with no patches yet.
bool ldtk_read_layers(Context *context, const cJSON *level, TileMap *map);

// The index of the first IntGrid layer, or NO_LAYER.
ptrdiff_t ldtk_first_int_grid(const cJSON *level);

// Adds the layers that are `chosen`, by index, and the entities that mark ends. Layers may differ
// in the size of their cells, but those that are chosen must not.
bool ldtk_read_cells(Context *context, const cJSON *level, const bool *chosen, TileMap *map);
