#include "api/maze/picture.h"

#include "api/picture/picture.h"
#include "solver/maze/polyline.h"
#include "solver/picture/centerline.h"

enum { UNITS_A_PIXEL = 4, MOST_SECONDS = 12 };

static Cell cell_in_lattice(const MazePuzzle *puzzle, Cell cell) {
    Place place = grid_place(&puzzle->maze.grid, cell);
    return drawn_lattice_cell(&puzzle->picture->lattice, (Pixel){place.col, place.row});
}

bool maze_take_lattice(Call *call, MazePuzzle *puzzle) {
    const Maze *pixels = &puzzle->maze;
    if (!puzzle->picture || !puzzle->picture->lattice.grid.rows || pixels->costs ||
        !maze_uses_only(pixels, CELL_GRAPH_RULES)) {
        return true;
    }
    Maze rooms = maze_of(puzzle->picture->lattice.grid);
    Cell *goals = ARENA_NEW(call->context, Cell, pixels->goal_count + 1);
    for (size_t index = 0; goals && index < pixels->goal_count; index++) {
        goals[index] = cell_in_lattice(puzzle, pixels->goals[index]);
        if (!context_work(call->context, 1 + (uint64_t)(rooms.grid.rows + rooms.grid.cols) / 16)) {
            return false;
        }
    }
    rooms.start = pixels->start == NO_CELL ? NO_CELL : cell_in_lattice(puzzle, pixels->start);
    rooms.goals = goals;
    rooms.goal_count = pixels->goal_count;
    rooms.diagonal = pixels->diagonal;
    rooms.diagonal_cost = pixels->diagonal_cost;
    puzzle->maze = rooms;
    return goals && maze_apply_rules(call->context, &puzzle->maze);
}

static bool find_line(Context *context, const Maze *maze, const Steps *steps, bool is_centred,
                      Centerline *line) {
    *line = (Centerline){.width = 1};
    if (maze_may_smooth(maze) && !centerline_find(context, &maze->grid, maze->start, steps, line)) {
        return false;
    }
    line->cells.count = is_centred ? line->cells.count : 0;
    return line->cells.count || maze_corners(context, maze, steps, &line->cells);
}

bool maze_centerline(Context *context, const Maze *maze, const Steps *steps, CellList *points) {
    Centerline line;
    bool is_found = find_line(context, maze, steps, true, &line);
    *points = line.cells;
    return is_found;
}

static Point point_of(const Grid *grid, Cell cell) {
    Place place = grid_place(grid, cell);
    return (Point){place.col * UNITS_A_PIXEL + UNITS_A_PIXEL / 2,
                   place.row * UNITS_A_PIXEL + UNITS_A_PIXEL / 2};
}

bool maze_draw_on_picture(Scene *scene, const MazePuzzle *puzzle, const Steps *steps) {
    const MazePicture *picture = puzzle->picture;
    const Grid *grid = &puzzle->maze.grid;
    // A line cannot show a jump.
    if (!picture || !picture->image.pixels ||
        (maze_rules(&puzzle->maze) & (RULE_WRAP | RULE_PORTALS))) {
        return false;
    }
    Canvas canvas = {.width = (int64_t)grid->cols * UNITS_A_PIXEL,
                     .height = (int64_t)grid->rows * UNITS_A_PIXEL,
                     .cell = UNITS_A_PIXEL,
                     .usual_cell_size = 1,
                     .least_cell_size = 1};
    Centerline line;
    if (!scene_begin(scene, canvas)) {
        return true;
    }
    scene->image = picture->image;
    if (!steps->count) {
        return true;
    }
    if (!find_line(scene->context, &puzzle->maze, steps, picture->shows_solution, &line)) {
        scene->failed = true;
        return true;
    }
    scene_start(scene, SHAPE_LINE, scene->style.palette.path,
                (int)(UNITS_A_PIXEL * fmax(0.34 * line.width, fmin(line.width, 2))));
    for (size_t at = 0; at < line.cells.count; at++) {
        scene_point(scene, point_of(grid, line.cells.items[at]));
    }
    if (scene->style.is_animated) {
        size_t moves = 1 + (size_t)((double)steps->count / fmax(line.width, 1));
        scene_set_duration(scene, moves, 0.08, MOST_SECONDS);
        scene_grow_last_line(scene, 0, (double)moves);
    }
    return true;
}
