// Counts the ways to each position, level by level, from both ends of the game until they meet.
//
// Swap pegs and empty holes, and a jump undone is a jump made. So the search back from the finish
// is the same search, on the complements of the positions. An entry holds the ways to all the
// symmetric forms of its position together, in as many words as that takes.
#include "solver/pegs/count.h"

#include "solver/core/arena.h"
#include "solver/pegs/position_class.h"
#include "solver/pegs/sieve.h"
#include "solver/pegs/symmetry.h"

static const char ALGORITHM[] = "level_count";

typedef struct {
    Level levels[PEGS_MAX_HOLES + 1];
    int peg_count; // of the level to expand next, which has all its ways
    Sieve sieve;
} Side;

typedef struct {
    Context *context;
    const PegsPuzzle *puzzle;
    JumpTable jumps;
    Symmetries symmetries;
    Side forward, backward;
} Counter;

// The children of one position.
typedef struct {
    Holes forms[MOST_LEGAL_JUMPS];
    LegalJumps legal;
    int count;
} Brood;

static void list_children(const Counter *counter, Level *level, size_t index, Brood *brood) {
    Holes pegs = *level_entry(level, index);
    Images images;
    symmetries_apply(&counter->symmetries, pegs, &images);
    brood->count = jump_table_list(&counter->jumps, pegs, &brood->legal);
    for (int at = 0; at < brood->count; at++) {
        brood->forms[at] =
            symmetries_least_after(&counter->symmetries, pegs, &images, brood->legal.items[at]);
        const Level *next = level - 1;
        __builtin_prefetch(level_entry(next, level_home(next, brood->forms[at])));
    }
}

// Each position's children are listed a turn early, so that their entries are fetched in time.
static bool expand_level(Counter *counter, Level *level) {
    Brood broods[2];
    list_children(counter, level, 0, &broods[0]);
    for (size_t index = 0; index < level->count; index++) {
        if (index + 1 < level->count) {
            list_children(counter, level, index + 1, &broods[(index + 1) % 2]);
        }
        const Brood *brood = &broods[index % 2];
        const uint64_t *ways = level_entry(level, index) + 1;
        for (int at = 0; at < brood->count; at++) {
            if (!level_add_ways(counter->context, level - brood->legal.items[at]->taken,
                                brood->forms[at], ways, level->stride - 1)) {
                return false;
            }
        }
        if (!context_expand(counter->context, 1) ||
            !context_work(counter->context, (uint64_t)brood->count / 2)) {
            return false;
        }
    }
    return true;
}

// With `kept`, the level stays, as a list.
static bool advance(Counter *counter, Side *side, bool kept) {
    Context *context = counter->context;
    Level *level = &side->levels[side->peg_count--];
    if (!level_close(context, level) || !sieve_learn(context, &side->sieve, level) ||
        !sieve_sift(context, &side->sieve, level) || !level_trim(context, level)) {
        return false;
    }
    if (level->count && (!level_reserve(context, level - 1, level->count, level->stride) ||
                         !expand_level(counter, level))) {
        return false;
    }
    if (!kept) {
        level_free(context, level);
    }
    return true;
}

// Every win passes through one position of the level where the sides meet. `list` may be closed.
static bool join(Counter *counter, const Level *list, const Level *table, WideNumber *total) {
    for (size_t index = 0; index < list->capacity && table->count; index++) {
        const uint64_t *entry = level_entry(list, index);
        if (!*entry) {
            continue;
        }
        Holes complement = *entry ^ counter->puzzle->board.all;
        const uint64_t *match =
            level_find(table, symmetries_least(&counter->symmetries, complement));
        if (*match) {
            WideNumber one = wide_of(entry + 1, list->stride - 1);
            WideNumber other = wide_of(match + 1, table->stride - 1);
            wide_divide(&one, (uint32_t)symmetries_count_forms(&counter->symmetries, *entry));
            wide_add_product(total, &one, &other);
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
    side->sieve = sieve_of(&counter->puzzle->board, &counter->jumps, targets);
    for (int at = 0; at < starts->count; at++) {
        Holes form = symmetries_least(&counter->symmetries, starts->items[at]);
        if (!level_add_ways(counter->context, &side->levels[side->peg_count], form, &one_way, 1)) {
            return false;
        }
    }
    return true;
}

// A game that ends in its one empty hole is its own complement, so one side serves as both.
static bool count_mirrored(Counter *counter, WideNumber *total) {
    Side *side = &counter->forward;
    int holes = counter->puzzle->board.hole_count, middle = holes / 2;
    while (side->peg_count > middle) {
        if (!advance(counter, side, side->peg_count == holes - middle)) {
            return false;
        }
    }
    return join(counter, &side->levels[holes - middle], &side->levels[middle], total);
}

// The smaller side moves. Long jumps could pass over the meeting level, so they only go forward.
static bool count_from_both_ends(Counter *counter, WideNumber *total) {
    Side *forward = &counter->forward, *backward = &counter->backward;
    for (;;) {
        const Level *ahead = &forward->levels[forward->peg_count];
        const Level *behind = &backward->levels[backward->peg_count];
        if (forward->peg_count + backward->peg_count == counter->puzzle->board.hole_count) {
            return join(counter, ahead, behind, total);
        }
        bool goes_back = counter->puzzle->jumps == JUMPS_SINGLE && behind->count < ahead->count;
        if (!advance(counter, goes_back ? backward : forward, false)) {
            return false;
        }
    }
}

static bool count_wins(Counter *counter, Holes finishes, WideNumber *total) {
    const PegsPuzzle *puzzle = counter->puzzle;
    Holes all = puzzle->board.all, empty = all ^ puzzle->pegs;
    if (!empty) {
        total->parts[0] = pegs_is_won(puzzle, puzzle->pegs);
        return true;
    }
    Targets start = {{puzzle->pegs}, 1}, ends = targets_of(finishes, all);
    if (!jump_table_init(counter->context, &counter->jumps, puzzle) ||
        !symmetries_init(counter->context, &counter->symmetries, puzzle, finishes,
                         &counter->jumps) ||
        !start_side(counter, &counter->forward, &start, targets_of(finishes, 0))) {
        return false;
    }
    if (puzzle->jumps == JUMPS_SINGLE && finishes == empty && ends.count == 1) {
        return count_mirrored(counter, total);
    }
    return start_side(counter, &counter->backward, &ends, (Targets){{empty}, 1}) &&
           count_from_both_ends(counter, total);
}

void pegs_count(Context *context, const PegsPuzzle *puzzle, PegsCount *count) {
    *count = (PegsCount){.verdict = pegs_verdict_wrong_class(), .digits = "0"};
    Holes finishes = pegs_possible_finishes(puzzle);
    if (!finishes) {
        return;
    }
    ArenaMark mark = arena_mark(context);
    Counter counter = {.context = context, .puzzle = puzzle};
    WideNumber total = {0};
    if (count_wins(&counter, finishes, &total)) {
        wide_print(total, count->digits);
        count->verdict =
            wide_is_zero(&total) ? pegs_verdict_exhausted(ALGORITHM) : verdict_optimal(ALGORITHM);
    } else {
        count->verdict = verdict_gave_up(ALGORITHM, 0);
    }
    arena_release(context, mark);
}
