#include "solver/pegs/bounds/pagoda_filter.h"

#include "solver/core/arena.h"
#include "solver/core/hash.h"

enum {
    LANE_BITS = 16,
    LANES = 64 / LANE_BITS,
    LOST = 1 << (LANE_BITS - 1),
    NO_FUNCTION = -1,
    LEAST_COST = 64,
    MOST_SAMPLES = 2 * MOST_PAGODAS, // from one layer
};

// A lane sums how far the position falls short of the heaviest one. It starts so high that its top
// bit is set exactly where the position weighs less than is needed.
static void add_lane(HoleTerms *terms, const Pagoda *pagoda, int lane) {
    int shift = lane * LANE_BITS, heaviest = 0;
    for (int hole = 0; hole < PEGS_MAX_HOLES; hole++) {
        int weight = pagoda->weights[hole];
        if (weight > 0) {
            heaviest += weight;
            terms->if_empty[hole] += (uint64_t)weight << shift;
        } else {
            terms->if_peg[hole] += (uint64_t)-weight << shift;
        }
    }
    uint64_t start = (uint64_t)(LOST - 1 - (heaviest - pagoda->needed)) << shift;
    terms->if_empty[0] += start;
    terms->if_peg[0] += start;
}

// No jump raises the weight, so this is never negative, and adding it borrows from no other lane.
static uint64_t weight_lost(const Pagoda *pagoda, const BoardJump *jump) {
    int lost = -pagoda->weights[jump->jump.to];
    for (Holes emptied = jump->needed; emptied;) {
        lost += pagoda->weights[holes_take(&emptied)];
    }
    return (uint64_t)lost;
}

// Where all slots are taken, the least useful function gives way.
static void install(PagodaFilter *filter, const Pagoda *pagoda) {
    int slot = 0;
    uint64_t total = 0;
    for (int at = 0; at < filter->function_count; at++) {
        slot = filter->prune_counts[at] < filter->prune_counts[slot] ? at : slot;
        total += filter->prune_counts[at];
    }
    slot = filter->function_count < MOST_PAGODAS ? filter->function_count++ : slot;
    filter->functions[slot] = *pagoda;
    filter->prune_counts[slot] = total / MOST_PAGODAS + 1;
    HoleTerms terms = {0};
    for (int lane = 0; lane < LANES; lane++) {
        add_lane(&terms, &filter->functions[slot - slot % LANES + lane], lane);
    }
    byte_table_fill(&filter->deficits, slot / LANES, &terms, TERMS_SUMMED);
    int shift = slot % LANES * LANE_BITS;
    for (int at = 0; at < filter->jumps->count; at++) {
        uint64_t *word = &filter->jump_deficits[at].words[slot / LANES];
        *word &= ~((uint64_t)UINT16_MAX << shift);
        *word |= weight_lost(pagoda, &filter->jumps->jumps[at]) << shift;
    }
}

// The first function by which the position is lost, or NO_FUNCTION.
static inline int find_refutation(const PagodaFilter *filter, Holes pegs) {
    PagodaDeficits deficits;
    if (pagoda_filter_weigh(filter, pegs, &deficits)) {
        return NO_FUNCTION;
    }
    int word = 0;
    while (!(deficits.words[word] & LOST_IN_ANY_LANE)) {
        word++;
    }
    return word * LANES + __builtin_ctzll(deficits.words[word] & LOST_IN_ANY_LANE) / LANE_BITS;
}

static bool prepare(Context *context, PagodaFilter *filter) {
    filter->functions = ARENA_NEW(context, Pagoda, MOST_PAGODAS);
    filter->jump_deficits = ARENA_NEW(context, PagodaDeficits, (size_t)filter->jumps->count);
    if (filter->functions && filter->jump_deficits &&
        byte_table_init(context, &filter->deficits, filter->board, PAGODA_WORDS)) {
        filter->simplex =
            simplex_new(context, filter->board->hole_count, filter->jumps, &filter->targets);
    }
    return filter->simplex != NULL;
}

bool pagoda_filter_learn(Context *context, PagodaFilter *filter, Holes pegs) {
    if (!filter->simplex && !prepare(context, filter)) {
        return false;
    }
    Pagoda pagoda;
    if (find_refutation(filter, pegs) == NO_FUNCTION &&
        pagoda_find(context, filter->simplex, pegs, &pagoda)) {
        install(filter, &pagoda);
    }
    return context_work(context, 1);
}

bool pagoda_filter_learn_from_layer(Context *context, PagodaFilter *filter,
                                    const PositionTable *layer) {
    // Expanding so many positions takes a few times as long as solving one linear program.
    size_t cost = (size_t)(filter->board->hole_count * filter->jumps->count) / 12 + LEAST_COST;
    filter->credit += layer->count;
    size_t samples = layer->count < MOST_SAMPLES ? layer->count : MOST_SAMPLES;
    for (size_t sample = 0; sample < samples && filter->credit >= cost; sample++) {
        Holes pegs = *position_table_entry(layer, hash_add(filter->credit, sample) % layer->count);
        filter->credit -= find_refutation(filter, pegs) == NO_FUNCTION ? cost : 0;
        if (!pagoda_filter_learn(context, filter, pegs)) {
            return false;
        }
    }
    return true;
}

static void age_prune_counts(PagodaFilter *filter) {
    for (int at = 0; at < filter->function_count; at++) {
        filter->prune_counts[at] -= filter->prune_counts[at] / 4;
    }
}

void pagoda_filter_rate_by_successors(PagodaFilter *filter, const PositionTable *layer) {
    enum { SAMPLES = 2048 };
    size_t every = layer->count / SAMPLES + 1;
    age_prune_counts(filter);
    for (size_t index = 0; index < layer->count && filter->function_count; index += every) {
        Holes pegs = *position_table_entry(layer, index);
        LegalJumps legal;
        for (int at = jump_table_list(filter->jumps, pegs, &legal) - 1; at >= 0; at--) {
            int function = find_refutation(filter, pegs ^ legal.items[at]->changed);
            if (function != NO_FUNCTION) {
                filter->prune_counts[function] += every;
            }
        }
    }
}

bool pagoda_filter_prune(Context *context, PagodaFilter *filter, PositionTable *layer) {
    if (!filter->function_count) {
        return true;
    }
    age_prune_counts(filter);
    size_t kept = 0;
    for (size_t index = 0; index < layer->count; index++) {
        int function = find_refutation(filter, *position_table_entry(layer, index));
        if (function == NO_FUNCTION) {
            position_table_move_entry(layer, index, kept++);
        } else {
            filter->prune_counts[function]++;
        }
        if (!context_work(context, 1)) {
            return false;
        }
    }
    layer->count = kept;
    return true;
}
