// Counts the ways to each position, layer by layer, from both ends of the game until they meet.
//
// Swap pegs and empty holes, and a jump undone is a jump made. So the search back from the finish
// is the same search, on the complements of the positions. An entry holds the ways to all the
// symmetric forms of its position together, in as many words as that takes.
#include "solver/pegs/count.h"

#include "solver/core/arena.h"
#include "solver/core/natural.h"
#include "solver/pegs/bounds/pagoda_filter.h"
#include "solver/pegs/bounds/position_class.h"
#include "solver/pegs/search/symmetry.h"

#include <string.h>

static const char ALGORITHM[] = "meet_in_the_middle";

typedef struct {
    PositionTable layers[PEGS_MAX_HOLES + 1];
    int peg_count; // of the layer to expand next, which has all its ways
    PagodaFilter filter;
} Side;

typedef struct {
    Context *context;
    const PegsPuzzle *puzzle;
    JumpTable jumps;
    Symmetries symmetries;
    Side forward, backward;
    // A game that ends in its one empty hole is its own complement, so one side serves as both.
    bool is_mirrored;
    Natural total;
} Counter;

// The successors of one position.
typedef struct {
    Holes forms[MOST_LEGAL_JUMPS];
    LegalJumps legal;
    int count;
} Successors;

static void list_successors(const Counter *counter, PositionTable *layer, size_t index,
                            Successors *successors) {
    Holes pegs = *position_table_entry(layer, index);
    Images images;
    symmetries_apply(&counter->symmetries, pegs, &images);
    successors->count = jump_table_list(&counter->jumps, pegs, &successors->legal);
    for (int at = 0; at < successors->count; at++) {
        successors->forms[at] = symmetries_canonical_after(&counter->symmetries, pegs, &images,
                                                           successors->legal.items[at]);
        const PositionTable *next = layer - 1;
        __builtin_prefetch(
            position_table_entry(next, position_table_home(next, successors->forms[at])));
    }
}

// Each position's successors are listed a turn early, so that their entries are fetched in time.
static bool expand_layer(Counter *counter, PositionTable *layer) {
    Successors lists[2];
    list_successors(counter, layer, 0, &lists[0]);
    for (size_t index = 0; index < layer->count; index++) {
        if (index + 1 < layer->count) {
            list_successors(counter, layer, index + 1, &lists[(index + 1) % 2]);
        }
        const Successors *successors = &lists[index % 2];
        const uint64_t *ways = position_table_entry(layer, index) + 1;
        for (int at = 0; at < successors->count; at++) {
            if (!position_table_add_ways(counter->context,
                                         layer - successors->legal.items[at]->taken,
                                         successors->forms[at], ways, layer->stride - 1)) {
                return false;
            }
        }
        if (!context_expand(counter->context, 1) ||
            !context_work(counter->context, (uint64_t)successors->count / 2)) {
            return false;
        }
    }
    return true;
}

// With `kept`, the layer stays, as a list.
static bool advance(Counter *counter, Side *side, bool kept) {
    Context *context = counter->context;
    PositionTable *layer = &side->layers[side->peg_count--];
    if (!position_table_close(context, layer) ||
        !pagoda_filter_learn_from_layer(context, &side->filter, layer) ||
        !pagoda_filter_prune(context, &side->filter, layer) ||
        !position_table_trim(context, layer)) {
        return false;
    }
    if (layer->count && (!position_table_reserve(context, layer - 1, layer->count, layer->stride) ||
                         !expand_layer(counter, layer))) {
        return false;
    }
    if (!kept) {
        position_table_free(context, layer);
    }
    return true;
}

// Both sides hold the ways to all symmetric forms together, so one of them is divided by the forms.
static bool add_wins(Counter *counter, const uint64_t *entry, size_t words, Limbs ways_on) {
    // A position has at most 384 jumps and a game at most 63, and 384^63 is less than 2^541.
    enum { MOST_WORDS = 9 };
    uint64_t copy[MOST_WORDS];
    Natural ways = {copy, words < MOST_WORDS ? words : MOST_WORDS, MOST_WORDS};
    memcpy(copy, entry + 1, ways.count * sizeof *copy);
    natural_divide(&ways, (uint64_t)symmetries_orbit_size(&counter->symmetries, *entry));
    return natural_add_product(counter->context, &counter->total, (Limbs){copy, ways.count},
                               ways_on);
}

