// One map file on its way to a grid.
#pragma once

#include "api/formats/maps/name_list.h"
#include "api/formats/maps/tile_data.h"
#include "api/maze/terrain.h"

typedef struct {
    Call *call;
    TileMap map;
    TileDecoder decoder;
    Terrain terrain;
    bool has_terrain;
    bool *is_wall_layer; // by layer
    bool assumes_walls;  // since neither `wall_layers` nor `terrain` names one
    int64_t left, top;   // the file's tile that is the cell [0, 0]
    bool has_solid_tiles, has_walls;
} MapReading;

// In layers.c. Sets `is_wall_layer` and `assumes_walls`, by the request or else by the usual names.
bool map_choose_wall_layers(MapReading *reading);

NameList map_layer_names(const TileMap *map, LayerKind kind);

// In advice.c. Notes what was assumed.
void map_note_assumed_walls(const MapReading *reading);

// Refuses a map in which nothing is known to be a wall, with what it has to choose from.
bool map_refuse_without_walls(MapReading *reading);
