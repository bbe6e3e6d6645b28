// Peg solitaire: a peg jumps over its neighbour into an empty hole and takes it, until one is left.
#pragma once

#include "solver/core/text.h"
#include "solver/core/verdict.h"
#include "solver/pegs/board.h"

// A long jump passes one or more adjacent pegs to the first empty hole, and takes them all.
typedef enum { JUMPS_SINGLE, JUMPS_LONG } JumpRule;

// A sweep is a run of consecutive jumps by one peg.
typedef enum { MINIMIZE_JUMPS, MINIMIZE_SWEEPS } PegsObjective;

enum { PEGS_ANYWHERE = PEGS_NO_HOLE };

typedef struct PegsNamedBoard PegsNamedBoard;

typedef struct {
    PegsBoard board;
    const PegsNamedBoard *named; // NULL for a layout
    JumpRule jumps;
    PegsObjective minimize;
    Holes pegs; // at least one
    int finish; // the hole where the last peg must stand, or PEGS_ANYWHERE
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

// The position after a jump, or 0 where it is illegal.
Holes pegs_after(const PegsPuzzle *puzzle, Holes pegs, Jump jump);

// The sweeps in the first `count` jumps.
int pegs_count_sweeps(const Jumps *jumps, size_t count);

// What the puzzle minimizes.
static inline int pegs_cost(const PegsPuzzle *puzzle, const Jumps *jumps) {
    return puzzle->minimize == MINIMIZE_SWEEPS ? pegs_count_sweeps(jumps, jumps->count)
                                               : (int)jumps->count;
}

// Plays up to the first illegal jump, and returns the position there.
Holes pegs_replay(const PegsPuzzle *puzzle, const Jumps *jumps, Replay *replay);

// Moves as someone gave them: those before the first that names no two holes of the board.
typedef struct {
    Jumps jumps;
    const char *fault; // what is wrong with that one, or NULL
    char fault_detail[FAULT_DETAIL_SIZE];
} GivenJumps;

// The same, where the move that could not be read is the last fault.
Holes pegs_replay_given(const PegsPuzzle *puzzle, const GivenJumps *given, Replay *replay);
