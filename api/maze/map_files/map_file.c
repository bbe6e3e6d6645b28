#include "api/maze/map_files/map_file.h"

#include "api/formats/maps/ldtk.h"
#include "api/formats/maps/tiled.h"
#include "api/guesses/suggest.h"
#include "api/maze/map_files/reading.h"

#include <stdlib.h>

bool map_file_fits(GridFile file) {
    return file.json ? is_tiled_json(file.json) || is_ldtk(file.json) : is_tmx(file.bytes);
}

static bool read_terrain(MapReading *reading) {
    Field field = field_of(reading->call, "terrain");
    reading->has_terrain = field_is_given(field);
    if (!maze_read_terrain(reading->call, &reading->terrain)) {
        return false;
    }
    for (size_t at = 0; at < reading->terrain.count; at++) {
        Symbol symbol = reading->terrain.entries[at].symbol;
        if (symbol < 0 || !symbol_is_number(symbol)) {
            return FIELD_FAIL(field, ERROR_INVALID_FIELD,
                              "'terrain' names %s, but in a map file a tile goes by its number, as "
                              "in {\"17\": 3}.",
                              symbol_quote(symbol).string);
        }
    }
    return true;
}

static bool read_ldtk(MapReading *reading, const cJSON *project) {
    Context *context = reading->call->context;
    TileMap *map = &reading->map;
    Field field = field_of(reading->call, "level");
    Text identifier = {0};
    const cJSON *level =
        field_text(field, &identifier) ? ldtk_find_level(context, project, identifier.data) : NULL;
    if (!level) {
        return field_is_given(field) && field_blame(field);
    }
    if (!ldtk_read_layers(context, level, map) || !map_choose_wall_layers(reading)) {
        return false;
    }
    if (memchr(reading->is_wall_layer, true, map->layers.count)) {
        return ldtk_read_cells(context, level, reading->is_wall_layer, map);
    }
    ptrdiff_t first = ldtk_first_int_grid(level);
    if (first == NO_LAYER) {
        return map_refuse_without_walls(reading);
    }
    bool *chosen = ARENA_NEW(context, bool, map->layers.count);
    if (chosen) {
        chosen[first] = true;
    }
    return chosen && ldtk_read_cells(context, level, chosen, map);
}

static bool refuse_field(Call *call, const char *name, const char *kind) {
    Field field = field_of(call, name);
    return !field_is_given(field) ||
           FIELD_FAIL(field, ERROR_UNSUITABLE_OPTION, "'%s' is for %s, and this grid is none.",
                      name, kind);
}

static bool read_layers(MapReading *reading, GridFile file) {
    Context *context = reading->call->context;
    if (file.json && is_ldtk(file.json)) {
        return read_ldtk(reading, file.json);
    }
    return refuse_field(reading->call, "level", "an LDtk project") &&
           (file.json ? tiled_json_read(context, file.json, &reading->map)
                      : tmx_read(context, file.bytes, &reading->map)) &&
           map_choose_wall_layers(reading);
}

// An infinite map is as large as the box around its chunks.
static bool create_grid(MapReading *reading, MarkedGrid *marked) {
    const TileMap *map = &reading->map;
    int64_t right = map->width, bottom = map->height;
    for (size_t at = 0; map->is_infinite && at < map->patches.count; at++) {
        const TilePatch *patch = &map->patches.items[at];
        reading->left = !at || patch->x < reading->left ? patch->x : reading->left;
        reading->top = !at || patch->y < reading->top ? patch->y : reading->top;
        right = !at || patch->x + patch->width > right ? patch->x + patch->width : right;
        bottom = !at || patch->y + patch->height > bottom ? patch->y + patch->height : bottom;
    }
    Context *context = reading->call->context;
    if (!marked_grid_create(context, 1, tile_map_whole((double)(bottom - reading->top)),
                            tile_map_whole((double)(right - reading->left)), false, marked)) {
        return false;
    }
    if (reading->terrain.count) {
        marked->terrain = ARENA_NEW(context, uint16_t, (size_t)marked->grid.size);
    }
    return !context->stop;
}

static int compare_tiles(const void *one, const void *other) {
    uint32_t first = *(const uint32_t *)one, second = *(const uint32_t *)other;
    return (first > second) - (first < second);
}

// While the layers are laid down, a cell of the grid holds these.
enum { IS_WALL = 1, HAS_TILE = 2 };

