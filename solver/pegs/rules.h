// Peg solitaire: a peg jumps over its neighbour into an empty hole and takes it, until one is left.
#pragma once

#include "solver/core/text.h"
#include "solver/core/verdict.h"
#include "solver/pegs/board.h"

// A long jump passes one or more adjacent pegs to the first empty hole, and takes them all.
typedef enum { JUMPS_SINGLE, JUMPS_LONG } JumpRule;

// A sweep is a run of consecutive jumps by one peg. The last is for the pegs that are left, and
// goes with a finish anywhere.
typedef enum { MINIMIZE_JUMPS, MINIMIZE_SWEEPS, MINIMIZE_PEGS } PegsObjective;

enum { PEGS_ANYWHERE = PEGS_NO_HOLE };

typedef struct PegsNamedBoard PegsNamedBoard;

typedef struct {
    PegsBoard board;
    const PegsNamedBoard *named; // NULL for a layout
    JumpRule jumps;
    PegsObjective minimize;
    Holes pegs; // at least one
    int finish; // the hole where the last peg must stand, or PEGS_ANYWHERE
    // In a game under way, the peg that has just jumped, or 0. Solvers start afresh, without one.
    Holes sweeping;
} PegsPuzzle;

static inline Holes pegs_allowed_finishes(const PegsPuzzle *puzzle) {
    return puzzle->finish == PEGS_ANYWHERE ? puzzle->board.all : holes_of(puzzle->finish);
}

static inline bool pegs_is_won(const PegsPuzzle *puzzle, Holes pegs) {
    return (pegs & (pegs - 1)) == 0 && (pegs & pegs_allowed_finishes(puzzle));
}

typedef struct {
    uint8_t from, to;
} Jump;

// No game is longer, since each jump takes a peg.
typedef struct {
    Jump items[PEGS_MAX_HOLES];
    size_t count;
} Jumps;

// Where the peg in `from` lands by a jump in `direction`, or PEGS_NO_HOLE where it has none.
// `after` becomes the position after the jump.
int pegs_jump_towards(const PegsPuzzle *puzzle, Holes pegs, int from, int direction, Holes *after);

// The holes strictly between a jump's ends. False where no unbroken line of holes joins them.
bool pegs_find_line(const PegsBoard *board, Jump jump, Holes *between);

// The position after a jump, or 0 where it is illegal.
Holes pegs_after(const PegsPuzzle *puzzle, Holes pegs, Jump jump);

// The sweeps in the first `count` jumps.
int pegs_count_sweeps(const Jumps *jumps, size_t count);

// The sweeps where the puzzle minimizes those, and else the jumps.
static inline int pegs_cost(const PegsPuzzle *puzzle, const Jumps *jumps) {
    bool goes_on = jumps->count && holes_have(puzzle->sweeping, jumps->items[0].from);
    return puzzle->minimize == MINIMIZE_SWEEPS ? pegs_count_sweeps(jumps, jumps->count) - goes_on
                                               : (int)jumps->count;
}

// Plays up to the first illegal jump, and returns the position there.
Holes pegs_replay(const PegsPuzzle *puzzle, const Jumps *jumps, Replay *replay);
