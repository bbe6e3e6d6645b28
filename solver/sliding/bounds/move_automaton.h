// Prunes sequences of moves that have the same effect as an earlier one (Taylor and Korf, 1993).
//
// Sort sequences by length, and then like words, with sideways moves before vertical ones. One is
// forbidden where an earlier one, from the same cell, leaves the same board. The first of a board's
// shortest solutions holds none, since exchanging it for its twin would give an earlier solution.
#pragma once

#include "solver/sliding/board.h"

enum { AUTOMATON_MOST_CELLS = 32, AUTOMATON_FORBIDDEN = UINT16_MAX };

// The state before the first move is the blank's cell. A move off the board is forbidden too.
typedef struct {
    uint16_t next[BLANK_DIRECTIONS];
} AutomatonState;

// Tries ever longer sequences, until there are more than `effort` of them. NULL at a limit.
const AutomatonState *move_automaton_build(Context *context, int rows, int cols, size_t effort);
