#include "api/formats/maps/tiled.h"

#include <math.h>
#include <stdlib.h>

const char *attribute_text(Attributes attributes, const char *name) {
    for (const char **pair = attributes.pairs; pair && *pair; pair += 2) {
        if (strcmp(pair[0], name) == 0) {
            return pair[1];
        }
    }
    const char *text =
        cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(attributes.json, name));
    return text ? text : "";
}

double attribute_number(Attributes attributes, const char *name, double absent) {
    const cJSON *member = cJSON_GetObjectItemCaseSensitive(attributes.json, name);
    if (cJSON_IsNumber(member) || cJSON_IsBool(member)) {
        return cJSON_IsBool(member) ? cJSON_IsTrue(member) : member->valuedouble;
    }
    const char *text = attribute_text(attributes, name);
    char *end = NULL;
    double number = strtod(text, &end);
    return !*text                            ? absent
           : text_is(text_of(text), "true")  ? 1
           : text_is(text_of(text), "false") ? 0
           : *end                            ? NAN
                                             : number;
}

static bool has_value(Attributes attributes, const char *name, const char *value) {
    return text_is(text_of(attribute_text(attributes, name)), value);
}

// Expat's strings last only while it reports their element.
static const char *copy_text(Context *context, Attributes attributes, const char *name) {
    const char *text = attribute_text(attributes, name);
    size_t size = strlen(text) + 1;
    char *copy = ARENA_NEW(context, char, size);
    return copy ? memcpy(copy, text, size) : NULL;
}

static bool read_shape(Context *context, Attributes attributes, TileMap *map) {
    const char *orientation = attribute_text(attributes, "orientation");
    map->shape = has_value(attributes, "orientation", "hexagonal")   ? MAP_HEXAGONAL
                 : has_value(attributes, "orientation", "isometric") ? MAP_ISOMETRIC
                                                                     : MAP_SQUARE;
    map->hex_side = attribute_number(attributes, "hexsidelength", 0);
    map->staggers_x = has_value(attributes, "staggeraxis", "x");
    map->staggers_even = has_value(attributes, "staggerindex", "even");
    return map->shape != MAP_SQUARE || !*orientation ||
           has_value(attributes, "orientation", "orthogonal") ||
           has_value(attributes, "orientation", "oblique") ||
           CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                        "The map's orientation is %s, but only orthogonal, isometric, oblique and "
                        "hexagonal maps are read: in those, the rows and columns say which tiles "
                        "are neighbours.",
                        text_quote(text_of(orientation)).string);
}

bool tiled_begin_map(TiledReader *reader, Attributes attributes) {
    TileMap *map = reader->map;
    map->width = tile_map_whole(attribute_number(attributes, "width", 0));
    map->height = tile_map_whole(attribute_number(attributes, "height", 0));
    map->is_infinite = attribute_number(attributes, "infinite", 0) == 1;
    map->tile_width = attribute_number(attributes, "tilewidth", 0);
    map->tile_height = attribute_number(attributes, "tileheight", 0);
    return read_shape(reader->context, attributes, map);
}

static Tileset usual_tileset(const TileMap *map) {
    return (Tileset){.anchor_x = map->shape == MAP_ISOMETRIC ? 0.5 : 0, .anchor_y = 1};
}

bool tiled_add_tileset(TiledReader *reader, Attributes attributes) {
    Tileset tileset = usual_tileset(reader->map);
    tileset.first_tile = tile_map_whole(attribute_number(attributes, "firstgid", 1));
    const char *anchor = attribute_text(attributes, "objectalignment");
    if (*anchor && strcmp(anchor, "unspecified") != 0) {
        tileset.anchor_x = strstr(anchor, "left") ? 0 : strstr(anchor, "right") ? 1 : 0.5;
        tileset.anchor_y = strstr(anchor, "top") ? 0 : strstr(anchor, "bottom") ? 1 : 0.5;
    }
    const char *source = copy_text(reader->context, attributes, "source");
    return source &&
           (!*source || ARRAY_PUSH(reader->context, &reader->map->separate_tilesets, source)) &&
           ARRAY_PUSH(reader->context, &reader->tilesets, tileset);
}

bool tiled_add_property(TiledReader *reader, double id, const char *name, bool is_true) {
    Text word = text_of(name);
    if (!is_true || !(text_is(word, "collides") || text_is(word, "collision") ||
                      text_is(word, "solid") || text_is(word, "wall"))) {
        return true;
    }
    int64_t tile =
        reader->tilesets.items[reader->tilesets.count - 1].first_tile + tile_map_whole(id);
    return tile < 1 || ARRAY_PUSH(reader->context, &reader->map->solid_tiles, (uint32_t)tile);
}

bool tiled_add_layer(TiledReader *reader, Attributes attributes, LayerKind kind, ptrdiff_t group) {
    TileMap *map = reader->map;
    MapLayer layer = {copy_text(reader->context, attributes, "name"), kind, group,
                      attribute_number(attributes, "offsetx", 0),
                      attribute_number(attributes, "offsety", 0)};
    if (group != NO_LAYER) {
        layer.offset_x += map->layers.items[group].offset_x;
        layer.offset_y += map->layers.items[group].offset_y;
    }
    return layer.name && ARRAY_PUSH(reader->context, &map->layers, layer);
}

