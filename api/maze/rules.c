#include "api/maze/rules.h"

#include "api/request/cells.h"
#include "api/request/names.h"

#include <stdlib.h>

// The field, which the maze must not have already.
static bool new_field(Call *call, const char *name, bool has_it, Field *field) {
    *field = field_of(call, name);
    return !field_is_given(*field) || !has_it ||
           FIELD_FAIL(*field, ERROR_CONFLICTING_FIELDS,
                      "The map has its own '%s', so the request cannot give another.", name);
}

static bool read_diagonals(Call *call, Maze *maze) {
    Field field;
    int diagonal = (int)maze->diagonal;
    if (!new_field(call, "diagonal", maze->diagonal != DIAGONAL_NEVER, &field) ||
        !field_choice(field, MAZE_DIAGONAL_NAMES, &diagonal)) {
        return false;
    }
    maze->diagonal = (DiagonalRule)diagonal;
    return new_field(call, "diagonal_cost", maze->diagonal_cost != M_SQRT2, &field) &&
           field_number(field, MAZE_LEAST_COST, MAZE_MOST_COST, &maze->diagonal_cost);
}

static bool refuse_pair(Call *call, const char *one, const char *other) {
    Field field = field_of(call, field_is_given(field_of(call, other)) ? other : one);
    return FIELD_FAIL(field, ERROR_UNSUITABLE_OPTION, "'%s' does not go with '%s'; leave one out.",
                      one, other);
}

static bool check_shape(Call *call, const Maze *maze) {
    const RuleSet not_on_hexagons = RULE_DIAGONAL | RULE_WRAP | RULE_UNIT_SIZE;
    const MazeRules *rules = &maze->rules;
    if (rules->hex && maze_rules(maze) & not_on_hexagons) {
        return refuse_pair(call, "hex", rule_name(maze_rules(maze) & not_on_hexagons));
    }
    if (rules->wrap && rules->unit_size > 1) {
        return refuse_pair(call, "unit_size", "wrap");
    }
    return !rules->wrap || (maze->grid.rows >= 3 && maze->grid.cols >= 3) ||
           FIELD_FAIL(field_of(call, "wrap"), ERROR_UNSUITABLE_OPTION,
                      "'wrap' needs at least 3 rows and 3 columns, but the grid is %d by %d.",
                      maze->grid.rows, maze->grid.cols);
}

static bool read_shape(Call *call, Maze *maze) {
    MazeRules *rules = &maze->rules;
    Field field;
    int hex = (int)rules->hex - 1;
    if (!new_field(call, "hex", rules->hex != HEX_NONE, &field) ||
        !field_choice(field, MAZE_HEX_NAMES, &hex) ||
        !new_field(call, "unit_size", rules->unit_size > 1, &field) ||
        !field_int(field, 1, MAZE_LARGEST_UNIT, &rules->unit_size) ||
        !new_field(call, "wrap", rules->wrap, &field) || !field_bool(field, &rules->wrap)) {
        return false;
    }
    rules->hex = (HexLayout)(hex + 1);
    rules->unit_size = rules->unit_size > 1 ? rules->unit_size : 0;
    return check_shape(call, maze);
}

static bool read_facing(Field field, MazeRules *rules) {
    Step step = rules->facing;
    if (field_is_given(field) &&
        (!step_parse(field_trimmed(field), &step) || step >= STEP_NEXT_LEVEL)) {
        // This fails, and lists the names.
        return field_choice(field, NAMES("U", "D", "L", "R", "UL", "UR", "DL", "DR"), &(int){0});
    }
    rules->has_facing |= field_is_given(field);
    rules->facing = step;
    return !rules->has_facing || !rules->hex || hex_steps(rules->hex) >> step & 1 ||
           FIELD_FAIL(field, ERROR_INVALID_FIELD,
                      "'facing' is %s, but these hexagons have the steps UL, UR, DL, DR, %s.",
                      step_name(step), hex_shifts_rows(rules->hex) ? "L and R" : "U and D");
}

