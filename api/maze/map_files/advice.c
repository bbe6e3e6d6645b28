// What the user is told where the request does not say which tiles are walls.
#include "api/guesses/suggest.h"
#include "api/maze/map_files/reading.h"
#include "api/reply/json.h"

#include <inttypes.h>

enum { COUNTED_TILES = 1 << 16, LISTED_TILES = 6, SUGGESTED_LAYERS = 3 };

static void write_wall_layers(Buffer *out, const TileMap *map, const bool *is_chosen, size_t only) {
    json_open_list(out, "wall_layers");
    for (size_t at = 0; at < map->layers.count && !out->failed; at++) {
        if (is_chosen ? is_chosen[at] && map->layers.items[at].kind == LAYER_TILES : at == only) {
            json_string(out, NULL, map->layers.items[at].name);
        }
    }
    json_close_list(out);
}

// Closes the object of fields, and offers it if it has fitted.
static void offer(Call *call, SuggestWhen when, Buffer *fields, const char *detail) {
    json_close_object(fields);
    buffer_char(fields, '\0');
    if (!fields->failed) {
        suggest(call, when, fields->data, "%s", detail);
    }
}

static void write_walls(Buffer *out, const uint32_t *tiles, size_t count) {
    json_open_object(out, "terrain");
    for (size_t at = 0; at < count && !out->failed; at++) {
        char key[16];
        snprintf(key, sizeof key, "%" PRIu32, tiles[at]);
        if (!at || tiles[at] != tiles[at - 1]) {
            json_null(out, key);
        }
    }
    json_close_object(out);
}

static void offer_what_was_assumed(const MapReading *reading, ptrdiff_t values_layer) {
    const TileMap *map = &reading->map;
    char bytes[SUGGESTION_TEXT_SIZE];
    Buffer fields = buffer_over(bytes, sizeof bytes);
    json_open_object(&fields, NULL);
    write_wall_layers(&fields, map, values_layer == NO_LAYER ? reading->is_wall_layer : NULL,
                      (size_t)values_layer);
    if (reading->has_solid_tiles) {
        write_walls(&fields, map->solid_tiles.items, map->solid_tiles.count);
    }
    if (!reading->terrain.count) {
        offer(reading->call, SUGGEST_IF_STRICT, &fields, "Name the walls that were assumed.");
    }
}

void map_note_assumed_walls(const MapReading *reading) {
    Context *context = reading->call->context;
    const TileMap *map = &reading->map;
    if (map->has_values) {
        size_t layer = map->patches.items[0].layer;
        guess_note(context, GUESS_WALLS, "On the layer %s, every value but 0%s is a wall.",
                   text_quote(text_of(map->layers.items[layer].name)).string,
                   reading->terrain.count ? " and those of 'terrain'" : "");
        offer_what_was_assumed(reading, (ptrdiff_t)layer);
        return;
    }
    NameList tiles = {0}, objects = {0};
    for (size_t at = 0; at < map->layers.count; at++) {
        const MapLayer *layer = &map->layers.items[at];
        if (reading->is_wall_layer[at] && layer->kind != LAYER_GROUP) {
            name_list_add(layer->kind == LAYER_TILES ? &tiles : &objects, layer->name);
        }
    }
    if (reading->has_solid_tiles) {
        guess_note(context, GUESS_WALLS,
                   "Tiles whose property collides, collision, solid or wall is true are walls.");
    }
    if (tiles.size) {
        guess_note(context, GUESS_WALLS, "Any tile on %s is a wall.", tiles.string);
    }
    if (!reading->has_walls) {
        guess_note(context, GUESS_WALLS, "No tile is a wall.");
    }
    if (objects.size) {
        guess_note(context, GUESS_WALLS, "The objects on %s are no walls.", objects.string);
    }
    if (map->separate_tilesets.count) {
        guess_note(context, GUESS_WALLS, "Properties in separate files, such as %s, are not read.",
                   text_quote(text_of(map->separate_tilesets.items[0])).string);
    }
    offer_what_was_assumed(reading, NO_LAYER);
}

typedef struct {
    size_t *by_tile;       // of the numbers below COUNTED_TILES
    size_t *filled, *area; // by layer
} Census;

