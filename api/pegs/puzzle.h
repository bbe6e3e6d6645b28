// What the peg operations share: the puzzle and the moves, in requests and in replies.
#pragma once

#include "api/request/fields.h"
#include "solver/pegs/solve.h"

#define PEGS_FIELDS                                                                                \
    NAMES("board", "layout", "lattice", "hole", "pegs", "jumps", "finish", "minimize")

bool pegs_read_puzzle(Call *call, PegsPuzzle *puzzle);

// Only the board and the rules: the board is full, and any finish will do.
bool pegs_read_named_board(Call *call, PegsPuzzle *puzzle);

// Reads `moves`, which has none where it is absent. An unreadable move is no error here.
bool pegs_read_moves(Call *call, const PegsBoard *board, GivenJumps *given);

// Replays a solution through the rules. False where that shows it wrong.
bool pegs_check_solution(Call *call, const PegsPuzzle *puzzle, const Jumps *jumps);

// Solves, and checks a solution. False only where it is wrong.
bool pegs_solve_checked(Call *call, const PegsPuzzle *puzzle, PegsSolution *solution);

// The fields that pegs_read_puzzle reads back as the same puzzle.
void pegs_write_puzzle(Buffer *out, const PegsPuzzle *puzzle);

void pegs_write_holes(Buffer *out, const char *key, Holes holes);
