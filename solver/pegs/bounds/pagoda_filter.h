// Drops lost positions from a level by pagoda functions, which it learns from the positions
// themselves. So it suits any board and target, and a short search pays nothing for it.
#pragma once

#include "solver/pegs/bounds/pagoda.h"
#include "solver/pegs/search/position_table.h"

enum { SIEVE_SIZE = 64 };

typedef struct {
    const PegsBoard *board;
    const JumpTable *jumps;
    Targets targets;
    Simplex *simplex;   // NULL until the first lesson
    ByteTable deficits; // 16 bits for each function
    Pagoda *functions;
    uint64_t catches[SIEVE_SIZE]; // how useful each has been of late
    int function_count;
    size_t credit; // positions seen, and not yet spent on learning
} Sieve;

static inline Sieve sieve_of(const PegsBoard *board, const JumpTable *jumps, Targets targets) {
    return (Sieve){.board = board, .jumps = jumps, .targets = targets};
}

// Learns a function by which `pegs` is lost, if it finds one. False only at a limit.
bool sieve_study(Context *context, Sieve *sieve, Holes pegs);

// Learns from some positions of a closed level, as far as the work so far pays for it.
bool sieve_learn(Context *context, Sieve *sieve, const Level *level);

// Drops the positions of a closed level that it knows to be lost.
bool sieve_sift(Context *context, Sieve *sieve, Level *level);
