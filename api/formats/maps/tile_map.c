#include "api/formats/maps/tile_map.h"

#include "solver/grid/grid.h"

#include <inttypes.h>
#include <math.h>

static bool is_goal_name(const char *name) {
    Text word = text_trim(text_of(name));
    return text_is(word, "goal") || text_is(word, "exit");
}

bool is_end_name(const char *name) {
    Text word = text_trim(text_of(name));
    return text_is(word, "start") || text_is(word, "spawn") || is_goal_name(name);
}

bool tile_map_add_marker(Context *context, TileMap *map, const char *name, double x, double y) {
    return !is_end_name(name) ||
           ARRAY_PUSH(context, &map->markers, (MapMarker){name, is_goal_name(name), x, y});
}

// `along` runs along the staggered lines, and `across` from one to the next. A hexagon holds the
// points that are nearest to its centre, which is on the line that the point is in or the one
// before.
static void locate_hexagon(const TileMap *map, double along, double across, double *line,
                           double *place) {
    double length = map->staggers_x ? map->tile_height : map->tile_width;
    double depth = map->staggers_x ? map->tile_width : map->tile_height;
    double pitch = (depth + map->hex_side) / 2, least = INFINITY;
    for (int back = 0; back < 2; back++) {
        double near_line = floor(across / pitch) - back;
        bool is_shifted = (fmod(near_line, 2) != 0) != map->staggers_even;
        double shifted = along / length - (is_shifted ? 0.5 : 0), near_place = floor(shifted);
        double distance =
            hypot((shifted - near_place - 0.5) * length, across - near_line * pitch - depth / 2);
        if (distance < least) {
            least = distance;
            *line = near_line;
            *place = near_place;
        }
    }
}

bool tile_map_locate(const TileMap *map, const MapMarker *marker, int64_t *x, int64_t *y) {
    double col = NAN, row = NAN;
    if (map->shape != MAP_HEXAGONAL) {
        col = floor(marker->x);
        row = floor(marker->y);
    } else if (map->staggers_x) {
        locate_hexagon(map, marker->y, marker->x, &col, &row);
    } else {
        locate_hexagon(map, marker->x, marker->y, &row, &col);
    }
    *x = tile_map_whole(col);
    *y = tile_map_whole(row);
    return fabs(col) < TILE_MAP_FAR && fabs(row) < TILE_MAP_FAR;
}

bool tile_map_add_patch(Context *context, TileMap *map, TilePatch patch) {
    bool is_empty = patch.width < 1 || patch.height < 1;
    if (is_empty || patch.width * patch.height > GRID_MAX_CELLS) {
        return CONTEXT_FAIL(context, is_empty ? ERROR_INVALID_PUZZLE : ERROR_TOO_LARGE,
                            "The layer %s is %" PRId64 " tiles wide and %" PRId64
                            " high, but must have from 1 to %d tiles.",
                            text_quote(text_of(map->layers.items[patch.layer].name)).string,
                            patch.width, patch.height, GRID_MAX_CELLS);
    }
    return ARRAY_PUSH(context, &map->patches, patch);
}
