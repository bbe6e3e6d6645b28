// A maze of hexagons, triangles, rings or a weave, and its rules: a move names the room entered,
// and follows one passage.
#pragma once

#include "solver/core/verdict.h"
#include "solver/grid/cell_list.h"
#include "solver/maze/rooms/geometry.h"

enum { MOST_GAPS = 2 };

typedef struct {
    Geometry geometry;
    MazeGraph graph;
    Cell start, goal;     // NO_CELL where a picture needs none
    Cell gaps[MOST_GAPS]; // rooms whose outer wall is open
    int gap_count;
} TiledMaze;

// Opens `count` pairs of rooms, all of which the maze has. Refuses one that the tiling has no place
// for, and gives its index.
bool tiled_open_passages(Context *context, const TiledMaze *maze, const Cell *pairs, size_t count,
                         size_t *refused);

static inline bool tiled_has_room(const TiledMaze *maze, int64_t room) {
    return room >= 0 && room < maze->geometry.count && !maze->graph.shape.walls[room];
}

// Whether the room has a side with no room behind it.
bool tiled_is_on_outline(const TiledMaze *maze, Cell room);

// Those sides, in a tiling of rows.
unsigned tiled_outer_sides(const TiledMaze *maze, Cell room);

// Enters the rooms up to the first illegal move, and returns the last one reached.
Cell tiled_replay(const TiledMaze *maze, const Cell *moves, size_t count, Replay *replay);
