// Mazes of hexagons, triangles, rings and weaves: a variant of the maze family, whose puzzle is a
// TiledPuzzle and whose moves are the Cells of the rooms entered.
#pragma once

#include "api/family/family.h"
#include "solver/maze/tiled/search.h"

// What a maze operation lists to take them.
#define TILED_FIELDS NAMES("tiling", "width", "height", "rings", "passages", "mask", "gaps")

typedef struct {
    TiledMaze maze;
    bool is_depth_first;
} TiledPuzzle;

extern const Family TILED_FAMILY;
extern const Coach TILED_COACH;

// TILED_FAMILY where the request names a tiling other than `square`, or has passages; else NULL.
const Family *tiled_variant(Call *call);

// For a maze on a grid: refuses the fields that only a tiled one has.
bool tiled_check_absent(Call *call);

bool tiled_run_count(Call *call);
bool tiled_run_paths(Call *call);

#define TILED_PART_NAMES NAMES("path", "moves", "visited")
enum { TILED_PART_PATH = 1 << 0, TILED_PART_MOVES = 1 << 1, TILED_PART_VISITED = 1 << 2 };

// Writes `path` and `moves`, as `parts` asks.
void tiled_write_way(Buffer *out, const TiledMaze *maze, MoveList moves, unsigned parts);
void tiled_write_rooms(Buffer *out, const char *key, const Cell *rooms, size_t count);

// `rings` for a circle, and `width` and `height` for another: refuses those that it has not.
bool tiled_check_size_fields(Call *call, Tiling tiling);

// One of the maze's rooms.
bool field_room(Field field, const MazeGraph *graph, Cell *room);

// A list of rooms, up to the first item that is none, which is no error.
bool field_room_moves(Field field, GivenMoves *given);

// Members of TILED_FAMILY, in files of their own.
bool tiled_read(Call *call, Purpose purpose, void *puzzle);
bool tiled_write(Call *call, const void *puzzle);
bool tiled_read_moves(Call *call, const void *puzzle, GivenMoves *given);
bool tiled_run_generator(Call *call, uint32_t seed, Generated *generated);
