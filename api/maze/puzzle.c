#include "api/maze/puzzle.h"

#include "api/guesses/suggest.h"
#include "api/maze/map_files/map_file.h"
#include "api/maze/prepared/fields.h"
#include "api/maze/rules.h"
#include "api/maze/terrain.h"
#include "api/picture/picture.h"
#include "api/request/cells.h"
#include "api/request/packed_rows.h"

static bool read_stairs(Call *call, MazePuzzle *puzzle) {
    Field field = field_of(call, "stairs");
    const Grid *grid = &puzzle->maze.grid;
    if (!puzzle->with_level && cJSON_GetArraySize(field.json)) {
        return FIELD_FAIL(field, ERROR_CONFLICTING_FIELDS,
                          "'stairs' join levels, so they need 'levels' in place of 'grid'.");
    }
    Cell *cells = NULL;
    size_t count = 0;
    if (!field_cells(field, grid, true, GRID_MAX_CELLS, &cells, &count)) {
        return false;
    }
    uint8_t *stairs = count ? ARENA_NEW(call->context, uint8_t, (size_t)grid->size) : NULL;
    for (size_t at = 0; stairs && at < count; at++) {
        if (grid_place(grid, cells[at]).level == grid->levels - 1) {
            return FIELD_FAIL(field_item(&field, (int)at), ERROR_INVALID_FIELD,
                              "'stairs[%zu]' is %s, on the last level. Stairs lead one level on, "
                              "so give the cell on the earlier of their two levels.",
                              at, cell_label(grid, cells[at]).string);
        }
        stairs[cells[at]] = 1;
    }
    puzzle->maze.stairs = stairs;
    return stairs || !count;
}

static bool expect_list(Field *field, int wanted, const char *what) {
    size_t count = 0;
    if (!field_list(field, SIZE_MAX - 1, &count)) {
        return false;
    }
    return count == (size_t)wanted ||
           field_expected(*field, "a list of %d, one for each %s of the maze", wanted, what);
}

// The common case, without a node an item. False leaves the row to the general case, which names
// the fault.
static bool take_packed_costs(const cJSON *row, Maze *maze, Cell first, double *costs) {
    if (!is_packed_row(row) || packed_row_count(row) != maze->grid.cols ||
        !packed_row_numbers(row, costs + first)) {
        return false;
    }
    const uint8_t *walls = maze->grid.walls;
    double least = maze->least_cost, most = maze->most_cost;
    bool are_valid = true;
    for (Cell cell = first; cell < first + maze->grid.cols; cell++) {
        double cost = costs[cell];
        if (!(cost >= MAZE_LEAST_COST && cost <= MAZE_MOST_COST)) {
            are_valid &= walls[cell] && (cost == 0 || isnan(cost));
            costs[cell] = 0;
        } else if ((cost < least || cost > most) && !walls[cell]) {
            least = fmin(least, cost);
            most = fmax(most, cost);
        }
    }
    maze->least_cost = least;
    maze->most_cost = most;
    return are_valid;
}

static bool read_cost_row(Field row, Maze *maze, Cell first, double *costs) {
    if (take_packed_costs(row.json, maze, first, costs)) {
        return context_work(row.call->context, 1 + (uint64_t)maze->grid.cols / 4);
    }
    if (!expect_list(&row, maze->grid.cols, "column")) {
        return false;
    }
    FIELD_EACH (item, row) {
        Cell cell = first + item.index;
        bool is_open = grid_is_open(&maze->grid, cell);
        int64_t whole = 1;
        // Nothing enters a wall, so its cost may be left as 0 or null.
        if (!is_open && (cJSON_IsNull(item.json) || (field_as_int(item, &whole) && !whole))) {
            continue;
        }
        if (!field_number(item, MAZE_LEAST_COST, MAZE_MOST_COST, &costs[cell]) ||
            !context_work(row.call->context, 1)) {
            return false;
        }
        if (is_open) {
            maze->least_cost = fmin(maze->least_cost, costs[cell]);
            maze->most_cost = fmax(maze->most_cost, costs[cell]);
        }
    }
    return true;
}

static bool read_cost_matrix(Field matrix, Maze *maze, int level, double *costs) {
    if (!expect_list(&matrix, maze->grid.rows, "row")) {
        return false;
    }
    FIELD_EACH (row, matrix) {
        if (!read_cost_row(row, maze, grid_cell_at(&maze->grid, (Place){level, row.index, 0}),
                           costs)) {
            return false;
        }
    }
    return true;
}

static bool read_cost_levels(Field levels, Maze *maze, double *costs) {
    if (!expect_list(&levels, maze->grid.levels, "level")) {
        return false;
    }
    FIELD_EACH (matrix, levels) {
        if (!read_cost_matrix(matrix, maze, matrix.index, costs)) {
            return false;
        }
    }
    return true;
}