// Every win passes through one position of the layer where the sides meet. `list` may be closed.
static bool join(Counter *counter, const PositionTable *list, const PositionTable *table) {
    for (size_t index = 0; index < list->capacity && table->count; index++) {
        const uint64_t *entry = position_table_entry(list, index);
        if (!*entry) {
            continue;
        }
        Holes complement = *entry ^ counter->puzzle->board.all;
        const uint64_t *match =
            position_table_find(table, symmetries_canonical(&counter->symmetries, complement));
        if (*match &&
            !add_wins(counter, entry, list->stride - 1, (Limbs){match + 1, table->stride - 1})) {
            return false;
        }
        if (!context_work(counter->context, 2)) {
            return false;
        }
    }
    return true;
}

static bool start_side(Counter *counter, Side *side, const Targets *starts, Targets targets) {
    const uint64_t one_way = 1;
    side->peg_count = holes_count(starts->items[0]);
    side->filter = pagoda_filter_of(&counter->puzzle->board, &counter->jumps, targets);
    for (int at = 0; at < starts->count; at++) {
        Holes form = symmetries_canonical(&counter->symmetries, starts->items[at]);
        if (!position_table_add_ways(counter->context, &side->layers[side->peg_count], form,
                                     &one_way, 1)) {
            return false;
        }
    }
    return true;
}

static Counter *counter_new(Context *context, const PegsPuzzle *puzzle, Holes finishes) {
    Counter *counter = ARENA_NEW(context, Counter, 1);
    if (!counter) {
        return NULL;
    }
    Holes empty = puzzle->board.all ^ puzzle->pegs;
    Targets start = {{puzzle->pegs}, 1}, ends = targets_of(finishes, puzzle->board.all);
    counter->context = context;
    counter->puzzle = puzzle;
    counter->is_mirrored = puzzle->jumps == JUMPS_SINGLE && finishes == empty && ends.count == 1;
    bool is_ready =
        jump_table_init(context, &counter->jumps, puzzle) &&
        symmetries_init(context, &counter->symmetries, puzzle, finishes, &counter->jumps) &&
        start_side(counter, &counter->forward, &start, targets_of(finishes, 0)) &&
        start_side(counter, &counter->backward, &ends, (Targets){{empty}, 1});
    return is_ready ? counter : NULL;
}

static PositionTable *frontier_of(Side *side) {
    return &side->layers[side->peg_count];
}

static bool meet_mirror_image(Counter *counter) {
    Side *side = &counter->forward;
    int middle = counter->puzzle->board.hole_count / 2;
    int above_middle = counter->puzzle->board.hole_count - middle;
    while (side->peg_count > middle) {
        if (!advance(counter, side, side->peg_count == above_middle)) {
            return false;
        }
    }
    return join(counter, &side->layers[above_middle], &side->layers[middle]);
}

// The smaller side moves. Long jumps could pass over the meeting layer, so they only go forward.
static bool meet_in_the_middle(Counter *counter) {
    Side *forward = &counter->forward, *backward = &counter->backward;
    while (forward->peg_count + backward->peg_count > counter->puzzle->board.hole_count) {
        bool goes_back = counter->puzzle->jumps == JUMPS_SINGLE &&
                         frontier_of(backward)->count < frontier_of(forward)->count;
        Side *side = goes_back ? backward : forward;
        if (!advance(counter, side, false)) {
            return false;
        }
    }
    return join(counter, frontier_of(forward), frontier_of(backward));
}

// NULL at a limit.
static const char *count_wins(Context *context, const PegsPuzzle *puzzle, Holes finishes) {
    if (puzzle->pegs == puzzle->board.all) {
        return pegs_is_won(puzzle, puzzle->pegs) ? "1" : "0";
    }
    Counter *counter = counter_new(context, puzzle, finishes);
    bool is_done =
        counter && (counter->is_mirrored ? meet_mirror_image : meet_in_the_middle)(counter);
    return is_done ? natural_to_decimal(context, &counter->total) : NULL;
}

void pegs_count(Context *context, const PegsPuzzle *puzzle, PegsCount *count) {
    Holes finishes = pegs_possible_finishes(puzzle);
    count->digits = finishes ? count_wins(context, puzzle, finishes) : "0";
    if (!finishes) {
        count->verdict = pegs_verdict_wrong_class();
    } else if (!count->digits) {
        count->verdict = verdict_gave_up(ALGORITHM, 0);
    } else {
        bool is_lost = strcmp(count->digits, "0") == 0;
        count->verdict = is_lost ? pegs_verdict_exhausted(ALGORITHM) : verdict_optimal(ALGORITHM);
    }
}
