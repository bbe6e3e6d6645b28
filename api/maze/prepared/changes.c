// `blocked` and `opened`. The maze's arrays may be a prepared map's, so the changes go into copies.
#include "api/maze/prepared/fields.h"
#include "api/request/cells.h"

typedef struct {
    Field field;
    Cell *cells;
    size_t count;
} Changes;

static bool read_list(Call *call, const char *name, const MazePuzzle *puzzle, Changes *changes) {
    *changes = (Changes){.field = field_of(call, name)};
    return field_cells(changes->field, &puzzle->maze.grid, puzzle->with_level, GRID_MAX_CELLS,
                       &changes->cells, &changes->count);
}

static void *copy_cells(Context *context, const Grid *grid, const void *items, size_t size) {
    size_t count = (size_t)grid->size;
    void *copy =
        context_work(context, count * size / 256) ? arena_alloc(context, count, size) : NULL;
    return copy ? memcpy(copy, items, count * size) : NULL;
}

static bool change_walls(Context *context, const Changes *blocked, const Changes *opened,
                         Grid *grid) {
    enum { JUST_OPENED = 2 };
    grid->walls = copy_cells(context, grid, grid->walls, 1);
    if (!grid->walls) {
        return false;
    }
    for (size_t at = 0; at < opened->count; at++) {
        grid->walls[opened->cells[at]] = JUST_OPENED;
    }
    for (size_t at = 0; at < blocked->count; at++) {
        Cell cell = blocked->cells[at];
        if (grid->walls[cell] == JUST_OPENED) {
            return FIELD_FAIL(field_item(&blocked->field, (int)at), ERROR_CONFLICTING_FIELDS,
                              "The cell %s is in both 'blocked' and 'opened'; leave it out of one.",
                              cell_label(grid, cell).string);
        }
        grid->walls[cell] = 1;
    }
    for (size_t at = 0; at < opened->count; at++) {
        grid->walls[opened->cells[at]] = 0;
    }
    return true;
}

static bool change_costs(Context *context, const Changes *opened, Maze *maze) {
    if (!maze->costs || !opened->count) {
        return !maze->costs || maze_set_costs(context, maze, maze->costs);
    }
    double *costs = copy_cells(context, &maze->grid, maze->costs, sizeof *costs);
    for (size_t at = 0; costs && at < opened->count; at++) {
        costs[opened->cells[at]] = 1;
    }
    return costs && maze_set_costs(context, maze, costs);
}

bool maze_read_changes(Call *call, MazePuzzle *puzzle) {
    Changes blocked, opened;
    if (!read_list(call, "blocked", puzzle, &blocked) ||
        !read_list(call, "opened", puzzle, &opened)) {
        return false;
    }
    if (!blocked.count && !opened.count) {
        return true;
    }
    Maze *maze = &puzzle->maze;
    *maze = maze_as_given(maze);
    // An index holds where paths can only have become dearer.
    for (size_t at = 0; at < opened.count; at++) {
        if (!grid_is_open(&maze->grid, opened.cells[at]) ||
            maze_entry_cost(maze, opened.cells[at]) != 1) {
            puzzle->prepared = NULL;
        }
    }
    return change_walls(call->context, &blocked, &opened, &maze->grid) &&
           change_costs(call->context, &opened, maze) && maze_apply_rules(call->context, maze);
}
