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
} RoomMaze;

// Opens `count` pairs of rooms, all of which the maze has. Refuses one that the tiling has no place
// for, and gives its index.
bool tiling_open_passages(Context *context, const RoomMaze *maze, const Cell *pairs, size_t count,
                          size_t *refused);

static inline bool tiling_has_room(const RoomMaze *maze, int64_t room) {
    return room >= 0 && room < maze->geometry.count && !maze->graph.shape.walls[room];
}

// Whether the room has a side with no room behind it.
bool tiling_is_on_outline(const RoomMaze *maze, Cell room);

// Those sides, in a tiling of rows.
unsigned tiling_outer_sides(const RoomMaze *maze, Cell room);

// Enters the rooms up to the first illegal move, and returns the last one reached.
Cell tiling_replay(const RoomMaze *maze, const Cell *moves, size_t count, Replay *replay);
