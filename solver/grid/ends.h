// Where a maze starts and ends when the request does not say.
#pragma once

#include "solver/grid/marks.h"

typedef struct {
    Cell start;        // or NO_CELL
    const Cell *goals; // none where `goal_count` is 0
    size_t goal_count;
    unsigned guessed; // which of them were neither given nor marked
} Ends;

enum { END_START = 1, END_GOAL = 2, END_BOTH = END_START | END_GOAL };

// `ends` holds what was given. Fills in each end that is `wanted` and absent, by the first of these
// that applies: the marks; the top-left and bottom-right cells, if either is open; the middles of
// the only two gaps in the outer wall, or beside a marked end of the only other gap; inside an
// unbroken outer wall, the first and last open cells. With levels, the corners are those of the
// first level and the last.
//
// Fails with ERROR_MISSING_FIELD where none applies, or where an end found is the other end. The
// end at fault is then still absent, so the caller knows which field to point at.
bool ends_complete(Context *context, const MarkedGrid *marked, unsigned wanted, Ends *ends);

// END_START, END_GOAL, both or neither.
unsigned ends_absent(const Ends *ends);

enum { MOST_END_CANDIDATES = 4 };

typedef struct {
    Cell cells[MOST_END_CANDIDATES]; // in reading order
    int count;
} EndCandidates;

// Where the ends might be if no rule tells: a few gaps, or else the first and last open cells too.
bool ends_find_candidates(Context *context, const MarkedGrid *marked, EndCandidates *found);
