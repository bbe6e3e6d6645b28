// A maze's start and goals. They differ in shape, so they need no colour: an arrow in or out, or
// else a disc and a star.
#include "solver/draw/figures.h"
#include "solver/maze/draw/picture.h"

enum { CELL = MAZE_CELL_UNITS, TINT = 55, FOOTPRINT_WIDTH = 4 };

// End 0 is the start, and the goals follow it. NO_CELL for a start that is not known.
static Cell end_at(const Maze *maze, size_t end) {
    return end ? maze->goals[end - 1] : maze->start;
}

static Color end_color(const Scene *scene, size_t end) {
    return end ? scene->style.palette.goal : scene->style.palette.start;
}

static bool is_gap(const MazePicture *picture, size_t end, Step *outwards) {
    const Maze *maze = picture->maze;
    return end <= maze->goal_count && end_at(maze, end) != NO_CELL &&
           maze_uses_only(maze, ALL_RULES & ~(RULE_HEX | RULE_WRAP | RULE_UNIT_SIZE)) &&
           maze_walls_is_gap(&picture->walls, end_at(maze, end), outwards);
}

int maze_ends_margin(const MazePicture *picture) {
    int margin = picture->halo_radius > CELL ? picture->halo_radius : CELL;
    int needed = picture->arrow_length + CELL / 2;
    Step outwards = STEP_R;
    for (size_t end = 0;
         end <= picture->maze->goal_count && margin < needed && scene_work(picture->scene, 1);
         end++) {
        margin = is_gap(picture, end, &outwards) ? needed : margin;
    }
    return margin;
}

void maze_draw_halos(const MazePicture *picture) {
    Scene *scene = picture->scene;
    for (size_t end = 0; end <= picture->maze->goal_count && picture->halo_radius; end++) {
        Cell cell = end_at(picture->maze, end);
        Paint paint = {.fill = palette_tint(&scene->style.palette, end_color(scene, end), TINT)};
        if (cell != NO_CELL) {
            scene_disc(scene, maze_picture_cell(picture, cell), picture->halo_radius, paint);
        }
    }
}

static void draw_arrow(const MazePicture *picture, size_t end, Step outwards) {
    const Grid *grid = &picture->maze->grid;
    Place place = grid_place(grid, end_at(picture->maze, end)),
          next = place_after(place, outwards, 1);
    // In a bay of a mask there may be no room for a longer one.
    bool is_in_bay =
        next.row >= 0 && next.row < grid->rows && next.col >= 0 && next.col < grid->cols;
    int length = is_in_bay ? MAZE_ARROW_UNITS : picture->arrow_length, width = length * 11 / 60;
    Point inner =
        maze_picture_along(picture, maze_picture_center(picture, place), outwards, CELL / 2);
    Point outer = maze_picture_along(picture, inner, outwards, length);
    figure_arrow(picture->scene, end ? point_towards(inner, outer, width / 2.0) : outer,
                 end ? outer : inner, width, end_color(picture->scene, end));
}

static void draw_end(const MazePicture *picture, size_t end) {
    Scene *scene = picture->scene;
    const MazeRules *rules = &picture->maze->rules;
    Point center = maze_picture_cell(picture, end_at(picture->maze, end));
    Color color = end_color(scene, end);
    Step outwards = STEP_R;
    int radius = picture->mark_radius;
    if (rules->unit_size > 1) {
        int reach = maze_picture_unit(picture) * CELL / 2 - FOOTPRINT_WIDTH;
        figure_frame(scene, point_add(center, -reach, -reach), point_add(center, reach, reach),
                     FOOTPRINT_WIDTH, color);
    }
    if (scene->style.is_raster && scene->scale * CELL < 2) {
        // One pixel has no shape, and a light one reads back as open.
        scene_start(scene, SHAPE_BARS, palette_tint(&scene->style.palette, color, TINT), CELL);
        scene_bar(scene, center, center);
    } else if (is_gap(picture, end, &outwards)) {
        draw_arrow(picture, end, outwards);
    } else if (end) {
        figure_star(scene, center, radius * 4 / 3, color);
    } else {
        scene_disc(scene, center, radius, (Paint){.fill = color});
        if (rules->has_facing) {
            figure_arrowhead(scene, center,
                             maze_picture_along(picture, center, rules->facing, radius * 3 / 4),
                             radius, scene->style.palette.background);
        }
    }
}

void maze_draw_ends(const MazePicture *picture) {
    const Maze *maze = picture->maze;
    for (size_t end = maze->start == NO_CELL; end <= maze->goal_count && !picture->scene->failed;
         end++) {
        draw_end(picture, end);
    }
}

void maze_name_ends(const MazePicture *picture) {
    Step outwards = STEP_R;
    figure_add_maze_rule(picture->scene, is_gap(picture, 0, &outwards),
                         is_gap(picture, 1, &outwards));
}
