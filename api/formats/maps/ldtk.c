#include "api/formats/maps/ldtk.h"

#include "api/formats/maps/name_list.h"

#include <math.h>

static const cJSON *member(const cJSON *object, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

static const char *text_in(const cJSON *object, const char *name) {
    const char *text = cJSON_GetStringValue(member(object, name));
    return text ? text : "";
}

static double number_of(const cJSON *json) {
    return cJSON_IsNumber(json) ? json->valuedouble : 0;
}

static double number_in(const cJSON *object, const char *name) {
    return number_of(member(object, name));
}

// Of a pair such as "px": [x, y].
static double coordinate_in(const cJSON *object, const char *name, int axis) {
    return number_of(cJSON_GetArrayItem(member(object, name), axis));
}

bool is_ldtk(const cJSON *json) {
    return member(json, "layerInstances") ||
           ((member(json, "defs") || member(json, "jsonVersion") || member(json, "__header__")) &&
            (member(json, "levels") || member(json, "worlds")));
}

typedef struct {
    const char *wanted;
    const cJSON *found;
    NameList names;
} LevelSearch;

// An identifier in another letter case will do, where no level has the very one.
static bool consider(LevelSearch *search, const cJSON *level) {
    const char *identifier = text_in(level, "identifier");
    name_list_add(&search->names, identifier);
    bool is_it = !search->wanted || strcmp(identifier, search->wanted) == 0;
    if (is_it || (!search->found && text_is(text_of(identifier), search->wanted))) {
        search->found = level;
    }
    return is_it;
}

static bool search_levels(Context *context, LevelSearch *search, const cJSON *world) {
    const cJSON *level;
    cJSON_ArrayForEach (level, member(world, "levels")) {
        if (!context_work(context, 4) || consider(search, level)) {
            return true;
        }
    }
    return false;
}

const cJSON *ldtk_find_level(Context *context, const cJSON *project, const char *identifier) {
    LevelSearch search = {.wanted = identifier};
    bool is_over = member(project, "layerInstances") ? consider(&search, project)
                                                     : search_levels(context, &search, project);
    const cJSON *world;
    cJSON_ArrayForEach (world, member(project, "worlds")) {
        is_over = is_over || search_levels(context, &search, world);
    }
    if (!search.found && !context->stop) {
        error_set(&context->error, ERROR_INVALID_PUZZLE,
                  "The LDtk project has no level%s%s. Its levels are: %s.", identifier ? " " : "",
                  identifier ? text_quote(text_of(identifier)).string : "",
                  name_list_text(&search.names));
    }
    return context->stop ? NULL : search.found;
}

bool ldtk_read_layers(Context *context, const cJSON *level, TileMap *map) {
    map->form = "ldtk";
    map->has_values = true;
    const cJSON *layer, *layers = member(level, "layerInstances");
    if (!cJSON_IsArray(layers)) {
        return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                            "The level %s is saved in the separate file %s, and no file that a map "
                            "names is opened. Send that file in place of the project.",
                            text_quote(text_of(text_in(level, "identifier"))).string,
                            text_quote(text_of(text_in(level, "externalRelPath"))).string);
    }
    cJSON_ArrayForEach (layer, layers) {
        bool has_objects = strcmp(text_in(layer, "__type"), "Entities") == 0;
        MapLayer added = {.name = text_in(layer, "__identifier"),
                          .kind = has_objects ? LAYER_OBJECTS : LAYER_TILES,
                          .group = NO_LAYER};
        if (!ARRAY_PUSH(context, &map->layers, added) || !context_work(context, 4)) {
            return false;
        }
    }
    return true;
}

static bool is_int_grid(const cJSON *layer) {
    return strcmp(text_in(layer, "__type"), "IntGrid") == 0;
}

ptrdiff_t ldtk_first_int_grid(const cJSON *level) {
    ptrdiff_t index = 0;
    const cJSON *layer;
    cJSON_ArrayForEach (layer, member(level, "layerInstances")) {
        if (is_int_grid(layer)) {
            return index;
        }
        index++;
    }
    return NO_LAYER;
}