typedef struct {
    uint32_t tile;
    uint8_t flags;
    uint16_t named; // as terrain_find gives it
} Meaning;

// A tile that `terrain` gives a cost is no wall by any assumption.
static Meaning meaning_of(MapReading *reading, size_t layer, uint32_t tile) {
    const TileMap *map = &reading->map;
    uint16_t named = reading->terrain.count ? terrain_find(&reading->terrain, tile) : 0;
    bool is_wall = named ? reading->terrain.entries[named - 1].cost == 0 : false;
    if (!reading->assumes_walls) {
        is_wall |= reading->is_wall_layer[layer];
    } else if (!named) {
        bool is_solid =
            map->solid_tiles.count && bsearch(&tile, map->solid_tiles.items, map->solid_tiles.count,
                                              sizeof tile, compare_tiles);
        reading->has_solid_tiles |= is_solid;
        is_wall = is_solid || map->has_values || reading->is_wall_layer[layer];
    }
    reading->has_walls |= is_wall;
    return (Meaning){tile, HAS_TILE | is_wall, named};
}

static void put(const MapReading *reading, MarkedGrid *marked, Cell cell, Meaning meaning) {
    marked->grid.walls[cell] |= meaning.flags;
    if (meaning.named) {
        const TerrainEntry *entries = reading->terrain.entries;
        uint16_t known = marked->terrain[cell];
        if (!known || entries[meaning.named - 1].cost > entries[known - 1].cost) {
            marked->terrain[cell] = meaning.named;
        }
    }
}

// What lies off the grid is dropped, as the editor does.
static bool lay_patch(MapReading *reading, const TilePatch *patch, MarkedGrid *marked) {
    Context *context = reading->call->context;
    const Grid *grid = &marked->grid;
    const uint32_t *tile = tile_decode(&reading->decoder, &reading->map, patch);
    Meaning last = {0};
    for (int64_t row = patch->y - reading->top, rows = patch->height; tile && rows; rows--, row++) {
        for (int64_t col = patch->x - reading->left, cols = patch->width; cols;
             cols--, col++, tile++) {
            if (cols % 8 == 1 && !context_work(context, 2)) {
                return false;
            }
            if (*tile && row >= 0 && row < grid->rows && col >= 0 && col < grid->cols) {
                last = *tile == last.tile ? last : meaning_of(reading, patch->layer, *tile);
                put(reading, marked, grid_cell(grid, (int)row, (int)col), last);
            }
        }
    }
    return tile != NULL;
}

static bool lay_tiles(MapReading *reading, MarkedGrid *marked) {
    TileMap *map = &reading->map;
    const Grid *grid = &marked->grid;
    if (map->solid_tiles.count) {
        qsort(map->solid_tiles.items, map->solid_tiles.count, sizeof(uint32_t), compare_tiles);
    }
    for (size_t at = 0; at < map->patches.count; at++) {
        if (!lay_patch(reading, &map->patches.items[at], marked)) {
            return false;
        }
    }
    // In `terrain`, 0 stands for a cell that has no tile on any layer.
    uint16_t named = reading->terrain.count ? terrain_find(&reading->terrain, 0) : 0;
    Meaning empty = {0, named && reading->terrain.entries[named - 1].cost == 0, named};
    for (Cell cell = 0; cell < grid->size && context_work(reading->call->context, cell % 16 == 0);
         cell++) {
        if (!grid->walls[cell]) {
            put(reading, marked, cell, empty);
        }
        grid->walls[cell] &= IS_WALL;
    }
    return !reading->call->context->stop;
}

// The cell of a marker, or NO_CELL.
static Cell cell_of(const MapReading *reading, const Grid *grid, const MapMarker *marker) {
    int64_t x = 0, y = 0;
    bool is_near = tile_map_locate(&reading->map, marker, &x, &y);
    x -= reading->left;
    y -= reading->top;
    return is_near && x >= 0 && x < grid->cols && y >= 0 && y < grid->rows
               ? grid_cell(grid, (int)y, (int)x)
               : NO_CELL;
}

