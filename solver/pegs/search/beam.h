// Beam search: plays every move from each position, layer by layer, and keeps only the most
// promising positions of each layer. A layer is the positions with one number of pegs.
#pragma once

#include "solver/pegs/bounds/pagoda_filter.h"
#include "solver/pegs/bounds/peg_types.h"
#include "solver/pegs/bounds/regions.h"
#include "solver/pegs/search/heuristic.h"
#include "solver/pegs/search/symmetry.h"

// What a move is, and so what a game costs.
typedef enum { MOVE_SINGLE_JUMP, MOVE_LONG_JUMP, MOVE_SWEEP } MoveKind;

// More than any game costs.
enum { NO_COST = PEGS_MAX_HOLES };

// What the runs on one puzzle share.
typedef struct {
    const PegsPuzzle *puzzle;
    Holes finishes;
    MoveKind moves;
    // Positions that cannot be won are kept, and a result's cost and bound count the pegs left.
    bool keeps_lost;
    JumpTable jumps;
    Symmetries symmetries;
    PegsHeuristic heuristic;
    PagodaFilter filter;
    Regions regions; // not for MOVE_SINGLE_JUMP
    PegTypes types;  // for sweeps of single jumps
} Beam;

// For moves of one jump. The beam must then stay where it is.
bool beam_init(Context *context, Beam *beam, const PegsPuzzle *puzzle, Holes finishes);

bool beam_move_by_sweeps(Context *context, Beam *beam);

// No win from `pegs`, which are `peg_count`, takes fewer moves.
int beam_lower_bound(const Beam *beam, Holes pegs, int peg_count);

typedef struct {
    int cost;        // of `jumps`, or NO_COST where no win was found
    int lower_bound; // no win costs less
    Jumps jumps;
} BeamResult;

// Seeks a win that costs less than `upper_bound`. False at a limit.
bool beam_run(Context *context, Beam *beam, size_t width, int upper_bound, BeamResult *result);