static bool read_costs(Call *call, MazePuzzle *puzzle) {
    Field field = field_of(call, "costs");
    Maze *maze = &puzzle->maze;
    if (!field_is_given(field)) {
        return true;
    }
    double *costs = ARENA_NEW(call->context, double, (size_t)maze->grid.size);
    maze->costs = costs;
    maze->least_cost = MAZE_MOST_COST;
    maze->most_cost = 0;
    if (!costs || !(puzzle->with_level ? read_cost_levels(field, maze, costs)
                                       : read_cost_matrix(field, maze, 0, costs))) {
        return false;
    }
    if (maze->most_cost == 0) {
        maze->least_cost = maze->most_cost = 1;
    }
    return true;
}

static bool read_given_ends(Call *call, const MazePuzzle *puzzle, Ends *ends) {
    const Grid *grid = &puzzle->maze.grid;
    Field goal = field_of(call, "goal"), goals = field_of(call, "goals");
    Cell *cells = NULL;
    if (!field_exclude(goal, goals) ||
        !field_cell(field_of(call, "start"), grid, puzzle->with_level, &ends->start)) {
        return false;
    }
    if (field_is_given(goal)) {
        ends->goals = cells = ARENA_NEW(call->context, Cell, 1);
        ends->goal_count = 1;
        return cells && field_cell(goal, grid, puzzle->with_level, cells);
    }
    if (!field_is_given(goals)) {
        return true;
    }
    if (!field_cells(goals, grid, puzzle->with_level, GRID_MAX_CELLS, &cells, &ends->goal_count)) {
        return false;
    }
    ends->goals = cells;
    return ends->goal_count || field_expected(goals, "a list of one cell or more");
}

static bool read_ends(Call *call, const MarkedGrid *marked, unsigned needed, MazePuzzle *puzzle) {
    Ends ends = {.start = NO_CELL};
    if (!read_given_ends(call, puzzle, &ends) || !grid_complete_ends(call, marked, needed, &ends)) {
        return false;
    }
    Maze *maze = &puzzle->maze;
    maze->start = ends.start == NO_CELL ? marked->start : ends.start;
    maze->goals = ends.goal_count ? ends.goals : marked->goals.items;
    maze->goal_count = ends.goal_count ? ends.goal_count : marked->goals.count;
    return true;
}

// The walls, stairs and costs. `marked` gets what the grid says of the ends.
static bool read_ground(Call *call, MarkedGrid *marked, MazePuzzle *puzzle) {
    Terrain terrain;
    bool has_terrain = field_is_given(field_of(call, "terrain"));
    if (!picture_check_field(call) || !maze_read_terrain(call, &terrain) ||
        !grid_read_terrain(call, has_terrain ? &terrain : NULL, marked)) {
        return false;
    }
    *puzzle = (MazePuzzle){.maze = maze_of(marked->grid), .with_level = grid_has_levels(call)};
    puzzle->picture = marked->picture;
    return map_file_apply(call, marked, &puzzle->maze.rules) && read_stairs(call, puzzle) &&
           read_costs(call, puzzle) && maze_apply_terrain(call, &terrain, marked, &puzzle->maze);
}

// Too many keys and cells to visit are the one error.
static bool apply_rules(Call *call, Maze *maze) {
    return maze_apply_rules(call->context, maze) ||
           field_blame(field_of(call, maze->rules.visit_count ? "visit" : "doors"));
}

bool maze_read(Call *call, unsigned needed, MazePuzzle *puzzle) {
    MarkedGrid marked;
    bool has_map = field_is_given(field_of(call, "map"));
    return (has_map ? maze_read_map : read_ground)(call, &marked, puzzle) &&
           maze_read_rules(call, puzzle) &&
           (maze_is_applied(puzzle) || apply_rules(call, &puzzle->maze)) &&
           maze_prepare_if_asked(call, &marked, puzzle) && maze_read_changes(call, puzzle) &&
           read_ends(call, &marked, needed, puzzle);
}

bool maze_read_options(Call *call, const Maze *maze, MazeOptions *options) {
    Field field = field_of(call, "algorithm");
    int algorithm = MAZE_AUTO;
    *options = (MazeOptions){0};
    if (!field_choice(field, MAZE_ALGORITHM_NAMES, &algorithm) ||
        !field_bool(field_of(call, "closest"), &options->closest)) {
        return false;
    }
    options->algorithm = (MazeAlgorithm)algorithm;
    const char *needs = maze_algorithm_needs(maze, options->algorithm);
    if (needs) {
        suggest(call, SUGGEST_IF_READ, "{\"algorithm\":\"auto\"}",
                "Let the server choose the algorithm.");
    }
    return !needs || FIELD_FAIL(field, ERROR_UNSUITABLE_OPTION,
                                "'%s' does not suit this maze. It needs %s. 'auto' and 'astar' "
                                "suit any maze.",
                                MAZE_ALGORITHM_NAMES[algorithm], needs);
}

bool maze_read_for_method(Call *call, unsigned needed, RuleSet honoured, MazePuzzle *puzzle) {
    MazeOptions options;
    return maze_read(call, needed, puzzle) && maze_read_options(call, &puzzle->maze, &options) &&
           maze_require_only(call, &puzzle->maze, honoured, call->request->operation->name);
}