// A game may have many places to spawn, so several starts are no error.
static bool mark_ends(const MapReading *reading, MarkedGrid *marked) {
    Call *call = reading->call;
    bool has_other_starts = false;
    for (size_t at = 0; at < reading->map.markers.count && context_work(call->context, 4); at++) {
        const MapMarker *marker = &reading->map.markers.items[at];
        Cell cell = cell_of(reading, &marked->grid, marker);
        if (cell != NO_CELL && marker->is_goal) {
            cell_list_push(call->context, &marked->goals, cell);
        } else if (cell != NO_CELL) {
            has_other_starts |= marked->start != NO_CELL && marked->start != cell;
            marked->start = marked->start == NO_CELL ? cell : marked->start;
        }
    }
    if (marked->goals.count) {
        qsort(marked->goals.items, marked->goals.count, sizeof(Cell), compare_first_cells);
    }
    if (has_other_starts && !field_is_given(field_of(call, "start")) &&
        !field_is_given(field_of(call, "queries"))) {
        guess_note(call->context, GUESS_ENDS,
                   "Several objects mark a start; the first in the file, at %s, is taken.",
                   cell_label(&marked->grid, marked->start).string);
    }
    return !call->context->stop;
}

// The file counts odd and even from its own 0, and the grid from its first line.
static HexLayout hex_layout(const MapReading *reading) {
    const TileMap *map = &reading->map;
    bool is_even =
        map->staggers_even != ((map->staggers_x ? reading->left : reading->top) % 2 != 0);
    return map->shape != MAP_HEXAGONAL ? HEX_NONE
           : map->staggers_x           ? (is_even ? HEX_EVEN_Q : HEX_ODD_Q)
                                       : (is_even ? HEX_EVEN_R : HEX_ODD_R);
}

static bool describe(const MapReading *reading, Field field, MarkedGrid *marked) {
    Call *call = reading->call;
    MapFile *file = ARENA_NEW(call->context, MapFile, 1);
    if (!file) {
        return false;
    }
    file->hex = hex_layout(reading);
    marked->map_file = file;
    guess_form(call->context, reading->map.form);
    if (reading->map.is_infinite && call->readings) {
        call->readings->has_origin = true;
        call->readings->origin[0] = reading->top;
        call->readings->origin[1] = reading->left;
    }
    bool is_maze_grid = field.name && strcmp(field.name, "grid") == 0 &&
                        strncmp(call->request->operation->name, "snake/", strlen("snake/")) != 0;
    return !file->hex || is_maze_grid ||
           FIELD_FAIL(field, ERROR_UNSUITABLE_OPTION,
                      "The map is hexagonal, and only a maze's 'grid' may be.");
}

// For `read`, so that a client can offer a choice of `wall_layers`.
static bool record_layers(const MapReading *reading) {
    Call *call = reading->call;
    const TileMap *map = &reading->map;
    if (!call->readings) {
        return true;
    }
    LayerReading *layers = ARENA_NEW(call->context, LayerReading, map->layers.count);
    size_t count = 0;
    for (size_t at = 0; layers && at < map->layers.count; at++) {
        bool is_first_of_values = map->has_values && map->patches.items[0].layer == at;
        if (map->layers.items[at].kind == LAYER_TILES) {
            layers[count++] = (LayerReading){map->layers.items[at].name,
                                             reading->is_wall_layer[at] ||
                                                 (is_first_of_values && reading->assumes_walls)};
        }
    }
    call->readings->layers = layers;
    call->readings->layer_count = count;
    return layers != NULL;
}

static bool check_walls(MapReading *reading) {
    if (reading->assumes_walls && !reading->has_walls && !reading->has_terrain) {
        return map_refuse_without_walls(reading);
    }
    if (reading->assumes_walls) {
        map_note_assumed_walls(reading);
    }
    return true;
}

bool map_file_read(Field field, GridFile file, MarkedGrid *marked) {
    MapReading reading = {.call = field.call, .decoder.context = field.call->context};
    bool is_read = read_terrain(&reading) && read_layers(&reading, file) &&
                   create_grid(&reading, marked) && lay_tiles(&reading, marked) &&
                   check_walls(&reading) && mark_ends(&reading, marked) &&
                   describe(&reading, field, marked) && record_layers(&reading);
    tile_decoder_free(&reading.decoder);
    return is_read;
}

bool map_file_apply(Call *call, const MarkedGrid *marked, MazeRules *rules) {
    if (marked->map_file) {
        rules->hex = marked->map_file->hex;
        return true;
    }
    // Each of `levels` may be a map file.
    return field_is_given(field_of(call, "levels")) ||
           (refuse_field(call, "wall_layers", "a Tiled or LDtk map") &&
            refuse_field(call, "level", "an LDtk project"));
}
