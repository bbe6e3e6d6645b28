// The reply of `solve`, which is also each result of `routes`.
#pragma once

#include "api/maze/puzzle.h"

enum {
    MAZE_PART_PATH = 1,
    MAZE_PART_MOVES = 2,
    MAZE_PART_TRIPLES = 4,
    MAZE_PART_TEXT = 8,
    MAZE_PART_GRID = 16,
    MAZE_PART_VISITED = 32,
};

// What is asked of each solution.
typedef struct {
    MazeOptions options;
    unsigned parts;
} SolveOptions;

// Reads `algorithm`, `closest` and `include`.
bool maze_read_solve_options(Call *call, const Maze *maze, SolveOptions *options);

// Checks the solution and writes it, without `stats`.
bool maze_write_solution(Call *call, const MazePuzzle *puzzle, const MazeSolution *solution,
                         unsigned parts);

// `path` and `moves`, where `parts` has them.
void maze_write_way(Buffer *out, const MazePuzzle *puzzle, const Steps *steps, unsigned parts);
