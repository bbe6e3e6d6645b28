#include "api/maze/map_files/reading.h"

enum { MOST_WALL_LAYERS = 256 };

NameList map_layer_names(const TileMap *map, LayerKind kind) {
    NameList names = {0};
    for (size_t at = 0; at < map->layers.count; at++) {
        if (map->layers.items[at].kind == kind) {
            name_list_add(&names, map->layers.items[at].name);
        }
    }
    return names;
}

// Marks every layer of tiles and every group that has this name, and tells whether there is one.
static bool mark_named(MapReading *reading, Text name, bool in_any_case, bool *has_objects) {
    const TileMap *map = &reading->map;
    bool is_found = false;
    for (size_t at = 0; at < map->layers.count && context_work(reading->call->context, 1); at++) {
        const MapLayer *layer = &map->layers.items[at];
        if (in_any_case ? text_is(name, layer->name) : text_equals(name, text_of(layer->name))) {
            *has_objects |= layer->kind == LAYER_OBJECTS;
            reading->is_wall_layer[at] |= layer->kind != LAYER_OBJECTS;
            is_found |= layer->kind != LAYER_OBJECTS;
        }
    }
    return is_found;
}

static bool mark_wall_layer(MapReading *reading, Field field, Text name) {
    bool has_objects = false;
    reading->assumes_walls = false;
    if (mark_named(reading, name, false, &has_objects) ||
        mark_named(reading, text_trim(name), true, &has_objects)) {
        return true;
    }
    NameList names = map_layer_names(&reading->map, LAYER_TILES);
    return !field.call->context->stop &&
           FIELD_FAIL(field, ERROR_INVALID_FIELD,
                      "'wall_layers' names %s, but %s. The layers of tiles are: %s.",
                      text_quote(name).string,
                      has_objects ? "that layer holds objects, and only tiles make walls"
                                  : "the map has no such layer",
                      name_list_text(&names));
}

// Names hold spaces, so only commas separate them; and not those, where the whole is a name.
static bool mark_from_string(MapReading *reading, Field field, Text rest) {
    bool has_objects = false;
    if (rest.size && mark_named(reading, rest, false, &has_objects)) {
        reading->assumes_walls = false;
        return true;
    }
    for (size_t count = 0; rest.size; count++) {
        Text name = {rest.data, strcspn(rest.data, ",")};
        if (count == MOST_WALL_LAYERS) {
            return field_expected(field, "at most %d names", MOST_WALL_LAYERS);
        }
        if (!mark_wall_layer(reading, field, name)) {
            return false;
        }
        rest = text_skip(rest, name.size + (name.size < rest.size));
    }
    return true;
}

static bool read_wall_layers(MapReading *reading) {
    Field list = field_of(reading->call, "wall_layers");
    Text name = {0};
    if (cJSON_IsString(list.json)) {
        return field_text(list, &name) && mark_from_string(reading, list, name);
    }
    if (!field_list(&list, MOST_WALL_LAYERS, NULL)) {
        return false;
    }
    FIELD_EACH (item, list) {
        if (!field_text(item, &name) || !mark_wall_layer(reading, item, name)) {
            return false;
        }
    }
    return true;
}

bool map_choose_wall_layers(MapReading *reading) {
    const TileMap *map = &reading->map;
    reading->is_wall_layer = ARENA_NEW(reading->call->context, bool, map->layers.count);
    reading->assumes_walls = true;
    for (size_t at = 0; at < reading->terrain.count; at++) {
        reading->assumes_walls &= reading->terrain.entries[at].cost != 0;
    }
    if (!reading->is_wall_layer || !read_wall_layers(reading)) {
        return false;
    }
    for (size_t at = 0; at < map->layers.count; at++) {
        const MapLayer *layer = &map->layers.items[at];
        Text name = text_trim(text_of(layer->name));
        bool is_usual =
            text_is(name, "collision") || text_is(name, "collisions") || text_is(name, "walls");
        reading->is_wall_layer[at] |=
            (reading->assumes_walls && !map->has_values && is_usual) ||
            (layer->group != NO_LAYER && reading->is_wall_layer[layer->group]);
    }
    return !reading->call->context->stop;
}
