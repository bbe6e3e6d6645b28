// A maze in a request.
#pragma once

#include "api/request/grid.h"
#include "solver/maze/draw/draw.h"
#include "solver/maze/solve.h"

// An operation lists both, and sets `takes_grid_file`.
#define MAZE_FIELDS                                                                                \
    GRID_FIELDS, NAMES("picture", "levels", "stairs", "start", "goal", "goals", "diagonal",        \
                       "diagonal_cost", "costs", "terrain", "hex", "unit_size", "wrap", "one_way", \
                       "portals", "doors", "via", "visit", "turn_cost", "facing", "fewest_turns",  \
                       "max_cost", "map", "prepare", "blocked", "opened", "wall_layers", "level")
#define MAZE_SOLVER_FIELDS NAMES("algorithm", "closest")

enum { MAZE_MOST_QUERIES = 10000, MAZE_MOST_PATHS = 10000 };

enum {
    MAZE_LARGEST_UNIT = 5000,
    MAZE_MOST_WAYPOINTS = 10000,
    MAZE_MOST_RULE_ITEMS = 1000000, // of `one_way`, `portals` or `doors`
};

// No sum or product of such costs leaves the range of a double.
#define MAZE_LEAST_COST 1e-100
#define MAZE_MOST_COST 1e100

// By DiagonalRule.
#define MAZE_DIAGONAL_NAMES NAMES("never", "no_corner_cutting", "no_squeezing", "always")

typedef struct {
    Maze maze;
    bool with_level;                    // its cells are written [level, row, col]
    const struct PreparedMap *prepared; // NULL, or the map whose index holds for this maze
    MazeOptions options;
    MazeStyle style;
    const struct MazePicture *picture; // or NULL
} MazePuzzle;

// `needed` holds END_START, END_GOAL, both or neither: those ends are found by the contract's
// defaults, or it fails. Any other is only what was given or marked, if anything.
bool maze_read(Call *call, unsigned needed, MazePuzzle *puzzle);

// Reads `algorithm` and `closest`, and refuses an algorithm that does not suit the maze.
bool maze_read_options(Call *call, const Maze *maze, MazeOptions *options);

// maze_read and maze_read_options, for an operation that has a method of its own. So a request
// that `solve` takes can be sent there as it is. It refuses a rule that is not `honoured`.
bool maze_read_for_method(Call *call, unsigned needed, RuleSet honoured, MazePuzzle *puzzle);

// The same, for a method that takes its steps from maze_exits.
static inline bool maze_read_ignoring_options(Call *call, unsigned needed, MazePuzzle *puzzle) {
    return maze_read_for_method(call, needed, CELL_GRAPH_RULES, puzzle);
}