TilePatch tiled_patch(const TiledReader *reader, Attributes area) {
    const TileMap *map = reader->map;
    return (TilePatch){.layer = map->layers.count - 1,
                       .x = tile_map_whole(attribute_number(area, "x", 0)),
                       .y = tile_map_whole(attribute_number(area, "y", 0)),
                       .width = tile_map_whole(attribute_number(area, "width", (double)map->width)),
                       .height =
                           tile_map_whole(attribute_number(area, "height", (double)map->height))};
}

bool tiled_encoding(TiledReader *reader, Attributes data, TileEncoding *encoding) {
    const char *name = attribute_text(data, "encoding"),
               *compression = attribute_text(data, "compression");
    bool is_base64 = has_value(data, "encoding", "base64");
    bool is_zlib = has_value(data, "compression", "zlib") || has_value(data, "compression", "gzip");
    bool is_zstd = has_value(data, "compression", "zstd");
    *encoding = !is_base64 ? TILES_CSV : is_zlib ? TILES_ZLIB : is_zstd ? TILES_ZSTD : TILES_BASE64;
    if (is_base64 ? is_zlib || is_zstd || !*compression
                  : !*name || has_value(data, "encoding", "csv")) {
        return true;
    }
    const TileMap *map = reader->map;
    return CONTEXT_FAIL(
        reader->context, ERROR_INVALID_PUZZLE,
        "The layer %s is saved as %s. Save it as CSV, or as base64 that is plain or "
        "compressed by zlib, gzip or zstd.",
        text_quote(text_of(map->layers.items[map->layers.count - 1].name)).string,
        text_quote(text_of(is_base64 ? compression : name)).string);
}

// Tile sets are in the order of their first tiles.
static Tileset tileset_of(const TiledReader *reader, double flagged_tile) {
    double tile = fmod(flagged_tile, 1 << 28);
    Tileset found = usual_tileset(reader->map);
    for (size_t low = 0, high = reader->tilesets.count; low < high;) {
        size_t middle = (low + high) / 2;
        if ((double)reader->tilesets.items[middle].first_tile <= tile) {
            found = reader->tilesets.items[middle];
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return found;
}

bool tiled_begin_object(TiledReader *reader, Attributes attributes, TiledObject *object) {
    *object = (TiledObject){0};
    if (!is_end_name(attribute_text(attributes, "name"))) {
        return true;
    }
    double tile = attribute_number(attributes, "gid", 0);
    bool is_tile = tile > 0;
    double width = attribute_number(attributes, "width", 0),
           height = attribute_number(attributes, "height", 0);
    // Early releases of Tiled gave a tile no size of its own.
    width = is_tile && width == 0 ? reader->map->tile_width : width;
    height = is_tile && height == 0 ? reader->map->tile_height : height;
    Tileset tileset = is_tile ? tileset_of(reader, tile) : (Tileset){0};
    *object = (TiledObject){.name = copy_text(reader->context, attributes, "name"),
                            .x = attribute_number(attributes, "x", 0),
                            .y = attribute_number(attributes, "y", 0),
                            .rotation = attribute_number(attributes, "rotation", 0),
                            .left = -tileset.anchor_x * width,
                            .top = -tileset.anchor_y * height,
                            .right = (1 - tileset.anchor_x) * width,
                            .bottom = (1 - tileset.anchor_y) * height,
                            .is_tile = is_tile};
    return object->name != NULL;
}

void tiled_add_point(TiledObject *object, double x, double y) {
    bool is_first = !object->has_points;
    object->left = is_first ? x : fmin(object->left, x);
    object->top = is_first ? y : fmin(object->top, y);
    object->right = is_first ? x : fmax(object->right, x);
    object->bottom = is_first ? y : fmax(object->bottom, y);
    object->has_points = true;
}

// An isometric map places objects and draws shapes along its slanted axes, in units of a tile's
// height. Tiles as objects, rotations and the offsets of layers are upright, as on the screen.
bool tiled_end_object(TiledReader *reader, const TiledObject *object) {
    if (!object->name) {
        return true;
    }
    TileMap *map = reader->map;
    const MapLayer *layer = &map->layers.items[map->layers.count - 1];
    double x = (object->left + object->right) / 2, y = (object->top + object->bottom) / 2;
    double slope = map->tile_height / map->tile_width, angle = object->rotation * M_PI / 180;
    bool is_slanted = map->shape == MAP_ISOMETRIC && !object->is_tile;
    double across = is_slanted ? (x - y) / slope / 2 : x, down = is_slanted ? (x + y) / 2 : y;
    x = across * cos(angle) - down * sin(angle) + layer->offset_x;
    y = across * sin(angle) + down * cos(angle) + layer->offset_y;
    if (map->shape == MAP_HEXAGONAL) {
        return tile_map_add_marker(reader->context, map, object->name, object->x + x,
                                   object->y + y);
    }
    bool is_isometric = map->shape == MAP_ISOMETRIC;
    double col = is_isometric ? (object->x + y + x * slope) / map->tile_height
                              : (object->x + x) / map->tile_width;
    double row = (object->y + y - (is_isometric ? x * slope : 0)) / map->tile_height;
    return tile_map_add_marker(reader->context, map, object->name, col, row);
}
