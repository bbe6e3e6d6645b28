// Puts the tiles of an outer row or column in place, one after another, and locks them.
#pragma once

#include "solver/sliding/search/reduction/tile_mover.h"

enum { WINDOW_STATES = 6 * 6 * 6 };

typedef struct {
    TileMover mover;
    uint8_t next_blanks[WINDOW_STATES]; // by window state
} LinePlacer;

// From its first cell, as the mover numbers it.
typedef struct {
    int first, length;
    BlankDirection along, inward;
} Line;

bool line_placer_init(Context *context, const Board *board, Moves *moves, LinePlacer *placer);

// Two more lines must be unlocked beside it, and the blank's home must not be in it.
void place_line(LinePlacer *placer, Line line);
