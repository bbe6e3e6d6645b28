#include "api/formats/maps/tiled.h"

#include <stdlib.h>

static const cJSON *member(const cJSON *object, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

static Attributes attributes_of(const cJSON *object) {
    return (Attributes){.json = object};
}

bool is_tiled_json(const cJSON *json) {
    return cJSON_IsArray(member(json, "layers")) &&
           (member(json, "tilewidth") || member(json, "tilesets") || member(json, "orientation"));
}

// A list of {"name", "value"}; before Tiled 1.2, an object.
static bool read_properties(TiledReader *reader, double id, const cJSON *properties) {
    const cJSON *property;
    cJSON_ArrayForEach (property, properties) {
        const char *name =
            property->string ? property->string : attribute_text(attributes_of(property), "name");
        const cJSON *value = property->string ? property : member(property, "value");
        bool is_true = cJSON_IsTrue(value) || cJSON_GetNumberValue(value) == 1 ||
                       (cJSON_IsString(value) && is_true_text(value->valuestring));
        if (!tiled_add_property(reader, id, name, is_true) || !context_work(reader->context, 2)) {
            return false;
        }
    }
    return true;
}

static bool read_tileset(TiledReader *reader, const cJSON *tileset) {
    if (!tiled_add_tileset(reader, attributes_of(tileset))) {
        return false;
    }
    const cJSON *tile;
    cJSON_ArrayForEach (tile, member(tileset, "tiles")) {
        double id = tile->string ? strtod(tile->string, NULL)
                                 : attribute_number(attributes_of(tile), "id", 0);
        if (!read_properties(reader, id, member(tile, "properties")) ||
            !context_work(reader->context, 2)) {
            return false;
        }
    }
    cJSON_ArrayForEach (tile, member(tileset, "tileproperties")) {
        if (tile->string && !read_properties(reader, strtod(tile->string, NULL), tile)) {
            return false;
        }
    }
    return context_work(reader->context, 4);
}

// `area` is the layer itself, or a chunk of it.
static bool read_area(TiledReader *reader, const cJSON *area, TileEncoding encoding) {
    TilePatch patch = tiled_patch(reader, attributes_of(area));
    const cJSON *data = member(area, "data");
    patch.encoding = cJSON_IsArray(data) ? TILES_JSON : encoding;
    patch.json = data;
    patch.text = text_of(attribute_text(attributes_of(area), "data"));
    return tile_map_add_patch(reader->context, reader->map, patch) &&
           context_work(reader->context, 4);
}

static bool read_tiles(TiledReader *reader, const cJSON *layer) {
    TileEncoding encoding;
    if (!tiled_encoding(reader, attributes_of(layer), &encoding)) {
        return false;
    }
    const cJSON *chunk, *chunks = member(layer, "chunks");
    cJSON_ArrayForEach (chunk, chunks) {
        if (!read_area(reader, chunk, encoding)) {
            return false;
        }
    }
    bool is_chunked = chunks || (reader->map->is_infinite && !member(layer, "data"));
    return is_chunked || read_area(reader, layer, encoding);
}

static bool read_objects(TiledReader *reader, const cJSON *layer) {
    const cJSON *item, *point;
    cJSON_ArrayForEach (item, member(layer, "objects")) {
        TiledObject object;
        if (!tiled_begin_object(reader, attributes_of(item), &object)) {
            return false;
        }
        const cJSON *points = member(item, member(item, "polygon") ? "polygon" : "polyline");
        cJSON_ArrayForEach (point, points) {
            tiled_add_point(&object, attribute_number(attributes_of(point), "x", 0),
                            attribute_number(attributes_of(point), "y", 0));
            context_work(reader->context, 2);
        }
        if (!tiled_end_object(reader, &object) || !context_work(reader->context, 4)) {
            return false;
        }
    }
    return true;
}

// It recurses no deeper than the JSON is nested.
static bool read_layers(TiledReader *reader, const cJSON *parent, ptrdiff_t group) {
    const cJSON *layer;
    cJSON_ArrayForEach (layer, member(parent, "layers")) {
        const char *type = attribute_text(attributes_of(layer), "type");
        ptrdiff_t index = (ptrdiff_t)reader->map->layers.count;
        bool is_read = context_work(reader->context, 8);
        if (strcmp(type, "group") == 0) {
            is_read &= tiled_add_layer(reader, attributes_of(layer), LAYER_GROUP, group) &&
                       read_layers(reader, layer, index);
        } else if (strcmp(type, "objectgroup") == 0) {
            is_read &= tiled_add_layer(reader, attributes_of(layer), LAYER_OBJECTS, group) &&
                       read_objects(reader, layer);
        } else if (strcmp(type, "tilelayer") == 0 || member(layer, "data")) {
            is_read &= tiled_add_layer(reader, attributes_of(layer), LAYER_TILES, group) &&
                       read_tiles(reader, layer);
        }
        if (!is_read) {
            return false;
        }
    }
    return true;
}

bool tiled_json_read(Context *context, const cJSON *json, TileMap *map) {
    TiledReader reader = {.context = context, .map = map};
    map->form = "tiled_json";
    if (!tiled_begin_map(&reader, attributes_of(json))) {
        return false;
    }
    const cJSON *tileset;
    cJSON_ArrayForEach (tileset, member(json, "tilesets")) {
        if (!read_tileset(&reader, tileset)) {
            return false;
        }
    }
    return read_layers(&reader, json, NO_LAYER);
}
