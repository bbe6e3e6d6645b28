#include "api/maze/rules.h"
#include "api/reply/json.h"
#include "api/request/cells.h"

static void write_cell(Buffer *out, const char *key, const MazePuzzle *puzzle, Cell cell) {
    json_cell(out, key, &puzzle->maze.grid, cell, puzzle->with_level);
}

static void write_one_way(Buffer *out, const MazePuzzle *puzzle, size_t at) {
    const OneWay *one_way = &puzzle->maze.rules.one_way[at];
    write_cell(out, "cell", puzzle, one_way->cell);
    json_open_list(out, "moves");
    for (Exits moves = one_way->moves; moves; moves &= moves - 1) {
        json_string(out, NULL, step_name(exits_first(moves)));
    }
    json_close_list(out);
}

static void write_portal(Buffer *out, const MazePuzzle *puzzle, size_t at) {
    const Portal *portal = &puzzle->maze.rules.portals[at];
    write_cell(out, "from", puzzle, portal->from);
    write_cell(out, "to", puzzle, portal->to);
    json_exact_number(out, "cost", portal->cost);
}

static void write_door(Buffer *out, const MazePuzzle *puzzle, size_t at) {
    const Door *door = &puzzle->maze.rules.doors[at];
    write_cell(out, "cell", puzzle, door->cell);
    write_cell(out, "key", puzzle, door->key);
}

static void write_objects(Buffer *out, const char *key, const MazePuzzle *puzzle, size_t count,
                          void (*write)(Buffer *out, const MazePuzzle *puzzle, size_t at)) {
    if (!count) {
        return;
    }
    json_open_list(out, key);
    for (size_t at = 0; at < count && !out->failed; at++) {
        json_open_object(out, NULL);
        write(out, puzzle, at);
        json_close_object(out);
    }
    json_close_list(out);
}

static void write_shape(Buffer *out, const Maze *maze) {
    const MazeRules *rules = &maze->rules;
    if (maze->diagonal != DIAGONAL_NEVER) {
        json_string(out, "diagonal", MAZE_DIAGONAL_NAMES[maze->diagonal]);
    }
    if (maze->diagonal_cost != M_SQRT2) {
        json_exact_number(out, "diagonal_cost", maze->diagonal_cost);
    }
    if (rules->hex) {
        json_string(out, "hex", MAZE_HEX_NAMES[rules->hex - 1]);
    }
    if (rules->unit_size > 1) {
        json_int(out, "unit_size", rules->unit_size);
    }
    if (rules->wrap) {
        json_bool(out, "wrap", true);
    }
}

static void write_turns(Buffer *out, const MazeRules *rules) {
    if (rules->turn_cost > 0) {
        json_exact_number(out, "turn_cost", rules->turn_cost);
    }
    if (rules->fewest_turns) {
        json_bool(out, "fewest_turns", true);
    }
    if (rules->has_facing && (rules->turn_cost > 0 || rules->fewest_turns)) {
        json_string(out, "facing", step_name(rules->facing));
    }
}

void maze_write_rules(Buffer *out, const MazePuzzle *puzzle) {
    const Maze *maze = &puzzle->maze;
    const MazeRules *rules = &maze->rules;
    write_shape(out, maze);
    write_objects(out, "one_way", puzzle, rules->one_way_count, write_one_way);
    write_objects(out, "portals", puzzle, rules->portal_count, write_portal);
    write_objects(out, "doors", puzzle, rules->door_count, write_door);
    if (rules->via_count) {
        json_cells(out, "via", &maze->grid, rules->via, rules->via_count, puzzle->with_level);
    }
    if (rules->visit_count) {
        json_cells(out, "visit", &maze->grid, rules->visit, rules->visit_count, puzzle->with_level);
    }
    write_turns(out, rules);
    if (rules->has_max_cost) {
        json_exact_number(out, "max_cost", rules->max_cost);
    }
}
