// The walls of a tiled maze, as one stroke of joined lines and true arcs.
#pragma once

#include "solver/maze/tiled/maze.h"

#include <math.h>

// Scene units to the geometry's one. The longest picture still fits a Point.
enum { ROOM_UNITS = 200 };

// What a weave leaves on each side of a corridor, so that a tunnel can be seen to go under.
static const double WEAVE_INSET = 0.14;

static inline Point tiled_point(PointF point) {
    return (Point){(int32_t)lround(point.x * ROOM_UNITS), (int32_t)lround(point.y * ROOM_UNITS)};
}

// The middle of the opening that `gaps[index]` has in the outer wall.
PointF tiled_gap_middle(const TiledMaze *maze, int index);

void tiled_draw_walls(Scene *scene, const TiledMaze *maze);
