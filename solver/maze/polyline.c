#include "solver/maze/polyline.h"

#include <stdlib.h>

bool maze_corners(Context *context, const Maze *maze, const Steps *steps, CellList *corners) {
    Place place = grid_place(&maze->grid, maze->start);
    for (size_t at = 0; at <= steps->count; at++) {
        bool is_corner = at == 0 || at == steps->count || steps->items[at] == STEP_PORTAL ||
                         steps->items[at] != steps->items[at - 1];
        if ((is_corner && !cell_list_push(context, corners, grid_cell_at(&maze->grid, place))) ||
            !context_output_work(context, 1)) {
            return false;
        }
        place = at < steps->count ? maze_place_after(maze, place, steps->items[at]) : place;
    }
    return true;
}

bool maze_may_smooth(const Maze *maze) {
    return maze->least_cost == maze->most_cost &&
           maze_uses_only(maze, RULE_DIAGONAL | RULE_COSTS | RULE_UNIT_SIZE | RULE_TURN_COST |
                                    RULE_FEWEST_TURNS | RULE_MAX_COST);
}

// Walks the supercover of the line between two centres: every cell that it touches. `lead` compares
// how soon it meets the next row and the next column; where it is 0, the line meets a corner.
static bool is_in_sight(Context *context, const Grid *grid, Cell from, Cell to) {
    Place one = grid_place(grid, from), other = grid_place(grid, to);
    int64_t rows = abs(other.row - one.row), cols = abs(other.col - one.col), lead = cols - rows;
    int down = other.row > one.row ? grid->stride : -grid->stride;
    int right = other.col > one.col ? 1 : -1;
    uint64_t walked = 0;
    Cell cell = from;
    for (; cell != to && grid_is_open(grid, cell); walked++) {
        if (!lead && (grid->walls[cell + down] || grid->walls[cell + right])) {
            break;
        }
        cell += (lead >= 0 ? right : 0) + (lead <= 0 ? down : 0);
        lead += (lead <= 0 ? 2 * cols : 0) - (lead >= 0 ? 2 * rows : 0);
    }
    return context_output_work(context, 1 + walked / 8) && cell == to;
}

// A later index whose cell is next or in sight. Doubling and then halving the stride finds a far
// one with few lines, where trying each in turn would be quadratic along a straight hall.
static size_t look_ahead(Context *context, const Grid *grid, const CellList *path, size_t from) {
    size_t seen = from + 1, stride = 1;
    for (bool is_growing = true; stride; stride = is_growing ? 2 * stride : stride / 2) {
        bool sees = stride < path->count - seen &&
                    is_in_sight(context, grid, path->items[from], path->items[seen + stride]);
        seen += sees ? stride : 0;
        is_growing &= sees;
    }
    return seen;
}

// String pulling. A point is added only once the one before it cannot be left out.
bool maze_smooth(Context *context, const Maze *maze, const Steps *steps, CellList *points) {
    const Grid *grid = &maze->grid;
    CellList path = {0};
    if (!cell_list_reserve(context, &path, steps->count + 1)) {
        return false;
    }
    StepOffsets offsets = maze_offsets(maze);
    path.items[path.count++] = maze->start;
    for (size_t at = 0; at < steps->count; at++) {
        path.items[path.count++] = path.items[at] + offsets.of[steps->items[at]];
    }
    bool is_going = cell_list_push(context, points, maze->start);
    for (size_t at = 0; is_going && at < steps->count;) {
        at = look_ahead(context, grid, &path, at);
        while (points->count > 1 &&
               is_in_sight(context, grid, points->items[points->count - 2], path.items[at])) {
            points->count--;
        }
        is_going =
            cell_list_push(context, points, path.items[at]) && context_output_work(context, 1);
    }
    ARRAY_FREE(context, &path);
    return is_going && context_is_wanted(context);
}
