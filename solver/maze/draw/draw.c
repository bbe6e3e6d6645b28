#include "solver/maze/draw/draw.h"

#include "solver/draw/figures.h"
#include "solver/draw/strip.h"
#include "solver/maze/draw/walls.h"

enum { CELL = MAZE_CELL_UNITS, ARROW_LENGTH = 3 * CELL / 2, TINT = 55 };

// In a maze this many cells across, a mark is too small to find without a halo.
enum { HALO_FROM_CELLS = 120, MOST_HALOS = 10 };

typedef struct {
    Scene *scene;
    const Maze *maze;
    MazeWalls walls;
    Strip levels;
    int mark_radius, halo_radius, path_width, arrow_length;
} MazePicture;

static GridView grid_view_of(const MazePicture *picture, int level) {
    return (GridView){picture->scene, &picture->maze->grid, level,
                      strip_corner(&picture->levels, (size_t)level)};
}

static Point center_of(const MazePicture *picture, Cell cell) {
    Place place = grid_place(&picture->maze->grid, cell);
    GridView view = grid_view_of(picture, place.level);
    return grid_view_center(&view, place.row, place.col);
}

static Point along(Point point, Step step, int length) {
    return point_add(point, step_cols(step) * length, step_rows(step) * length);
}

// End 0 is the start, and the goals follow it. NO_CELL for a start that is not known.
static Cell end_at(const Maze *maze, size_t end) {
    return end ? maze->goals[end - 1] : maze->start;
}

static Color end_color(const Scene *scene, size_t end) {
    return end ? scene->style.palette.goal : scene->style.palette.start;
}

static int choose_margin(const MazePicture *picture) {
    int margin = picture->halo_radius > CELL ? picture->halo_radius : CELL;
    int needed = picture->arrow_length + CELL / 2;
    for (size_t end = 0;
         end <= picture->maze->goal_count && margin < needed && scene_work(picture->scene, 1);
         end++) {
        Cell cell = end_at(picture->maze, end);
        Step outwards = STEP_R;
        if (cell != NO_CELL && maze_walls_is_gap(&picture->walls, cell, &outwards)) {
            margin = needed;
        }
    }
    return margin;
}

static void draw_halos(const MazePicture *picture) {
    Scene *scene = picture->scene;
    for (size_t end = 0; end <= picture->maze->goal_count && picture->halo_radius; end++) {
        Cell cell = end_at(picture->maze, end);
        Paint paint = {.fill = palette_tint(&scene->style.palette, end_color(scene, end), TINT)};
        if (cell != NO_CELL) {
            scene_disc(scene, center_of(picture, cell), picture->halo_radius, paint);
        }
    }
}

static bool leaves_grid(const Grid *grid, Cell cell, Step step) {
    Place place = grid_place(grid, cell);
    int row = place.row + step_rows(step), col = place.col + step_cols(step);
    return row < 0 || row >= grid->rows || col < 0 || col >= grid->cols;
}

// The ends differ in shape, so they need no colour: an arrow in or out, or else a disc and a star.
static void draw_end(const MazePicture *picture, size_t end) {
    Scene *scene = picture->scene;
    Cell cell = end_at(picture->maze, end);
    Point center = center_of(picture, cell);
    Color color = end_color(scene, end);
    Step outwards = STEP_R;
    if (scene->style.is_raster && scene->scale * CELL < 2) {
        // One pixel has no shape, and a light one reads back as open.
        scene_start(scene, SHAPE_BARS, palette_tint(&scene->style.palette, color, TINT), CELL);
        scene_bar(scene, center, center);
    } else if (maze_walls_is_gap(&picture->walls, cell, &outwards)) {
        // In a bay of a mask there may be no room for a longer one.
        int length = leaves_grid(&picture->maze->grid, cell, outwards) ? picture->arrow_length
                                                                       : ARROW_LENGTH;
        int width = length * 11 / 60;
        Point inner = along(center, outwards, CELL / 2), outer = along(inner, outwards, length);
        figure_arrow(scene, end ? point_towards(inner, outer, width / 2.0) : outer,
                     end ? outer : inner, width, color);
    } else if (end) {
        figure_star(scene, center, picture->mark_radius * 4 / 3, color);
    } else {
        scene_disc(scene, center, picture->mark_radius, (Paint){.fill = color});
    }
}

// A triangle like the move's own sign: '>' to the next level, and '<' back.
static void draw_stair(const MazePicture *picture, Cell cell, Step sign, bool is_shared) {
    Point center = center_of(picture, cell);
    int length = picture->mark_radius * (is_shared ? 2 : 3) / 2;
    Point tip = along(center, sign, is_shared ? length + 2 : length * 3 / 5);
    figure_arrowhead(picture->scene, center, tip, length, picture->scene->style.palette.wall);
}

static void draw_stairs(const MazePicture *picture) {
    const Maze *maze = picture->maze;
    for (Cell cell = 0; cell < maze->grid.size && scene_work(picture->scene, 1); cell++) {
        Exits exits = grid_is_open(&maze->grid, cell) ? maze_stair_exits(maze, cell) : 0;
        bool goes_on = exits >> STEP_NEXT_LEVEL & 1, goes_back = exits >> STEP_PREVIOUS_LEVEL & 1;
        if (goes_on) {
            draw_stair(picture, cell, STEP_R, goes_back);
        }
        if (goes_back) {
            draw_stair(picture, cell, STEP_L, goes_on);
        }
    }
}

