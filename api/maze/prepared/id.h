// A map's id: SHA-256 of its content and rules, whatever form they came in, cut to 160 bits. Nobody
// can make a second map with the id of another's.
#pragma once

#include "api/maze/puzzle.h"

// The maze's ends are those that the map marks. False at a limit.
bool map_id(Context *context, const MazePuzzle *puzzle, Box box, char id[MAP_ID_SIZE]);
