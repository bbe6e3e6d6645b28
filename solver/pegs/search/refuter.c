// Swap pegs and empty holes, and a jump undone is a jump made. So the search back from the finish
// is the same search, on complements. Every win passes through the layer where the two sides meet.
//
// All idle cores fill one set of successors. Pagoda functions drop most successors before they
// reach the set, which spares both its memory and the cache misses.
#include "solver/pegs/search/refuter.h"

#include "solver/core/arena.h"
#include "solver/core/parallel.h"
#include "solver/pegs/bounds/pagoda_filter.h"
#include "solver/pegs/search/symmetry.h"

enum { POSITIONS_A_TASK = 4096, QUEUE_SIZE = 32, FIRST_GROWTH = 8 };

typedef struct {
    PositionTable layer; // with no values; a set until it is expanded
    int peg_count;
    size_t earlier_count; // of the layer before
    PagodaFilter filter;
} Side;

struct Refuter {
    const PegsBoard *board;
    JumpTable jumps;
    Symmetries symmetries;
    Side forward, backward;
    uint64_t expanded;
};

typedef struct {
    const Refuter *refuter;
    const Side *side;
    PositionTable next;
    bool is_last; // `next` is the other side's layer, in which the complements are only sought
    atomic_bool has_met;
    size_t most; // past this, no thread adds more than its queue
    atomic_size_t count;
} Expansion;

// Successors wait here while their slots are fetched from memory.
typedef struct {
    Holes forms[QUEUE_SIZE];
    size_t homes[QUEUE_SIZE];
    int count;
} Queue;

