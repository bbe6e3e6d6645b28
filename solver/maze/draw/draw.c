#include "solver/maze/draw/draw.h"

#include "solver/core/macros.h"
#include "solver/maze/draw/hexagons.h"
#include "solver/maze/draw/picture.h"

enum { CELL = MAZE_CELL_UNITS };

// In a maze this many cells across, a mark is too small to find without a halo.
enum { HALO_FROM_CELLS = 120, MOST_HALOS = 10 };

// A letter on a cell cannot be read at fewer pixels.
enum { LETTERED_CELL_SIZE = 24 };

Point maze_picture_center(const MazePicture *picture, Place place) {
    const Maze *maze = picture->maze;
    GridView view = maze_picture_level(picture, place.level);
    if (maze->rules.hex) {
        return hexagon_center(maze->rules.hex, &view, place.row, place.col);
    }
    int shift = (maze_picture_unit(picture) - 1) * CELL / 2;
    return point_add(grid_view_center(&view, place.row, place.col), shift, shift);
}

Point maze_picture_along(const MazePicture *picture, Point point, Step step, int length) {
    HexLayout hex = picture->maze->rules.hex;
    if (!hex) {
        return point_add(point, step_cols(step) * length, step_rows(step) * length);
    }
    double angle = hex_degrees(hex, step) * M_PI / 180;
    return point_add(point, (int)lround(length * cos(angle)), (int)lround(length * sin(angle)));
}

static void add_rules(const MazePicture *picture) {
    static const struct {
        RuleSet rule;
        const char *sentence;
    } RULES[] = {
        {RULE_LEVELS, "Stairs ▶ lead to the same place a level up, and ◀ down."},
        {RULE_DIAGONAL, "You may step diagonally."},
        {RULE_COSTS, "Darker ground costs more."},
        {RULE_UNIT_SIZE, "The whole square must fit."},
        {RULE_WRAP, "Off one side, you come in at the other."},
        {RULE_ONE_WAY, "Leave a cell with arrows only along them."},
        {RULE_PORTALS, "A disc takes you to its letter's other place."},
        {RULE_DOORS, "A door opens once you have been to the key with its letter."},
        {RULE_VIA, "First pass the numbers in order."},
        {RULE_VISIT, "First pass every diamond."},
    };
    const Maze *maze = picture->maze;
    maze_name_ends(picture);
    for (size_t index = 0; index < COUNT_OF(RULES); index++) {
        if (maze_rules(maze) & RULES[index].rule) {
            scene_add_rule(picture->scene, "%s", RULES[index].sentence);
        }
    }
    if (maze->rules.has_max_cost) {
        scene_add_rule(picture->scene, "Spend at most %g.", maze->rules.max_cost);
    }
}

static void choose_sizes(MazePicture *picture) {
    const Maze *maze = picture->maze;
    int side = maze->grid.rows < maze->grid.cols ? maze->grid.rows : maze->grid.cols;
    size_t ends = maze->goal_count + (maze->start != NO_CELL);
    bool is_large = side >= HALO_FROM_CELLS, is_thin = picture->walls.style == MAZE_LINES;
    picture->mark_radius = is_thin ? 22 : 14;
    picture->halo_radius = is_large && ends && ends <= MOST_HALOS ? side / 50 * CELL : 0;
    // A hairline would be lost in a large maze.
    picture->path_width = (is_thin ? 17 : 13) * (is_large ? 2 : 1);
    // On a page the cells shrink as the maze grows, but the arrows must not.
    picture->arrow_length =
        (int)fmax(MAZE_ARROW_UNITS, picture->scene->style.frame.x ? side * CELL / 18.0 : 0);
}

static bool begin(MazePicture *picture) {
    Scene *scene = picture->scene;
    const Maze *maze = picture->maze;
    int levels = maze->grid.levels;
    Buffer captions;
    buffer_init(&captions, scene->context, SIZE_MAX);
    for (int level = 0; levels > 1 && level < levels && scene_work(scene, 10); level++) {
        buffer_format(&captions, "Level %d\n", level);
    }
    Canvas canvas = cells_canvas(&maze->grid, CELL, maze_ends_margin(picture));
    if (maze->rules.hex) {
        canvas = hexagons_canvas(maze->rules.hex, &maze->grid, canvas);
    }
    if ((maze_rules(maze) & (RULE_PORTALS | RULE_DOORS | RULE_VIA | RULE_ONE_WAY)) &&
        canvas.usual_cell_size < LETTERED_CELL_SIZE) {
        canvas.usual_cell_size = LETTERED_CELL_SIZE;
    }
    return strip_begin(&picture->levels, scene, canvas, &captions);
}

void maze_draw(Scene *scene, const Maze *maze, MazeStyle style, const Steps *path) {
    Maze given = maze_as_given(maze);
    MazePicture picture = {.scene = scene, .maze = maze};
    if (!maze_walls_find(scene, &given, style, &picture.walls)) {
        return;
    }
    choose_sizes(&picture);
    if (!begin(&picture)) {
        return;
    }
    add_rules(&picture);
    maze_draw_ground(&picture);
    maze_draw_halos(&picture);
    if (maze->rules.unit_size > 1) {
        maze_draw_path(&picture, path, true);
    }
    for (int level = 0; level < maze->grid.levels && !scene->failed; level++) {
        GridView view = maze_picture_level(&picture, level);
        maze_walls_draw(&picture.walls, &view);
    }
    maze_draw_path(&picture, path, false);
    maze_draw_marks(&picture);
    maze_draw_ends(&picture);
}
