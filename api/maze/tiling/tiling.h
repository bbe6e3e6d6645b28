// Mazes of hexagons, triangles, rings and weaves: a variant of the maze family, whose puzzle is a
// RoomPuzzle and whose moves are the Cells of the rooms entered.
#pragma once

#include "api/family/family.h"
#include "solver/maze/tiling/search.h"

// What a maze operation lists to take them.
#define TILING_FIELDS NAMES("tiling", "width", "height", "rings", "passages", "mask", "gaps")

typedef struct {
    RoomMaze maze;
    bool is_depth_first;
} RoomPuzzle;

extern const Family TILING_FAMILY;
extern const Coach TILING_COACH;

// TILING_FAMILY where the request names a tiling other than `square`, or has passages; else NULL.
const Family *tiling_variant(Call *call);

// For a maze on a grid: refuses the fields that only one of a tiling has.
bool tiling_check_absent(Call *call);

bool tiling_run_count(Call *call);
bool tiling_run_paths(Call *call);

#define TILING_PART_NAMES NAMES("path", "moves", "visited")
enum { TILING_PART_PATH = 1 << 0, TILING_PART_MOVES = 1 << 1, TILING_PART_VISITED = 1 << 2 };

// Writes `path` and `moves`, as `parts` asks.
void tiling_write_way(Buffer *out, const RoomMaze *maze, MoveList moves, unsigned parts);
void tiling_write_rooms(Buffer *out, const char *key, const Cell *rooms, size_t count);

// `rings` for a circle, and `width` and `height` for another: refuses those that it has not.
bool tiling_check_size_fields(Call *call, Tiling tiling);

// One of the maze's rooms.
bool field_room(Field field, const MazeGraph *graph, Cell *room);

// A list of rooms, up to the first item that is none, which is no error.
bool field_room_moves(Field field, GivenMoves *given);

// Members of TILING_FAMILY, in files of their own.
bool tiling_read(Call *call, Purpose purpose, void *puzzle);
bool tiling_write(Call *call, const void *puzzle);
bool tiling_read_moves(Call *call, const void *puzzle, GivenMoves *given);
bool tiling_run_generator(Call *call, uint32_t seed, Generated *generated);