static bool add_atomically(PositionTable *set, Holes form, size_t index) {
    for (;; index = index + 1 < set->capacity ? index + 1 : 0) {
        Holes found = __atomic_load_n(&set->words[index], __ATOMIC_RELAXED);
        if (!found && __atomic_compare_exchange_n(&set->words[index], &found, form, false,
                                                  __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
            return true;
        }
        if (found == form) {
            return false;
        }
    }
}

static bool seek_queue(Expansion *expansion, Queue *queue) {
    while (queue->count) {
        if (*position_table_find(&expansion->next, queue->forms[--queue->count])) {
            atomic_store(&expansion->has_met, true);
            return false;
        }
    }
    return true;
}

// False where the set is full, or the sides have met.
static bool flush_queue(Expansion *expansion, Queue *queue) {
    if (expansion->is_last) {
        return seek_queue(expansion, queue);
    }
    size_t added = 0;
    if (atomic_load_explicit(&expansion->count, memory_order_relaxed) > expansion->most) {
        return false;
    }
    for (int at = 0; at < queue->count; at++) {
        added += add_atomically(&expansion->next, queue->forms[at], queue->homes[at]);
    }
    queue->count = 0;
    atomic_fetch_add_explicit(&expansion->count, added, memory_order_relaxed);
    return true;
}

static bool expand(Expansion *expansion, Holes pegs, Queue *queue) {
    const Refuter *refuter = expansion->refuter;
    const PagodaFilter *filter = &expansion->side->filter;
    PagodaDeficits deficits;
    if (!pagoda_filter_weigh(filter, pegs, &deficits)) {
        return true;
    }
    LegalJumps legal;
    Images images;
    int count = 0;
    // Without a branch, which would be mispredicted half of the time.
    for (int at = 0, all = jump_table_list(&refuter->jumps, pegs, &legal); at < all; at++) {
        legal.items[count] = legal.items[at];
        count += pagoda_filter_allows(filter, &deficits, legal.items[at]);
    }
    if (expansion->is_last) {
        pegs ^= refuter->board->all;
    }
    symmetries_apply(&refuter->symmetries, pegs, &images);
    for (int at = 0; at < count; at++) {
        Holes form =
            symmetries_canonical_after(&refuter->symmetries, pegs, &images, legal.items[at]);
        size_t home = position_table_home(&expansion->next, form);
        __builtin_prefetch(&expansion->next.words[home]);
        queue->forms[queue->count] = form;
        queue->homes[queue->count++] = home;
        if (queue->count == QUEUE_SIZE && !flush_queue(expansion, queue)) {
            return false;
        }
    }
    return true;
}

static bool expand_part(Context *context, void *shared, size_t part, int thread) {
    (void)thread;
    Expansion *expansion = shared;
    const PositionTable *layer = &expansion->side->layer;
    size_t first = part * POSITIONS_A_TASK, end = first + POSITIONS_A_TASK;
    Queue queue = {.count = 0};
    for (size_t index = first; index < end && index < layer->count; index++) {
        if (!expand(expansion, layer->words[index], &queue) || !context_expand(context, 1) ||
            !context_work(context, 4)) {
            return false;
        }
    }
    return flush_queue(expansion, &queue);
}

static bool expand_layer(Context *context, Expansion *expansion) {
    size_t parts = (expansion->side->layer.count - 1) / POSITIONS_A_TASK + 1;
    return parallel_for(context, parts, expand_part, expansion);
}

// Layers grow ever more slowly, so the last growth nearly always leaves room. Where it does not,
// the layer is expanded again into a set twice as large.
static bool find_successors(Context *context, const Refuter *refuter, const Side *side,
                            PositionTable *next) {
    size_t count = side->layer.count;
    size_t growth = side->earlier_count < POSITIONS_A_TASK ? FIRST_GROWTH * count
                                                           : count * count / side->earlier_count;
    for (size_t most = growth + growth / 16 + QUEUE_SIZE;; most *= 2) {
        Expansion expansion = {.refuter = refuter, .side = side, .most = most};
        size_t spare = most / 4 + (size_t)parallel_width(context) * QUEUE_SIZE + 1;
        bool has_run = position_table_grow(context, &expansion.next, most + spare, 1) &&
                       expand_layer(context, &expansion);
        *next = expansion.next;
        next->count = atomic_load(&expansion.count);
        if (has_run && next->count <= most) {
            return true;
        }
        position_table_free(context, next);
        if (!has_run) {
            return false;
        }
    }
}

static bool prepare_to_expand(Context *context, Side *side) {
    if (!position_table_close(context, &side->layer) ||
        !position_table_trim(context, &side->layer) ||
        !pagoda_filter_learn_from_layer(context, &side->filter, &side->layer)) {
        return false;
    }
    pagoda_filter_rate_by_successors(&side->filter, &side->layer);
    return true;
}

static bool advance(Context *context, Refuter *refuter, Side *side) {
    PositionTable next;
    if (!find_successors(context, refuter, side, &next)) {
        return false;
    }
    refuter->expanded += side->layer.count;
    side->earlier_count = side->layer.count;
    position_table_free(context, &side->layer);
    side->layer = next;
    side->peg_count--;
    return true;
}

// The largest layer is never stored.
static RefuterResult meet(Context *context, const Refuter *refuter, const Side *side,
                          const Side *other) {
    Expansion expansion = {.refuter = refuter, .side = side, .next = other->layer, .is_last = true};
    if (!expand_layer(context, &expansion)) {
        return REFUTER_UNDECIDED;
    }
    return atomic_load(&expansion.has_met) ? REFUTER_WON : REFUTER_LOST;
}

static bool start_side(Context *context, Refuter *refuter, Side *side, const Targets *starts,
                       Targets targets) {
    side->peg_count = holes_count(starts->items[0]);
    side->filter = pagoda_filter_of(refuter->board, &refuter->jumps, targets);
    if (!position_table_reserve(context, &side->layer, (size_t)starts->count, 1)) {
        return false;
    }
    for (int at = 0; at < starts->count; at++) {
        position_table_add(&side->layer,
                           symmetries_canonical(&refuter->symmetries, starts->items[at]));
    }
    return true;
}

Refuter *refuter_new(Context *context, const PegsPuzzle *puzzle, Holes finishes) {
    Refuter *refuter = ARENA_NEW(context, Refuter, 1);
    if (!refuter) {
        return NULL;
    }
    Holes all = puzzle->board.all;
    Targets start = {{puzzle->pegs}, 1}, ends = targets_of(finishes, all);
    refuter->board = &puzzle->board;
    bool is_ready =
        jump_table_init(context, &refuter->jumps, puzzle) &&
        symmetries_init(context, &refuter->symmetries, puzzle, finishes, &refuter->jumps) &&
        start_side(context, refuter, &refuter->forward, &start, targets_of(finishes, 0)) &&
        start_side(context, refuter, &refuter->backward, &ends, (Targets){{all ^ puzzle->pegs}, 1});
    return is_ready ? refuter : NULL;
}

// The smaller side moves.
RefuterResult refuter_run(Context *context, Refuter *refuter, uint64_t most_expanded) {
    Side *forward = &refuter->forward, *backward = &refuter->backward;
    while (forward->layer.count && backward->layer.count) {
        bool goes_back = backward->layer.count < forward->layer.count;
        Side *side = goes_back ? backward : forward, *other = goes_back ? forward : backward;
        if (refuter->expanded + side->layer.count > most_expanded ||
            !prepare_to_expand(context, side)) {
            return REFUTER_UNDECIDED;
        }
        if (forward->peg_count + backward->peg_count == refuter->board->hole_count + 1) {
            return meet(context, refuter, side, other);
        }
        if (!advance(context, refuter, side)) {
            return REFUTER_UNDECIDED;
        }
    }
    return REFUTER_LOST;
}

void refuter_free(Context *context, Refuter *refuter) {
    position_table_free(context, &refuter->forward.layer);
    position_table_free(context, &refuter->backward.layer);
}
