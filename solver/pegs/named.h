// The classic boards, and the rules that each is usually played by.
#pragma once

#include "solver/pegs/rules.h"

enum { PEGS_NAMED_COUNT = 10, PEGS_NAMED_MAX_ROWS = 9 };

struct PegsNamedBoard {
    const char *name;
    Lattice lattice;
    JumpRule jumps;
    int usual_hole; // counted from 1, or 0 where a request must name one
    bool finishes_at_start;
    uint8_t row_widths[PEGS_NAMED_MAX_ROWS]; // each row is centred
};

// The first is the default.
extern const PegsNamedBoard PEGS_NAMED_BOARDS[PEGS_NAMED_COUNT];

// The board with its jump rule, a peg in every hole, and any finish.
void pegs_set_up_named(const PegsNamedBoard *named, PegsPuzzle *puzzle);