// Draws the steps from `first` to just before `end`, which stay on one level.
static void draw_subpath(const MazePicture *picture, Cell from, const Steps *path, size_t first,
                         size_t end) {
    Scene *scene = picture->scene;
    if (scene->style.is_animated) {
        double length = 2;
        for (size_t at = first; at < end && scene_work(scene, 1); at++) {
            length += step_is_diagonal(path->items[at]) ? CELL * M_SQRT2 : CELL;
        }
        scene_begin_motion(scene, length, length + CELL);
        scene_keyframe(scene, (Keyframe){.time = (double)first, .slide = -length - 2});
        scene_keyframe(scene, (Keyframe){.time = (double)end});
    }
    Point point = center_of(picture, from);
    scene_start(scene, SHAPE_LINE, scene->style.palette.path, picture->path_width);
    scene_line_to(scene, point);
    for (size_t at = first; at < end && !scene->failed; at++) {
        point = along(point, path->items[at], CELL);
        scene_line_to(scene, point);
    }
    scene_end_motion(scene);
}

static void draw_path(const MazePicture *picture, const Steps *path) {
    StepOffsets offsets = maze_offsets(picture->maze);
    Cell cell = picture->maze->start, subpath_start = cell;
    size_t first = 0;
    scene_set_duration(picture->scene, path->count, 0.08, 20);
    for (size_t at = 0; at <= path->count && scene_work(picture->scene, 1); at++) {
        bool ends_subpath = at == path->count || path->items[at] >= STEP_NEXT_LEVEL;
        if (ends_subpath && at > first) {
            draw_subpath(picture, subpath_start, path, first, at);
        }
        cell += at < path->count ? offsets.of[path->items[at]] : 0;
        if (ends_subpath) {
            first = at + 1;
            subpath_start = cell;
        }
    }
}

static void draw_levels(const MazePicture *picture,
                        void (*draw_layer)(const MazeWalls *walls, const GridView *view)) {
    for (int level = 0; level < picture->maze->grid.levels && !picture->scene->failed; level++) {
        GridView view = grid_view_of(picture, level);
        draw_layer(&picture->walls, &view);
    }
}

static bool is_gap(const MazePicture *picture, Cell cell) {
    Step outwards = STEP_R;
    return cell != NO_CELL && maze_walls_is_gap(&picture->walls, cell, &outwards);
}

static void add_rules(const MazePicture *picture) {
    const Maze *maze = picture->maze;
    figure_add_maze_rule(picture->scene, is_gap(picture, maze->start),
                         maze->goal_count && is_gap(picture, maze->goals[0]));
    if (maze->stairs) {
        scene_add_rule(picture->scene, "Stairs ▶ lead to the same place a level up, and ◀ down.");
    }
    if (maze->diagonal != DIAGONAL_NEVER) {
        scene_add_rule(picture->scene, "You may step diagonally.");
    }
}

void maze_draw(Scene *scene, const Maze *maze, MazeStyle style, const Steps *path) {
    MazeWalls walls;
    if (!maze_walls_find(scene, maze, style, &walls)) {
        return;
    }
    style = walls.style;
    const Grid *grid = &maze->grid;
    int side = grid->rows < grid->cols ? grid->rows : grid->cols;
    size_t ends = maze->goal_count + (maze->start != NO_CELL);
    bool has_halos = side >= HALO_FROM_CELLS && ends && ends <= MOST_HALOS;
    MazePicture picture = {
        .scene = scene,
        .maze = maze,
        .levels = {.moves = (size_t)grid->levels - 1, .boards = (size_t)grid->levels},
        .mark_radius = style == MAZE_LINES ? 22 : 14,
        .halo_radius = has_halos ? side / 50 * CELL : 0,
        .path_width = style == MAZE_LINES ? 17 : 13};
    // On a page the cells shrink as the maze grows, but the arrows must not.
    picture.arrow_length = (int)fmax(ARROW_LENGTH, scene->style.frame.x ? side * CELL / 18.0 : 0);
    // A hairline would be lost in a large maze.
    picture.path_width *= side >= HALO_FROM_CELLS ? 2 : 1;
    Buffer captions;
    buffer_init(&captions, scene->context, SIZE_MAX);
    for (int level = 0; grid->levels > 1 && level < grid->levels && scene_work(scene, 10);
         level++) {
        buffer_format(&captions, "Level %d\n", level);
    }
    picture.walls = walls;
    if (!strip_begin(&picture.levels, scene, cells_canvas(grid, CELL, choose_margin(&picture)),
                     &captions)) {
        return;
    }
    add_rules(&picture);
    draw_levels(&picture, maze_walls_draw_costs);
    draw_halos(&picture);
    draw_levels(&picture, maze_walls_draw);
    draw_path(&picture, path);
    if (maze->stairs) {
        draw_stairs(&picture);
    }
    for (size_t end = maze->start == NO_CELL; end <= maze->goal_count && !scene->failed; end++) {
        draw_end(&picture, end);
    }
}
