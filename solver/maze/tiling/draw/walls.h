// The walls of a maze of a tiling, as one stroke of joined lines and true arcs.
#pragma once

#include "solver/maze/tiling/maze.h"

#include <math.h>

// Scene units to the geometry's one. The longest picture still fits a Point.
enum { ROOM_UNITS = 200 };

// What a weave leaves on each side of a corridor, so that a tunnel can be seen to go under.
static const double WEAVE_INSET = 0.14;

static inline Point tiling_point(PointF point) {
    return (Point){(int32_t)lround(point.x * ROOM_UNITS), (int32_t)lround(point.y * ROOM_UNITS)};
}

// Each adds subpaths to the scene's open line.
void row_walls_draw(Scene *scene, const RoomMaze *maze);
void ring_walls_draw(Scene *scene, const RoomMaze *maze);

// The middle of the opening that `gaps[index]` has in the outer wall.
PointF row_walls_gap(const RoomMaze *maze, int index);
PointF ring_walls_gap(const RoomMaze *maze, int index);

void weave_shade(Scene *scene, const RoomMaze *maze);
