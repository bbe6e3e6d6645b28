// What Tiled's two formats share: they have the same elements, with the same names for their
// attributes. See "TMX Map Format" and "JSON Map Format" in Tiled's manual.
#pragma once

#include "api/formats/maps/tile_map.h"

bool is_tmx(Text bytes);
bool tmx_read(Context *context, Text bytes, TileMap *map);

bool is_tiled_json(const cJSON *json);
bool tiled_json_read(Context *context, const cJSON *json, TileMap *map);

// The attributes of an XML element, as expat lists them, or else the members of a JSON object.
typedef struct {
    const char **pairs;
    const cJSON *json;
} Attributes;

// "" where it is absent.
const char *attribute_text(Attributes attributes, const char *name);
// A truth value is 0 or 1, and what is no number is NaN.
double attribute_number(Attributes attributes, const char *name, double absent);

typedef struct {
    int64_t first_tile;
    double anchor_x, anchor_y; // of its tiles as objects, as shares of their size from the top left
} Tileset;

// Set the first two members, and zero the rest.
typedef struct {
    Context *context;
    TileMap *map;
    ARRAY(Tileset) tilesets;
} TiledReader;

bool tiled_begin_map(TiledReader *reader, Attributes map);
bool tiled_add_tileset(TiledReader *reader, Attributes tileset);

static inline bool is_true_text(const char *value) {
    return text_is(text_of(value), "true") || strcmp(value, "1") == 0;
}

// Of the tile with this `id` in the last tile set.
bool tiled_add_property(TiledReader *reader, double id, const char *name, bool is_true);

bool tiled_add_layer(TiledReader *reader, Attributes layer, LayerKind kind, ptrdiff_t group);

// The place and size of the last layer, or of a chunk of it.
TilePatch tiled_patch(const TiledReader *reader, Attributes area);

// Of the last layer's data, where that is text.
bool tiled_encoding(TiledReader *reader, Attributes data, TileEncoding *encoding);

typedef struct {
    const char *name; // NULL unless it marks an end
    double x, y, rotation;
    double left, top, right, bottom; // its box about that point
    bool is_tile, has_points;
} TiledObject;

bool tiled_begin_object(TiledReader *reader, Attributes attributes, TiledObject *object);
void tiled_add_point(TiledObject *object, double x, double y);
// It is on the last layer.
bool tiled_end_object(TiledReader *reader, const TiledObject *object);
