// The 15-puzzle solver of github.com/MichaelKim/15puzzle: IDA* with additive pattern databases,
// their mirror image and walking distance. FIFTEEN_PEER is the path of its program, beside its
// `databases` folder.
#pragma once

#include "tests/bench/sliding/boards.h"

// With its 6-6-3 tables, by its own clock, which leaves their loading out. False without the peer.
bool peer_solve(const Boards *boards, Result *results);
