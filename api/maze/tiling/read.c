// A maze of a tiling in a request.
#include "api/maze/puzzle.h"
#include "api/maze/tiling/tiling.h"
#include "solver/core/macros.h"
#include "solver/input/guess.h"

const Family *tiling_variant(Call *call) {
    Field tiling = field_of(call, "tiling");
    bool has_tiling = field_is_given(tiling) && !text_is(field_trimmed(tiling), "square");
    return has_tiling || field_is_given(field_of(call, "passages")) ? &TILING_FAMILY : NULL;
}

bool tiling_check_absent(Call *call) {
    for (Names name = TILING_FIELDS + 1; *name; name++) {
        if (field_is_given(field_of(call, *name))) {
            return FIELD_FAIL(
                field_of(call, *name), ERROR_UNKNOWN_FIELD,
                "'%s' is not a field of a maze on a grid, but of one with 'tiling' and 'passages'.",
                *name);
        }
    }
    return true;
}

static bool check_no_grid_fields(Call *call) {
    const Names of_grids[] = {MAZE_FIELDS, MAZE_SOLVER_FIELDS};
    const Names shared = NAMES("start", "goal", "algorithm");
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, call->fields) {
        if (names_contain(member->string, of_grids, COUNT_OF(of_grids)) && !cJSON_IsFalse(member) &&
            !names_contain(member->string, &shared, 1)) {
            return FIELD_FAIL(
                field_of(call, member->string), ERROR_UNSUITABLE_OPTION,
                "'%s' is for a maze on a grid, but this one has 'tiling' or 'passages'.",
                member->string);
        }
    }
    return true;
}

bool tiling_check_size_fields(Call *call, Tiling tiling) {
    bool is_circle = tiling == TILING_CIRCLE;
    for (Names name = is_circle ? NAMES("width", "height", "mask") : NAMES("rings"); *name;
         name++) {
        if (field_is_given(field_of(call, *name))) {
            return FIELD_FAIL(field_of(call, *name), ERROR_UNSUITABLE_OPTION,
                              "The tiling '%s' takes no '%s'. Its size is given by %s.",
                              TILING_NAMES[tiling], *name,
                              is_circle ? "'rings'" : "'width' and 'height'");
        }
    }
    return true;
}

static bool read_count(Field field, int *count) {
    return field_require(field, "the size, as in the reply of generate") &&
           field_int(field, 1, TILING_MOST_ROOMS, count);
}

static bool read_geometry(Call *call, Geometry *geometry) {
    Field name = field_of(call, "tiling"), rings = field_of(call, "rings");
    Field width = field_of(call, "width"), height = field_of(call, "height");
    int tiling = TILING_SQUARE, across = 0, down = 0;
    if (!field_require(name, "the tiling that 'passages' join: hex, triangle, weave or circle") ||
        !field_choice(name, TILING_NAMES, &tiling)) {
        return false;
    }
    if (tiling == TILING_SQUARE) {
        return FIELD_FAIL(name, ERROR_UNSUITABLE_OPTION,
                          "A square maze is given as a 'grid'. For square rooms with 'passages', "
                          "the tiling is 'weave'.");
    }
    if (!check_no_grid_fields(call) || !tiling_check_size_fields(call, (Tiling)tiling)) {
        return false;
    }
    if (tiling == TILING_CIRCLE) {
        return read_count(rings, &across) &&
               (geometry_of_rings(call->context, across, geometry) || field_blame(rings));
    }
    return read_count(width, &across) && read_count(height, &down) &&
           (geometry_of_rows(call->context, (Tiling)tiling, across, down, geometry) ||
            field_blame(width));
}

// Just as generate writes it, so that no row can pass for a title, nor a letter for a mark.
static bool read_mask(Field mask, RoomMaze *maze) {
    size_t width = (size_t)maze->geometry.width;
    if (!field_is_given(mask)) {
        return true;
    }
    if (!cJSON_IsArray(mask.json) || cJSON_GetArraySize(mask.json) != maze->geometry.height) {
        return field_expected(mask, "a list of %d strings, one for each row",
                              maze->geometry.height);
    }
    uint8_t *walls = maze->graph.shape.walls;
    FIELD_EACH (row, mask) {
        Text marks = field_trimmed(row);
        if (marks.size != width || strspn(marks.data, "#.") != width) {
            return field_expected(row, "%zu characters: '#' for a room, and '.' for none", width);
        }
        for (size_t col = 0; col < width; col++) {
            *walls++ = marks.data[col] == '.';
        }
        if (!context_work(mask.call->context, 1 + width / 16)) {
            return false;
        }
    }
    return graph_drop_walls(mask.call->context, &maze->graph);
}

