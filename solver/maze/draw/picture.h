// What the layers of a maze's picture share.
#pragma once

#include "solver/draw/strip.h"
#include "solver/maze/draw/walls.h"

typedef struct {
    Scene *scene;
    const Maze *maze; // as it is searched; the walls have it as given
    MazeWalls walls;
    Strip levels;
    int mark_radius, halo_radius, path_width, arrow_length;
} MazePicture;

static inline GridView maze_picture_level(const MazePicture *picture, int level) {
    return (GridView){picture->scene, &picture->walls.maze->grid, level,
                      strip_corner(&picture->levels, (size_t)level)};
}

// The unit's side in cells. One that fits nowhere is drawn as large as would fit.
static inline int maze_picture_unit(const MazePicture *picture) {
    const Grid *grid = &picture->maze->grid;
    int size = picture->maze->rules.unit_size,
        side = grid->rows < grid->cols ? grid->rows : grid->cols;
    return size < 1 ? 1 : size < side ? size : side;
}

// The middle of the unit where it stands on that place.
Point maze_picture_center(const MazePicture *picture, Place place);

static inline Point maze_picture_cell(const MazePicture *picture, Cell cell) {
    return maze_picture_center(picture, grid_place(&picture->maze->grid, cell));
}

// The point that far from `point` in the direction of a step within a level.
Point maze_picture_along(const MazePicture *picture, Point point, Step step, int length);

// ground.c
void maze_draw_ground(const MazePicture *picture);

// path.c
// The ground that a wide unit passes over, or else the line of its middle.
void maze_draw_path(const MazePicture *picture, const Steps *path, bool is_swath);

// ends.c
int maze_ends_margin(const MazePicture *picture);
void maze_draw_halos(const MazePicture *picture);
void maze_draw_ends(const MazePicture *picture);
void maze_name_ends(const MazePicture *picture); // in the scene's rules

// marks.c
// Stairs, one-way cells, portals, doors and keys, and cells to visit.
void maze_draw_marks(const MazePicture *picture);
