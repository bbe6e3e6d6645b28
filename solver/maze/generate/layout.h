// Where a maze is built: the finished grid, the rooms in it, and the places where an end may lie.
#pragma once

#include "solver/maze/rooms/geometry.h"

typedef struct {
    Grid grid;         // of square rooms alone: all wall until the maze is built
    Geometry geometry; // of one level of rooms
    MazeGraph graph;
} MazeLayout;

static inline bool maze_layout_has_tiling(const MazeLayout *layout) {
    return layout->geometry.tiling != TILING_SQUARE;
}

// Rooms at the odd rows and columns of a grid of at least 3 by 3.
bool maze_layout_of_rooms(Context *context, const Grid *grid, MazeLayout *layout);

// Any tiling but the square one. Its ends are rooms, and it has no grid.
bool maze_layout_of_tiling(Context *context, const Geometry *geometry, MazeLayout *layout);

// Every cell is a room, but for the outermost ones where it is `walled`.
bool maze_layout_of_cells(Context *context, const Grid *grid, bool walled, MazeLayout *layout);

// An end of the maze: a room, or a gap in the wall `steps` straight steps from one.
typedef struct {
    Cell room, cell; // of the graph, and of the grid
    int steps;
} Entrance;

Entrance maze_layout_room_entrance(const MazeLayout *layout, Cell room);

// The first room in reading order or the last; as a gap, the wall above the one or below the other.
Entrance maze_layout_corner_entrance(const MazeLayout *layout, bool is_last, bool is_gap);

// False where the cell is neither a room nor in the outer wall beside one.
bool maze_layout_entrance_at(const MazeLayout *layout, Cell cell, Entrance *entrance);

// Opens the rooms and their passages in the grid.
bool maze_layout_build_rooms(Context *context, MazeLayout *layout);
void maze_layout_build_entrance(MazeLayout *layout, Entrance entrance);