static bool take_census(MapReading *reading, Census *census) {
    Context *context = reading->call->context;
    const TileMap *map = &reading->map;
    *census = (Census){ARENA_NEW(context, size_t, COUNTED_TILES),
                       ARENA_NEW(context, size_t, map->layers.count),
                       ARENA_NEW(context, size_t, map->layers.count)};
    for (size_t at = 0; at < map->patches.count && !context->stop; at++) {
        const TilePatch *patch = &map->patches.items[at];
        const uint32_t *tiles = tile_decode(&reading->decoder, map, patch);
        size_t count = (size_t)(patch->width * patch->height);
        for (size_t tile = 0; tiles && tile < count && context_work(context, tile % 16 == 0);
             tile++) {
            census->by_tile[tiles[tile] < COUNTED_TILES ? tiles[tile] : 0]++;
            census->filled[patch->layer] += tiles[tile] != 0;
        }
        census->area[patch->layer] += count;
    }
    return !context->stop;
}

// A layer is likelier to hold the walls if its name says so, and cannot if it is empty or full.
static int likelihood(const MapReading *reading, const Census *census, size_t layer) {
    static const char *const hints[] = {"wall", "colli", "block", "obst", "solid", NULL};
    const MapLayer *named = &reading->map.layers.items[layer];
    bool is_counted = census->area[layer] > 0;
    if (named->kind != LAYER_TILES ||
        (is_counted ? !census->filled[layer] || census->filled[layer] == census->area[layer]
                    : !reading->map.has_values)) {
        return 0;
    }
    for (const char *const *hint = hints; *hint; hint++) {
        if (strcasestr(named->name, *hint)) {
            return 2;
        }
    }
    return 1;
}

static void offer_layers(const MapReading *reading, const Census *census) {
    const TileMap *map = &reading->map;
    for (int level = 2, offered = 0; level > 0; level--) {
        for (size_t at = 0; at < map->layers.count && offered < SUGGESTED_LAYERS; at++) {
            if (likelihood(reading, census, at) == level) {
                char bytes[SUGGESTION_TEXT_SIZE], detail[SUGGESTION_TEXT_SIZE];
                Buffer fields = buffer_over(bytes, sizeof bytes);
                json_open_object(&fields, NULL);
                write_wall_layers(&fields, map, NULL, at);
                snprintf(detail, sizeof detail, "Take any tile on %s as a wall.",
                         text_quote(text_of(map->layers.items[at].name)).string);
                offer(reading->call, SUGGEST_IF_MENDS, &fields, detail);
                offered++;
            }
        }
    }
}

static void offer_tile(Call *call, const uint32_t *tile) {
    char bytes[SUGGESTION_TEXT_SIZE], detail[SUGGESTION_TEXT_SIZE] = "Take no tile as a wall.";
    Buffer fields = buffer_over(bytes, sizeof bytes);
    json_open_object(&fields, NULL);
    write_walls(&fields, tile, tile != NULL);
    if (tile) {
        snprintf(detail, sizeof detail, "Take the tile %" PRIu32 " as a wall.", *tile);
    }
    offer(call, SUGGEST_IF_MENDS, &fields, detail);
}

// Returns how many there are, the commonest first. It uses the counts up.
static size_t list_commonest(const Census *census, uint32_t tiles[LISTED_TILES], NameList *list) {
    size_t count = 0;
    for (census->by_tile[0] = 0; count < LISTED_TILES; census->by_tile[tiles[count++]] = 0) {
        uint32_t best = 0;
        for (uint32_t tile = 1; tile < COUNTED_TILES; tile++) {
            best = census->by_tile[tile] > census->by_tile[best] ? tile : best;
        }
        if (!best) {
            break;
        }
        char item[48];
        snprintf(item, sizeof item, "%" PRIu32 " (%zu)", best, census->by_tile[best]);
        name_list_add_bare(list, item);
        tiles[count] = best;
    }
    return count;
}

bool map_refuse_without_walls(MapReading *reading) {
    const TileMap *map = &reading->map;
    Census census;
    if (!take_census(reading, &census)) {
        return false;
    }
    uint32_t commonest[LISTED_TILES];
    NameList layers = map_layer_names(map, LAYER_TILES), tiles = {0}, files = {0};
    size_t count = list_commonest(&census, commonest, &tiles);
    for (size_t at = 0; at < map->separate_tilesets.count; at++) {
        name_list_add(&files, map->separate_tilesets.items[at]);
    }
    offer_layers(reading, &census);
    // The commonest tile is mostly the ground.
    if (count > 1) {
        offer_tile(reading->call, &commonest[1]);
    }
    offer_tile(reading->call, NULL);
    return FIELD_FAIL(field_of(reading->call, "wall_layers"), ERROR_MISSING_FIELD,
                      "Nothing says which tiles are walls: give 'wall_layers' or 'terrain'. "
                      "Layers: %s. Commonest tiles, with their counts: %s.%s%s%s",
                      name_list_text(&layers), name_list_text(&tiles),
                      files.size ? " Tile sets in separate files, which are not read: " : "",
                      files.string, files.size ? "." : "");
}
