// The reply of `solve`, which is also each result of `routes`.
#pragma once

#include "api/maze/family.h"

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
