// Left white, the ground between a weave's corridors would pass for a corridor itself.
#include "solver/maze/tiling/draw/walls.h"

// Whether the ground between the room and the next one east or south is no corridor.
static bool is_shaded(const RoomMaze *maze, Cell room, RoomDirection side) {
    const uint8_t *passages = maze->graph.passages;
    Cell next = room + (side == ROOM_EAST ? 1 : maze->geometry.width);
    return tiling_has_room(maze, room) && tiling_has_room(maze, next) &&
           !(passages[room] >> side & 1) && !(passages[next] >> direction_reverse(side) & 1);
}

// The line of the grid east or south of a row of `count` rooms, with a bar for each shaded run.
static void shade_line(Scene *scene, const RoomMaze *maze, RoomDirection side, int line,
                       int count) {
    int width = maze->geometry.width;
    bool is_upright = side == ROOM_EAST;
    for (int first = 0, end = 0; first < count && scene_work(scene, 1); first = ++end) {
        while (end < count &&
               is_shaded(maze, is_upright ? end * width + line : line * width + end, side) &&
               scene_work(scene, 1)) {
            end++;
        }
        // At the outline a bar stops short, so that its square end is flush with the corridors.
        double from = first ? first : 2 * WEAVE_INSET,
               to = end < count ? end : count - 2 * WEAVE_INSET;
        if (end > first) {
            scene_bar(
                scene,
                tiling_point(is_upright ? (PointF){line + 1, from} : (PointF){from, line + 1}),
                tiling_point(is_upright ? (PointF){line + 1, to} : (PointF){to, line + 1}));
        }
    }
}

void weave_shade(Scene *scene, const RoomMaze *maze) {
    enum { TINT = 30 };
    const Palette *palette = &scene->style.palette;
    int width = maze->geometry.width, height = maze->geometry.height;
    scene_start(scene, SHAPE_BARS, palette_tint(palette, palette->wall, TINT),
                (int)lround(2 * WEAVE_INSET * ROOM_UNITS));
    for (int row = 0; row + 1 < height && !scene->failed; row++) {
        shade_line(scene, maze, ROOM_SOUTH, row, width);
        for (int col = 0; col + 1 < width && scene_work(scene, 1); col++) {
            Cell room = row * width + col;
            bool is_post =
                tiling_has_room(maze, room) && tiling_has_room(maze, room + width + 1) &&
                tiling_has_room(maze, room + 1) && tiling_has_room(maze, room + width) &&
                !is_shaded(maze, room, ROOM_EAST) && !is_shaded(maze, room, ROOM_SOUTH) &&
                !is_shaded(maze, room + width, ROOM_EAST) && !is_shaded(maze, room + 1, ROOM_SOUTH);
            if (is_post) {
                Point post = tiling_point((PointF){col + 1, row + 1});
                scene_bar(scene, post, post);
            }
        }
    }
    for (int col = 0; col + 1 < width && !scene->failed; col++) {
        shade_line(scene, maze, ROOM_EAST, col, height);
    }
}
