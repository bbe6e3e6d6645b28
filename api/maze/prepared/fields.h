// The steps of maze_read that concern prepared maps, in their order.
#pragma once

#include "api/maze/puzzle.h"

// In place of the grid, where `map` is given. The maze then has the map's rules, applied, and
// shares its arrays.
bool maze_read_map(Call *call, MarkedGrid *marked, MazePuzzle *puzzle);

// Whether the maze is a prepared map's, with no further rule that maze_apply_rules has work for.
bool maze_is_applied(const MazePuzzle *puzzle);

// Once the rules are applied: prepares the map, where `prepare` or the operation asks for that.
bool maze_prepare_if_asked(Call *call, const MarkedGrid *marked, MazePuzzle *puzzle);

// `blocked` and `opened`.
bool maze_read_changes(Call *call, MazePuzzle *puzzle);
