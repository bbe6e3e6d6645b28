#include "api/maze/prepared/cache.h"
#include "api/maze/prepared/fields.h"

static bool check_no_ground(Field map) {
    Names ground = NAMES("grid", "rows", "cols", "walls", "border", "symbols", "wall_bits",
                         "levels", "stairs", "costs", "terrain", "wall_layers", "level", "picture");
    for (; *ground; ground++) {
        Field field = field_of(map.call, *ground);
        if (field_is_given(field)) {
            return FIELD_FAIL(
                field, ERROR_CONFLICTING_FIELDS,
                "'map' stands for the cells and their costs, so '%s' cannot be "
                "given beside it. Leave one out; 'blocked' and 'opened' change single cells.",
                *ground);
        }
    }
    return true;
}

bool maze_read_map(Call *call, MarkedGrid *marked, MazePuzzle *puzzle) {
    Field field = field_of(call, "map");
    Text id;
    if (!field_text(field, &id) || !check_no_ground(field)) {
        return false;
    }
    MapCache *cache = call->service->maps;
    const StoredMap *map = cache ? map_cache_find(call->context, cache, id) : NULL;
    if (!map) {
        return !call->context->stop &&
               FIELD_FAIL(field, ERROR_UNKNOWN_MAP,
                          "This server has no map %s: it was never prepared here, or has left the "
                          "cache. Send the whole map in place of 'map', with 'prepare': true.",
                          text_quote(id).string);
    }
    const Maze *maze = &map->prepared.maze;
    *puzzle =
        (MazePuzzle){.maze = *maze, .with_level = map->with_level, .prepared = &map->prepared};
    *marked = (MarkedGrid){.grid = maze_as_given(maze).grid,
                           .start = maze->start,
                           .goals = {(Cell *)maze->goals, maze->goal_count, 0},
                           .box = map->box};
    return true;
}

// A rule that the map has cannot be given again, so equal counts mean equal lists.
bool maze_is_applied(const MazePuzzle *puzzle) {
    if (!puzzle->prepared) {
        return false;
    }
    const MazeRules *own = &puzzle->prepared->maze.rules, *rules = &puzzle->maze.rules;
    return own->unit_size == rules->unit_size && own->one_way_count == rules->one_way_count &&
           own->portal_count == rules->portal_count && own->door_count == rules->door_count &&
           own->visit_count == rules->visit_count;
}
