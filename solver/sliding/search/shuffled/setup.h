// Finds when and how to take three tiles and the blank into one 2x2 block, in few moves.
#pragma once

#include "solver/sliding/board.h"

// Where they are.
typedef struct {
    Tile cells[3], blank;
} TileTriple;

typedef struct {
    size_t time; // the number of given moves that come before
    Moves moves;
    uint8_t circuit[BLANK_DIRECTIONS]; // of the block, which takes each tile to the next one's cell
} Setup;

typedef struct SetupSearch SetupSearch;

SetupSearch *setup_search_new(Context *context, const Board *board, const RowCol *coordinates);

// Tries every time along the moves. The result lasts until the next call. NULL at a limit, or where
// the search grows too large.
const Setup *setup_find(SetupSearch *search, TileTriple start, const Moves *moves);
