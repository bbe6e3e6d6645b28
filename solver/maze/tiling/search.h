// Solving a maze of a tiling, and listing and counting its paths. A path is the rooms entered.
#pragma once

#include "solver/maze/count/count.h"
#include "solver/maze/tiling/maze.h"

typedef struct {
    Verdict verdict;
    CellList moves;
    CellList visited; // in the order expanded
} RoomSolution;

// By breadth-first search; or, `depth_first`, the first of the paths below.
RoomSolution tiling_solve(Context *context, const RoomMaze *maze, bool depth_first);

// How many steps each room is from the goal, or -1. NULL at a limit.
int32_t *tiling_steps_to_goal(Context *context, const RoomMaze *maze);

MazeCount tiling_count(Context *context, const RoomMaze *maze);

// For a search that has ended without a path: it gave up, or the maze is disconnected.
Verdict tiling_no_path(const Context *context, const char *algorithm);

typedef struct {
    uint8_t untried;
    uint32_t dead_before; // how many rooms were dead when it was entered
} PathFrame;

// The simple paths from start to goal, depth first, with a room's directions tried in order.
typedef struct {
    Context *context;
    const RoomMaze *maze;
    CellList path; // the start too
    ARRAY(PathFrame) frames;
    size_t fruitful;     // this many rooms of `path` lie on a path that has been listed
    CellList dead;       // rooms from which `path` cuts off the goal
    uint8_t *is_blocked; // on `path`, or dead
    CellList *visited;   // unless NULL, gains each room entered
} RoomPaths;

bool tiling_paths_begin(Context *context, const RoomMaze *maze, RoomPaths *paths);

// Makes these legal moves the path at hand. False at a limit, or where they enter a room twice.
bool tiling_paths_resume(RoomPaths *paths, const Cell *moves, size_t count);

// False where there is no more, or at a limit.
bool tiling_paths_next(RoomPaths *paths);