static bool read_turns_and_range(Call *call, MazeRules *rules) {
    Field field;
    if (!new_field(call, "turn_cost", rules->turn_cost > 0, &field) ||
        !field_number(field, 0, MAZE_MOST_COST, &rules->turn_cost) ||
        !new_field(call, "fewest_turns", rules->fewest_turns, &field) ||
        !field_bool(field, &rules->fewest_turns) ||
        !new_field(call, "facing", rules->has_facing, &field) || !read_facing(field, rules) ||
        !new_field(call, "max_cost", rules->has_max_cost, &field) ||
        !field_number(field, 0, MAZE_MOST_COST, &rules->max_cost)) {
        return false;
    }
    rules->has_max_cost |= field_is_given(field);
    return true;
}

static bool read_member_cell(const Field *item, const char *name, const MazePuzzle *puzzle,
                             Cell *cell) {
    Field field = field_member(item, name);
    return field_require(field, "a cell") &&
           field_cell(field, &puzzle->maze.grid, puzzle->with_level, cell);
}

// Each of these reads one item of its list, and adds to `count` what it put in `room`.
static bool read_one_way(const Field *item, const MazePuzzle *puzzle, void *room, size_t *count) {
    OneWay *one_way = (OneWay *)room + (*count)++;
    Field moves = field_member(item, "moves");
    Context *context = item->call->context;
    GivenSteps given;
    if (!read_member_cell(item, "cell", puzzle, &one_way->cell) ||
        !field_require(moves, "the steps by which the cell may be left, such as [\"R\", \"D\"]") ||
        !field_steps(moves, maze_step_syntax(&puzzle->maze) | STEPS_PORTAL, &given)) {
        return false;
    }
    for (size_t at = 0; at < given.steps.count; at++) {
        one_way->moves |= 1U << given.steps.items[at] & ~(1U << STEP_PORTAL);
    }
    ARRAY_FREE(context, &given.steps);
    return !given.unreadable.string[0] ||
           FIELD_FAIL(moves, ERROR_INVALID_FIELD,
                      "In '%s': %s is not a step. Write U, D, L, R, a diagonal such as UL, > or <.",
                      field_label(moves).string, given.unreadable.string);
}

static bool read_portal(const Field *item, const MazePuzzle *puzzle, void *room, size_t *count) {
    Portal *portals = room, portal = {.cost = 1};
    bool both_ways = false;
    if (!read_member_cell(item, "from", puzzle, &portal.from) ||
        !read_member_cell(item, "to", puzzle, &portal.to) ||
        !field_number(field_member(item, "cost"), 0, MAZE_MOST_COST, &portal.cost) ||
        !field_bool(field_member(item, "both_ways"), &both_ways)) {
        return false;
    }
    portals[(*count)++] = portal;
    if (both_ways && portal.from != portal.to) {
        portals[(*count)++] = (Portal){portal.to, portal.from, portal.cost};
    }
    return true;
}

static bool read_door(const Field *item, const MazePuzzle *puzzle, void *room, size_t *count) {
    Door *door = (Door *)room + (*count)++;
    return read_member_cell(item, "cell", puzzle, &door->cell) &&
           read_member_cell(item, "key", puzzle, &door->key);
}

// A list of objects, of which no two may be for the same cell.
typedef struct {
    const char *name;
    Names members;
    const char *example;
    size_t size, most_per_item;
    bool (*read)(const Field *item, const MazePuzzle *puzzle, void *room, size_t *count);
} ListFormat;

static bool sort_by_cell(Field list, const MazePuzzle *puzzle, char *items, size_t count,
                         size_t size) {
    qsort(items, count, size, compare_first_cells);
    for (size_t at = 1; at < count; at++) {
        Cell cell;
        memcpy(&cell, items + at * size, sizeof cell);
        if (!compare_first_cells(&cell, items + (at - 1) * size)) {
            return FIELD_FAIL(list, ERROR_INVALID_FIELD,
                              "'%s' has two entries for the cell %s, but a cell may have only one.",
                              list.name, cell_label(&puzzle->maze.grid, cell).string);
        }
    }
    return context_work(list.call->context, 4 * count);
}