// For a layer that lists only the cells in use. Tiles have no IntGrid value, and count as 1. Before
// LDtk 0.8 an IntGrid was such a list too, with values from 0.
static bool read_sparse(Context *context, const cJSON *layer, double cell_size, TilePatch *patch) {
    uint32_t *words = ARENA_NEW(context, uint32_t, (size_t)(patch->width * patch->height));
    patch->encoding = TILES_WORDS;
    patch->words = words;
    bool has_values = is_int_grid(layer);
    const char *list = has_values                                       ? "intGrid"
                       : cJSON_GetArraySize(member(layer, "gridTiles")) ? "gridTiles"
                                                                        : "autoLayerTiles";
    const cJSON *item;
    cJSON_ArrayForEach (item, member(layer, list)) {
        int64_t id = tile_map_whole(number_in(item, "coordId"));
        int64_t x = has_values ? id % patch->width
                               : tile_map_whole(floor(coordinate_in(item, "px", 0) / cell_size));
        int64_t y = has_values ? id / patch->width
                               : tile_map_whole(floor(coordinate_in(item, "px", 1) / cell_size));
        if (!words || !context_work(context, 8)) {
            return false;
        }
        if (x >= 0 && x < patch->width && y >= 0 && y < patch->height) {
            words[y * patch->width + x] = (uint32_t)(tile_map_whole(number_in(item, "v")) + 1);
        }
    }
    return words != NULL;
}

static bool read_layer(Context *context, const cJSON *layer, size_t index, TileMap *map) {
    const cJSON *values = member(layer, "intGridCsv");
    TilePatch patch = {.layer = index,
                       .width = tile_map_whole(number_in(layer, "__cWid")),
                       .height = tile_map_whole(number_in(layer, "__cHei")),
                       .encoding = TILES_JSON,
                       .json = values};
    double cell_size = number_in(layer, "__gridSize");
    if (map->patches.count && (cell_size != map->tile_width || patch.width != map->width ||
                               patch.height != map->height)) {
        return CONTEXT_FAIL(
            context, ERROR_INVALID_PUZZLE,
            "The layers %s and %s have cells of different sizes, so they make no one grid. Name "
            "only one of them.",
            text_quote(text_of(map->layers.items[map->patches.items[0].layer].name)).string,
            text_quote(text_of(map->layers.items[index].name)).string);
    }
    map->tile_width = map->tile_height = cell_size;
    map->width = patch.width;
    map->height = patch.height;
    return tile_map_add_patch(context, map, patch) &&
           ((is_int_grid(layer) && cJSON_IsArray(values)) ||
            read_sparse(context, layer, cell_size, &map->patches.items[map->patches.count - 1]));
}

// `origin` is the grid's top-left corner, in the pixels of the entities' layer.
static bool read_entities(Context *context, const cJSON *layer, const double origin[2],
                          TileMap *map) {
    const cJSON *entity;
    cJSON_ArrayForEach (entity, member(layer, "entityInstances")) {
        double middle[2];
        for (int axis = 0; axis < 2; axis++) {
            double size = number_in(entity, axis ? "height" : "width");
            middle[axis] = (coordinate_in(entity, "px", axis) +
                            (0.5 - coordinate_in(entity, "__pivot", axis)) * size - origin[axis]) /
                           map->tile_width;
        }
        if (!tile_map_add_marker(context, map, text_in(entity, "__identifier"), middle[0],
                                 middle[1]) ||
            !context_work(context, 16)) {
            return false;
        }
    }
    return true;
}

bool ldtk_read_cells(Context *context, const cJSON *level, const bool *chosen, TileMap *map) {
    const cJSON *layer, *first = NULL, *layers = member(level, "layerInstances");
    size_t index = 0;
    cJSON_ArrayForEach (layer, layers) {
        if (chosen[index] && !read_layer(context, layer, index, map)) {
            return false;
        }
        first = !first && chosen[index] ? layer : first;
        index++;
    }
    double x = number_in(first, "__pxTotalOffsetX"), y = number_in(first, "__pxTotalOffsetY");
    cJSON_ArrayForEach (layer, layers) {
        double origin[] = {x - number_in(layer, "__pxTotalOffsetX"),
                           y - number_in(layer, "__pxTotalOffsetY")};
        if (!read_entities(context, layer, origin, map) || !context_work(context, 4)) {
            return false;
        }
    }
    return true;
}
