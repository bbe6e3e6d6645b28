#pragma once

#include "solver/pegs/rules.h"

// The allowed finishes that the position's class leaves open. Long jumps change the class, so
// they leave all of them.
Holes pegs_possible_finishes(const PegsPuzzle *puzzle);

static inline Verdict pegs_verdict_wrong_class(void) {
    return verdict_unsolvable("position_class", "position_class",
                              "No jump changes a position's class, and a lone peg in any allowed "
                              "finish is of another class than these pegs.");
}

static inline Verdict pegs_verdict_exhausted(const char *algorithm) {
    return verdict_unsolvable(algorithm, "exhausted",
                              "A complete search found no way to leave one peg in an allowed "
                              "finish.");
}