bool field_room(Field field, const MazeGraph *graph, Cell *room) {
    return !field_is_given(field) || (field_int(field, 0, graph->shape.size - 1, room) &&
                                      (grid_is_open(&graph->shape, *room) ||
                                       field_expected(field, "a room inside the mask")));
}

static bool read_passages(Field passages, const RoomMaze *maze) {
    Context *context = passages.call->context;
    size_t count = 0, refused = 0;
    if (!field_require(passages,
                       "the pairs of rooms that are joined, as in the reply of generate") ||
        !field_list(&passages, (size_t)DIRECTION_COUNT * TILING_MOST_ROOMS, &count)) {
        return false;
    }
    ArenaMark mark = arena_mark(context);
    Cell *pairs = ARENA_NEW(context, Cell, 2 * count), *next = pairs;
    FIELD_EACH (pair, passages) {
        if (!pairs || !context_work(context, 2)) {
            return false;
        }
        if (!cJSON_IsArray(pair.json) || cJSON_GetArraySize(pair.json) != 2) {
            return field_expected(pair, "a pair of rooms, such as [0, 1]");
        }
        FIELD_EACH (room, pair) {
            if (!field_room(room, &maze->graph, next++)) {
                return false;
            }
        }
    }
    if (!pairs || !tiling_open_passages(context, maze, pairs, count, &refused)) {
        return field_blame(field_item(&passages, (int)refused));
    }
    arena_release(context, mark);
    return true;
}

static bool read_gaps(Field gaps, RoomMaze *maze) {
    if (!field_list(&gaps, MOST_GAPS, NULL)) {
        return false;
    }
    FIELD_EACH (gap, gaps) {
        Cell *room = &maze->gaps[maze->gap_count++];
        if (!field_room(gap, &maze->graph, room)) {
            return false;
        }
        if (!tiling_is_on_outline(maze, *room)) {
            return field_expected(gap, "a room beside the outer wall");
        }
    }
    return true;
}

static bool read_end(Field end, Purpose purpose, const RoomMaze *maze, Cell *room) {
    *room = NO_CELL;
    bool is_needed =
        purpose == PURPOSE_SOLVE || purpose == PURPOSE_VERIFY || purpose == PURPOSE_SHOW_MOVES;
    return (!is_needed || field_require(end, "the number of a room")) &&
           field_room(end, &maze->graph, room);
}

// Where all steps cost the same and there is no estimate, Dijkstra's and A* are breadth-first
// search.
static bool read_options(Call *call, Purpose purpose, RoomPuzzle *puzzle) {
    Field algorithm_field = field_of(call, "algorithm"), style_field = field_of(call, "style");
    int algorithm = MAZE_AUTO, style = MAZE_LINES;
    if (!field_choice(algorithm_field, MAZE_ALGORITHM_NAMES, &algorithm) ||
        !field_choice(style_field, NAMES("blocks", "lines"), &style)) {
        return false;
    }
    puzzle->is_depth_first = algorithm == MAZE_DFS && purpose != PURPOSE_VERIFY;
    return (algorithm != MAZE_JPS ||
            FIELD_FAIL(algorithm_field, ERROR_UNSUITABLE_OPTION,
                       "'jps' needs a grid, but this maze has a 'tiling'. Use 'bfs' or 'dfs'.")) &&
           (style == MAZE_LINES ||
            FIELD_FAIL(style_field, ERROR_UNSUITABLE_OPTION,
                       "'blocks' needs a grid. A maze with a 'tiling' is drawn in 'lines'."));
}

bool tiling_read(Call *call, Purpose purpose, void *room) {
    RoomPuzzle *puzzle = room;
    RoomMaze *maze = &puzzle->maze;
    guess_form(call->context, "passages");
    return read_geometry(call, &maze->geometry) && read_options(call, purpose, puzzle) &&
           geometry_create_graph(call->context, &maze->geometry, &maze->graph) &&
           read_mask(field_of(call, "mask"), maze) &&
           read_passages(field_of(call, "passages"), maze) &&
           read_gaps(field_of(call, "gaps"), maze) &&
           read_end(field_of(call, "start"), purpose, maze, &maze->start) &&
           read_end(field_of(call, "goal"), purpose, maze, &maze->goal);
}
