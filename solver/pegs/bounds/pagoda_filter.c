#include "solver/pegs/bounds/pagoda_filter.h"

#include "solver/core/arena.h"
#include "solver/core/hash.h"

enum {
    LANE_BITS = 16,
    LANES = 64 / LANE_BITS,
    WORDS = SIEVE_SIZE / LANES,
    LOST = 1 << (LANE_BITS - 1),
    NO_FUNCTION = -1,
    LEAST_PRICE = 64,
    MOST_SAMPLES = 2 * SIEVE_SIZE, // from one level
};

static const uint64_t LOST_IN_ANY_LANE = 0x8000800080008000U;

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

// Where all places are taken, the least useful function gives way.
static void install(Sieve *sieve, const Pagoda *pagoda) {
    int place = 0;
    uint64_t total = 0;
    for (int at = 0; at < sieve->function_count; at++) {
        place = sieve->catches[at] < sieve->catches[place] ? at : place;
        total += sieve->catches[at];
    }
    place = sieve->function_count < SIEVE_SIZE ? sieve->function_count++ : place;
    sieve->functions[place] = *pagoda;
    sieve->catches[place] = total / SIEVE_SIZE + 1;
    HoleTerms terms = {0};
    for (int lane = 0; lane < LANES; lane++) {
        add_lane(&terms, &sieve->functions[place - place % LANES + lane], lane);
    }
    byte_table_fill(&sieve->deficits, place / LANES, &terms, TERMS_SUMMED);
}

// The first function by which the position is lost, or NO_FUNCTION.
static inline int find_catcher(const Sieve *sieve, Holes pegs) {
    uint64_t sums[WORDS] = {0}, united = 0;
    for (int byte = 0; byte < sieve->deficits.bytes; byte++) {
        const uint64_t *row = byte_table_row(&sieve->deficits, pegs, byte);
        for (int word = 0; word < WORDS; word++) {
            sums[word] += row[word];
        }
    }
    for (int word = 0; word < WORDS; word++) {
        united |= sums[word];
    }
    if (!(united & LOST_IN_ANY_LANE)) {
        return NO_FUNCTION;
    }
    int word = 0;
    while (!(sums[word] & LOST_IN_ANY_LANE)) {
        word++;
    }
    return word * LANES + __builtin_ctzll(sums[word] & LOST_IN_ANY_LANE) / LANE_BITS;
}

static bool prepare(Context *context, Sieve *sieve) {
    sieve->functions = ARENA_NEW(context, Pagoda, SIEVE_SIZE);
    if (sieve->functions && byte_table_init(context, &sieve->deficits, sieve->board, WORDS)) {
        sieve->simplex =
            simplex_new(context, sieve->board->hole_count, sieve->jumps, &sieve->targets);
    }
    return sieve->simplex != NULL;
}

bool sieve_study(Context *context, Sieve *sieve, Holes pegs) {
    if (!sieve->simplex && !prepare(context, sieve)) {
        return false;
    }
    Pagoda pagoda;
    if (find_catcher(sieve, pegs) == NO_FUNCTION &&
        pagoda_find(context, sieve->simplex, pegs, &pagoda)) {
        install(sieve, &pagoda);
    }
    return context_work(context, 1);
}

bool sieve_learn(Context *context, Sieve *sieve, const Level *level) {
    // Expanding so many positions takes a few times as long as solving one linear program.
    size_t price = (size_t)(sieve->board->hole_count * sieve->jumps->count) / 12 + LEAST_PRICE;
    sieve->credit += level->count;
    size_t samples = level->count < MOST_SAMPLES ? level->count : MOST_SAMPLES;
    for (size_t sample = 0; sample < samples && sieve->credit >= price; sample++) {
        Holes pegs = *level_entry(level, hash_add(sieve->credit, sample) % level->count);
        sieve->credit -= find_catcher(sieve, pegs) == NO_FUNCTION ? price : 0;
        if (!sieve_study(context, sieve, pegs)) {
            return false;
        }
    }
    return true;
}

bool sieve_sift(Context *context, Sieve *sieve, Level *level) {
    if (!sieve->function_count) {
        return true;
    }
    for (int at = 0; at < sieve->function_count; at++) {
        sieve->catches[at] -= sieve->catches[at] / 4;
    }
    size_t kept = 0;
    for (size_t index = 0; index < level->count; index++) {
        int catcher = find_catcher(sieve, *level_entry(level, index));
        if (catcher == NO_FUNCTION) {
            level_move_entry(level, index, kept++);
        } else {
            sieve->catches[catcher]++;
        }
        if (!context_work(context, 1)) {
            return false;
        }
    }
    level->count = kept;
    return true;
}
