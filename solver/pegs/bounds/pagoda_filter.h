// Prunes a layer by pagoda functions (see pagoda.h), which it learns from the positions themselves.
// So it suits any board and target, and a short search pays nothing for it. Every function holds
// for the whole board, so which ones are learnt changes only the speed.
#pragma once

#include "solver/pegs/bounds/pagoda.h"
#include "solver/pegs/search/position_table.h"

enum { MOST_PAGODAS = 64 };

typedef struct {
    const PegsBoard *board;
    const JumpTable *jumps;
    Targets targets;
    Simplex *simplex;   // NULL until it first learns
    ByteTable deficits; // 16 bits for each function
    Pagoda *functions;
    uint64_t prune_counts[MOST_PAGODAS]; // how many positions each has pruned of late
    int function_count;
    size_t credit; // positions seen, and not yet spent on learning
} PagodaFilter;

static inline PagodaFilter pagoda_filter_of(const PegsBoard *board, const JumpTable *jumps,
                                            Targets targets) {
    return (PagodaFilter){.board = board, .jumps = jumps, .targets = targets};
}

// Learns a function by which `pegs` is lost, if it finds one. False only at a limit.
bool pagoda_filter_learn(Context *context, PagodaFilter *filter, Holes pegs);

// Learns from some positions of a closed layer, as far as the work so far pays for it.
bool pagoda_filter_learn_from_layer(Context *context, PagodaFilter *filter,
                                    const PositionTable *layer);

// Drops the positions of a closed layer that it knows to be lost.
bool pagoda_filter_prune(Context *context, PagodaFilter *filter, PositionTable *layer);
