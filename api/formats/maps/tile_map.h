// A level editor's map, whichever file it came from. Tiles stay encoded until a layer is read, so
// memory follows the largest layer and not their sum.
#pragma once

#include "solver/core/array.h"
#include "solver/core/text.h"

#include <cJSON.h>

typedef enum {
    TILES_CSV,    // `text`
    TILES_BASE64, // `text`, of little-endian words
    TILES_ZLIB,   // the same, compressed by zlib or gzip
    TILES_ZSTD,
    TILES_JSON,  // `json`, a list of numbers
    TILES_WORDS, // `words`
} TileEncoding;

// A rectangle of one layer: all of it, or a chunk of an infinite map.
typedef struct {
    size_t layer;
    int64_t x, y, width, height; // in tiles
    TileEncoding encoding;
    Text text;
    const cJSON *json;
    const uint32_t *words;
} TilePatch;

typedef enum { LAYER_TILES, LAYER_GROUP, LAYER_OBJECTS } LayerKind;

enum { NO_LAYER = -1 };

typedef struct {
    const char *name;
    LayerKind kind;
    ptrdiff_t group;           // the index of the one that holds it, which is smaller; or NO_LAYER
    double offset_x, offset_y; // in pixels, with those of its groups
} MapLayer;

// An object that marks an end, by its middle: in tiles, or on hexagons in pixels.
typedef struct {
    const char *name;
    bool is_goal;
    double x, y;
} MapMarker;

typedef enum { MAP_SQUARE, MAP_ISOMETRIC, MAP_HEXAGONAL } MapShape;

// Start from a zeroed one.
typedef struct {
    const char *form;
    MapShape shape;
    int64_t width, height; // in tiles, unless it is infinite
    bool is_infinite;
    bool has_values;                          // LDtk's IntGrid values in place of tiles
    double tile_width, tile_height, hex_side; // in pixels
    bool staggers_x, staggers_even;
    ARRAY(MapLayer) layers;
    ARRAY(TilePatch) patches;
    ARRAY(uint32_t) solid_tiles;           // those that have a property for it, in any order
    ARRAY(const char *) separate_tilesets; // their files' names, only ever to be shown
    ARRAY(MapMarker) markers;
} TileMap;

// Adds a marker, where the name is that of an end.
bool tile_map_add_marker(Context *context, TileMap *map, const char *name, double x, double y);

bool is_end_name(const char *name);

// The tile that a marker is on, in the file's own coordinates. False where that is far off any map.
bool tile_map_locate(const TileMap *map, const MapMarker *marker, int64_t *x, int64_t *y);

// Refuses a patch without tiles or with more than a grid may have.
bool tile_map_add_patch(Context *context, TileMap *map, TilePatch patch);

// No coordinate or size of a real map comes near this, and products of two stay in range.
#define TILE_MAP_FAR 2e9

// NaN counts as too far.
static inline int64_t tile_map_whole(double number) {
    return number > -TILE_MAP_FAR && number < TILE_MAP_FAR ? (int64_t)number
                                                           : (int64_t)TILE_MAP_FAR;
}