// Returns `known` where the list is absent, and NULL with no items or on failure.
static const void *read_list(Call *call, const MazePuzzle *puzzle, ListFormat format,
                             const void *known, size_t *count, bool *is_read) {
    Field list;
    size_t given = 0;
    *is_read = *is_read && new_field(call, format.name, *count > 0, &list) &&
               (!field_is_given(list) || cJSON_IsArray(list.json) ||
                field_expected(list, "a list such as [%s]", format.example)) &&
               field_list(&list, MAZE_MOST_RULE_ITEMS, &given);
    if (!*is_read || !given) {
        return known;
    }
    char *items = arena_alloc(call->context, given * format.most_per_item, format.size);
    FIELD_EACH (item, list) {
        *is_read = items && names_check_members(&item, format.members) &&
                   format.read(&item, puzzle, items, count) && context_work(call->context, 8);
        if (!*is_read) {
            return NULL;
        }
    }
    *is_read = items && sort_by_cell(list, puzzle, items, *count, format.size);
    return items;
}

static bool read_lists(Call *call, MazePuzzle *puzzle) {
    const ListFormat one_way = {"one_way",
                                NAMES("cell", "moves"),
                                "{\"cell\": [1, 2], \"moves\": [\"R\"]}",
                                sizeof(OneWay),
                                1,
                                read_one_way};
    const ListFormat portals = {"portals",
                                NAMES("from", "to", "cost", "both_ways"),
                                "{\"from\": [1, 2], \"to\": [3, 4]}",
                                sizeof(Portal),
                                2,
                                read_portal};
    const ListFormat doors = {
        "doors",  NAMES("cell", "key"), "{\"cell\": [1, 2], \"key\": [3, 4]}", sizeof(Door), 1,
        read_door};
    MazeRules *rules = &puzzle->maze.rules;
    bool is_read = true;
    rules->one_way =
        read_list(call, puzzle, one_way, rules->one_way, &rules->one_way_count, &is_read);
    rules->portals =
        read_list(call, puzzle, portals, rules->portals, &rules->portal_count, &is_read);
    rules->doors = read_list(call, puzzle, doors, rules->doors, &rules->door_count, &is_read);
    return is_read;
}

// Returns how many are left.
static size_t sort_without_repeats(Cell *cells, size_t count) {
    qsort(cells, count, sizeof *cells, compare_first_cells);
    size_t kept = 0;
    for (size_t at = 0; at < count; at++) {
        if (!kept || cells[kept - 1] != cells[at]) {
            cells[kept++] = cells[at];
        }
    }
    return kept;
}

static bool read_waypoints(Call *call, const MazePuzzle *puzzle, const char *name, bool is_ordered,
                           const Cell **cells, size_t *count) {
    Field field;
    Cell *given = NULL;
    if (!new_field(call, name, *count > 0, &field)) {
        return false;
    }
    if (!field_is_given(field)) {
        return true;
    }
    if (!field_cells(field, &puzzle->maze.grid, puzzle->with_level, MAZE_MOST_WAYPOINTS, &given,
                     count)) {
        return false;
    }
    *cells = given;
    *count = is_ordered || !*count ? *count : sort_without_repeats(given, *count);
    return true;
}

bool maze_read_rules(Call *call, MazePuzzle *puzzle) {
    MazeRules *rules = &puzzle->maze.rules;
    return read_diagonals(call, &puzzle->maze) && read_shape(call, &puzzle->maze) &&
           read_turns_and_range(call, rules) && read_lists(call, puzzle) &&
           read_waypoints(call, puzzle, "via", true, &rules->via, &rules->via_count) &&
           read_waypoints(call, puzzle, "visit", false, &rules->visit, &rules->visit_count);
}

bool maze_require_only(Call *call, const Maze *maze, RuleSet honoured, const char *what) {
    RuleSet others = maze_rules(maze) & ~honoured;
    return !others || FIELD_FAIL(field_of(call, rule_name(others)), ERROR_UNSUITABLE_OPTION,
                                 "%s cannot honour '%s'.", what, rule_name(others));
}
