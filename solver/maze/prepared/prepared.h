// A map with the slow work done once. It never changes after that, so any number of threads may
// search it, each with a PreparedSearch of its own.
#pragma once

#include "solver/maze/prepared/cell_landmarks.h"
#include "solver/maze/prepared/subgoal_hierarchy.h"
#include "solver/maze/solve.h"

typedef enum { INDEX_NONE, INDEX_HIERARCHY, INDEX_LANDMARKS } IndexKind;

// As `stats.algorithm` has it.
const char *index_name(IndexKind index);

// The most that an index may bring a map's memory to.
enum { PREPARED_BYTES_PER_CELL = 64 };

// Start from a maze whose rules are applied, and zero the rest.
typedef struct PreparedMap {
    Maze maze; // its ends are those that the map marks, if any
    IndexKind index;
    SubgoalHierarchy hierarchy;
    CellLandmarks landmarks;
} PreparedMap;

// Builds the index that suits the map, if one does and all fits in `most_bytes`. False at a limit,
// which leaves the map as it was.
bool prepared_map_index(Context *context, PreparedMap *map, size_t most_bytes);

// Takes in every array, those of the maze too.
void prepared_map_pack(Packing *packing, PreparedMap *map);

typedef struct PreparedSearch PreparedSearch;

// `maze` is the map's, perhaps with more walls or rules, but with no wall opened. NULL where the
// index is of no use under its rules, or at a limit.
PreparedSearch *prepared_search_create(Context *context, const PreparedMap *map, const Maze *maze);

IndexKind prepared_search_index(const PreparedSearch *search);

// For that maze with any ends, of which the start and a goal are open. False where a plain search
// must answer instead.
bool prepared_search_solve(PreparedSearch *search, const Maze *maze, MazeSolution *solution);

// As maze_solve. `map` is NULL, or as for prepared_search_create.
MazeSolution prepared_solve(Context *context, const Maze *maze, const PreparedMap *map,
                            MazeOptions options);
