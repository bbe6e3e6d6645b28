// A peg puzzle, in requests and in replies.
#pragma once

#include "api/request/fields.h"
#include "solver/pegs/solve.h"

#define PEGS_FIELDS                                                                                \
    NAMES("board", "layout", "lattice", "symbols", "hole", "pegs", "jumps", "finish", "minimize")

bool pegs_read_puzzle(Call *call, PegsPuzzle *puzzle);

// Only the board and the rules: the board is full, and any finish will do.
bool pegs_read_named_board(Call *call, PegsPuzzle *puzzle);

// The fields that pegs_read_puzzle reads back as the same puzzle.
void pegs_write_puzzle(Buffer *out, const PegsPuzzle *puzzle);

void pegs_write_holes(Buffer *out, const char *key, Holes holes);
