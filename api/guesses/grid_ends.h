// Other readings of where a maze starts and ends.
#pragma once

#include "api/guesses/suggest.h"
#include "solver/grid/ends.h"

// After ends_complete has turned `given` into `ends`, or failed. False only at a limit.
bool suggest_for_ends(Call *call, const MarkedGrid *marked, unsigned wanted, const Ends *given,
                      const Ends *ends);

// `absent` holds END_START, END_GOAL or both, and says which of the cells are offered.
void suggest_ends(Call *call, SuggestWhen when, const Grid *grid, unsigned absent, Cell start,
                  Cell goal);
