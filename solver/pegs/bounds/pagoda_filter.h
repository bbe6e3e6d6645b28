// Prunes a layer by pagoda functions (see pagoda.h), which it learns from the positions themselves.
// So it suits any board and target, and a short search pays nothing for it. Every function holds
// for the whole board, so which ones are learnt changes only the speed.
#pragma once

#include "solver/pegs/bounds/pagoda.h"
#include "solver/pegs/search/position_table.h"

enum { MOST_PAGODAS = 64, PAGODA_WORDS = MOST_PAGODAS / 4 };

// 16 bits for each function, of which the top one is set where the position is lost by it.
typedef struct {
    uint64_t words[PAGODA_WORDS];
} PagodaDeficits;

static const uint64_t LOST_IN_ANY_LANE = 0x8000800080008000U;

typedef struct {
    const PegsBoard *board;
    const JumpTable *jumps;
    Targets targets;
    Simplex *simplex;              // NULL until it first learns
    ByteTable deficits;            // 16 bits for each function
    PagodaDeficits *jump_deficits; // what each jump adds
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

// False where the position is lost.
static inline bool pagoda_filter_weigh(const PagodaFilter *filter, Holes pegs,
                                       PagodaDeficits *deficits) {
    uint64_t united = 0;
    *deficits = (PagodaDeficits){0};
    for (int byte = 0; byte < filter->deficits.bytes; byte++) {
        const uint64_t *row = byte_table_row(&filter->deficits, pegs, byte);
        for (int word = 0; word < PAGODA_WORDS; word++) {
            deficits->words[word] += row[word];
        }
    }
    for (int word = 0; word < PAGODA_WORDS; word++) {
        united |= deficits->words[word];
    }
    return !(united & LOST_IN_ANY_LANE);
}

// False where the position that was weighed is lost after a legal jump.
static inline bool pagoda_filter_allows(const PagodaFilter *filter, const PagodaDeficits *deficits,
                                        const BoardJump *jump) {
    if (!filter->function_count) {
        return true;
    }
    const PagodaDeficits *added = &filter->jump_deficits[jump - filter->jumps->jumps];
    uint64_t united = 0;
    for (int word = 0; word < PAGODA_WORDS; word++) {
        united |= deficits->words[word] + added->words[word];
    }
    return !(united & LOST_IN_ANY_LANE);
}

// For a search that prunes by pagoda_filter_allows: rates the functions by a sample of a closed
// layer's successors, so that the useful ones keep their slots.
void pagoda_filter_rate_by_successors(PagodaFilter *filter, const PositionTable *layer);
