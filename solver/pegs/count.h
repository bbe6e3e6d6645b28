// Counts the sequences of jumps that win.
#pragma once

#include "solver/pegs/rules.h"

typedef struct {
    Verdict verdict;
    const char *digits; // NULL where it gave up
} PegsCount;

void pegs_count(Context *context, const PegsPuzzle *puzzle, PegsCount *count);
