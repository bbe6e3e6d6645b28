#include "solver/pegs/search/beam.h"

#include "solver/core/arena.h"

// The value of a position in a layer. The least is the cheapest, and none is 0.
//
//     | rank: 16 | 1 + cost: 8 | parent's pegs: 8 | parent's index: 32 |
enum { STRIDE = 2, PARENT_PEGS_SHIFT = 32, COST_SHIFT = 40, RANK_SHIFT = 48, RANKS = 1 << 16 };

// What a move costs in a rank, beside the heuristic.
enum { MOVE_WEIGHT = 64 };

// Successors wait here while their entries are fetched from memory.
enum { QUEUE_SIZE = 32 };

typedef struct {
    Holes pegs;
    uint64_t value;
    PositionTable *layer;
} Successor;

typedef struct {
    Context *context;
    Beam *beam;
    size_t width;
    int upper_bound;
    int lower_bound; // of the wins through a position that was dropped
    PositionTable layers[PEGS_MAX_HOLES + 1];
    Successor queue[QUEUE_SIZE];
    int queued;
} BeamRun;

static int cost_in(uint64_t value) {
    return (uint8_t)(value >> COST_SHIFT) - 1;
}

static uint64_t value_of(int cost, int parent_pegs, size_t parent_index) {
    return (uint64_t)(cost + 1) << COST_SHIFT | (uint64_t)parent_pegs << PARENT_PEGS_SHIFT |
           parent_index;
}

bool beam_init(Context *context, Beam *beam, const PegsPuzzle *puzzle, Holes finishes) {
    const PegsBoard *board = &puzzle->board;
    beam->puzzle = puzzle;
    beam->finishes = finishes;
    beam->moves = puzzle->jumps == JUMPS_LONG ? MOVE_LONG_JUMP : MOVE_SINGLE_JUMP;
    beam->filter = pagoda_filter_of(board, &beam->jumps, targets_of(finishes, 0));
    return jump_table_init(context, &beam->jumps, puzzle) &&
           symmetries_init(context, &beam->symmetries, puzzle, finishes, &beam->jumps) &&
           pegs_heuristic_init(context, &beam->heuristic, board, &beam->jumps) &&
           (beam->moves == MOVE_SINGLE_JUMP ||
            regions_init(context, &beam->regions, board, &beam->jumps));
}

bool beam_move_by_sweeps(Context *context, Beam *beam) {
    const PegsBoard *board = &beam->puzzle->board;
    beam->moves = MOVE_SWEEP;
    return beam->puzzle->jumps == JUMPS_LONG ||
           (regions_init(context, &beam->regions, board, &beam->jumps) &&
            peg_types_init(context, &beam->types, board, &beam->jumps, beam->finishes));
}

// A single jump takes one peg, and a long one at most `most_taken`, and all but one must go. The
// other bounds are proved in regions.h and peg_types.h. Each holds alone, so the largest does.
inline int beam_lower_bound(const Beam *beam, Holes pegs, int peg_count) {
    if (beam->moves == MOVE_SINGLE_JUMP || peg_count == 1) {
        return peg_count - 1;
    }
    int lower_bound = 1, regions = regions_count_full(&beam->regions, pegs);
    if (beam->moves == MOVE_LONG_JUMP) {
        lower_bound = (peg_count - 2) / beam->jumps.most_taken + 1;
    } else if (beam->puzzle->jumps == JUMPS_SINGLE) {
        lower_bound = peg_types_lower_bound(&beam->types, pegs);
    }
    return regions > lower_bound ? regions : lower_bound;
}

static bool flush_queue(BeamRun *run) {
    for (const Successor *successor = run->queue; successor < run->queue + run->queued;
         successor++) {
        if (!position_table_reserve(run->context, successor->layer, 1, STRIDE)) {
            return false;
        }
        uint64_t *value = position_table_add(successor->layer, successor->pegs);
        // Only the cheapest way here matters. A new entry's 0 wraps round to the largest value.
        *value = *value - 1 < successor->value ? *value : successor->value;
    }
    run->queued = 0;
    return true;
}

static inline bool enqueue(BeamRun *run, Holes pegs, int peg_count, uint64_t value) {
    PositionTable *layer = &run->layers[peg_count];
    if (layer->words) {
        __builtin_prefetch(position_table_entry(layer, position_table_home(layer, pegs)));
    }
    run->queue[run->queued++] = (Successor){pegs, value, layer};
    return run->queued < QUEUE_SIZE || flush_queue(run);
}

// If not, every win through this position costs at least as much as the one that is known.
static inline bool can_beat_upper_bound(const BeamRun *run, Holes pegs, int peg_count,
                                        uint64_t value) {
    return cost_in(value) + beam_lower_bound(run->beam, pegs, peg_count) < run->upper_bound;
}

// Offers the position after each way for the peg in `hole` to jump on.
static bool extend_sweep(BeamRun *run, Holes pegs, int peg_count, int hole, uint64_t value) {
    const Beam *beam = run->beam;
    for (int at = beam->jumps.first_from[hole]; at < beam->jumps.first_from[hole + 1]; at++) {
        const BoardJump *jump = &beam->jumps.jumps[at];
        if (!jump_is_legal(jump, pegs)) {
            continue;
        }
        Holes after = pegs ^ jump->changed;
        int left = peg_count - jump->taken;
        if ((can_beat_upper_bound(run, after, left, value) &&
             !enqueue(run, symmetries_canonical(&beam->symmetries, after), left, value)) ||
            !context_work(run->context, 1) ||
            !extend_sweep(run, after, left, jump->jump.to, value)) {
            return false;
        }
    }
    return true;
}

static bool expand(BeamRun *run, int peg_count, size_t index) {
    const Beam *beam = run->beam;
    const uint64_t *entry = position_table_entry(&run->layers[peg_count], index);
    Holes pegs = entry[0];
    uint64_t value = value_of(cost_in(entry[1]) + 1, peg_count, index);
    LegalJumps legal;
    Images images;
    int count = jump_table_list(&beam->jumps, pegs, &legal);
    symmetries_apply(&beam->symmetries, pegs, &images);
    for (int at = 0; at < count; at++) {
        const BoardJump *jump = legal.items[at];
        Holes after = pegs ^ jump->changed;
        int left = peg_count - jump->taken;
        if (can_beat_upper_bound(run, after, left, value) &&
            !enqueue(run, symmetries_canonical_after(&beam->symmetries, pegs, &images, jump), left,
                     value)) {
            return false;
        }
        if (beam->moves == MOVE_SWEEP && !extend_sweep(run, after, left, jump->jump.to, value)) {
            return false;
        }
    }
    return context_expand(run->context, 1) && context_work(run->context, (uint64_t)count / 2);
}

// Lower is more promising.
static int rank_of(const Beam *beam, const uint64_t *entry, int peg_count) {
    int rank = pegs_heuristic_score(&beam->heuristic, entry[0]);
    if (beam->moves != MOVE_SINGLE_JUMP) {
        rank += MOVE_WEIGHT * (cost_in(entry[1]) + beam_lower_bound(beam, entry[0], peg_count));
    }
    return rank < RANKS ? rank : RANKS - 1;
}

// Ranks a layer. Returns the worst rank that fits in the width, and how many of that rank do.
static bool find_cut(BeamRun *run, int peg_count, int *cut, size_t *room) {
    PositionTable *layer = &run->layers[peg_count];
    int best = RANKS, worst = 0;
    for (size_t index = 0; index < layer->count; index++) {
        uint64_t *entry = position_table_entry(layer, index);
        int rank = rank_of(run->beam, entry, peg_count);
        entry[1] |= (uint64_t)rank << RANK_SHIFT;
        best = rank < best ? rank : best;
        worst = rank > worst ? rank : worst;
        if (!context_work(run->context, 1)) {
            return false;
        }
    }
    uint32_t *sizes = ARENA_RESIZE(run->context, uint32_t, NULL, (size_t)(worst - best + 1));
    if (!sizes) {
        return false;
    }
    for (size_t index = 0; index < layer->count; index++) {
        sizes[(int)(position_table_entry(layer, index)[1] >> RANK_SHIFT) - best]++;
    }
    for (*cut = best, *room = run->width; sizes[*cut - best] < *room; ++*cut) {
        *room -= sizes[*cut - best];
    }
    arena_free(run->context, sizes);
    return true;
}

static bool keep_best(BeamRun *run, int peg_count) {
    PositionTable *layer = &run->layers[peg_count];
    int cut = 0;
    size_t room = 0, kept = 0;
    if (layer->count <= run->width) {
        return true;
    }
    if (!find_cut(run, peg_count, &cut, &room)) {
        return false;
    }
    for (size_t index = 0; index < layer->count; index++) {
        const uint64_t *entry = position_table_entry(layer, index);
        int rank = (int)(entry[1] >> RANK_SHIFT), cost = cost_in(entry[1]);
        if (rank < cut || (rank == cut && room)) {
            room -= rank == cut;
            position_table_move_entry(layer, index, kept++);
        } else if (cost < run->lower_bound) {
            int lower_bound = cost + beam_lower_bound(run->beam, entry[0], peg_count);
            run->lower_bound = lower_bound < run->lower_bound ? lower_bound : run->lower_bound;
        }
        if (!context_work(run->context, 1)) {
            return false;
        }
    }
    layer->count = kept;
    return true;
}

static bool search_layer(BeamRun *run, int peg_count) {
    Context *context = run->context;
    PositionTable *layer = &run->layers[peg_count];
    PagodaFilter *filter = &run->beam->filter;
    bool prunes = !run->beam->keeps_lost;
    if (!position_table_close(context, layer) ||
        (prunes && !pagoda_filter_prune(context, filter, layer)) || !keep_best(run, peg_count) ||
        (prunes && !pagoda_filter_learn_from_layer(context, filter, layer)) ||
        !position_table_trim(context, layer) ||
        !position_table_reserve(context, layer - 1, layer->count * 3 / 2, STRIDE)) {
        return false;
    }
    for (size_t index = 0; index < layer->count; index++) {
        if (!expand(run, peg_count, index)) {
            return false;
        }
    }
    return flush_queue(run);
}

// Adds the jumps of a move that leads to a form of `wanted`, and returns that form, or 0. With a
// `hole`, the move is under way and its peg stands there.
static Holes find_move(BeamRun *run, Holes pegs, int hole, Holes wanted, Jumps *jumps) {
    const Beam *beam = run->beam;
    bool is_under_way = hole != PEGS_NO_HOLE;
    int end = is_under_way ? beam->jumps.first_from[hole + 1] : beam->jumps.count;
    for (int at = is_under_way ? beam->jumps.first_from[hole] : 0; at < end; at++) {
        const BoardJump *jump = &beam->jumps.jumps[at];
        if (!jump_is_legal(jump, pegs)) {
            continue;
        }
        Holes after = pegs ^ jump->changed;
        jumps->items[jumps->count++] = jump->jump;
        if (symmetries_canonical(&beam->symmetries, after) == wanted) {
            return after;
        }
        if (beam->moves == MOVE_SWEEP && holes_count(after) > holes_count(wanted) &&
            context_work(run->context, 1)) {
            after = find_move(run, after, jump->jump.to, wanted, jumps);
            if (after) {
                return after;
            }
        }
        jumps->count--;
    }
    return 0;
}

// The layers hold canonical forms, so the game is played again to find the real jumps.
static bool trace_back(BeamRun *run, const uint64_t *entry, Jumps *jumps) {
    Holes forms[NO_COST];
    int cost = cost_in(entry[1]);
    for (int move = cost - 1; move >= 0; move--) {
        forms[move] = entry[0];
        const PositionTable *above = &run->layers[(uint8_t)(entry[1] >> PARENT_PEGS_SHIFT)];
        entry = position_table_entry(above, (uint32_t)entry[1]);
    }
    Holes pegs = run->beam->puzzle->pegs;
    for (int move = 0; move < cost && pegs; move++) {
        pegs = find_move(run, pegs, PEGS_NO_HOLE, forms[move], jumps);
    }
    return pegs != 0;
}

static bool read_result(BeamRun *run, BeamResult *result) {
    const PositionTable *last = &run->layers[1];
    const uint64_t *best = NULL;
    *result = (BeamResult){.cost = NO_COST};
    for (size_t index = 0; index < last->capacity; index++) {
        const uint64_t *entry = position_table_entry(last, index);
        if (entry[0] & run->beam->finishes && cost_in(entry[1]) < result->cost) {
            result->cost = cost_in(entry[1]);
            best = entry;
        }
    }
    result->lower_bound = result->cost < run->lower_bound ? result->cost : run->lower_bound;
    return !best || trace_back(run, best, &result->jumps);
}

// A run that dropped nothing has seen every position, so none has fewer pegs.
static bool read_fewest(BeamRun *run, BeamResult *result) {
    *result = (BeamResult){.cost = 1};
    while (!run->layers[result->cost].count) {
        result->cost++;
    }
    result->lower_bound = run->lower_bound == run->upper_bound ? result->cost : 1;
    const PositionTable *layer = &run->layers[result->cost];
    size_t index = 0;
    while (!*position_table_entry(layer, index)) {
        index++;
    }
    return trace_back(run, position_table_entry(layer, index), &result->jumps);
}

bool beam_run(Context *context, Beam *beam, size_t width, int upper_bound, BeamResult *result) {
    BeamRun run = {.context = context,
                   .beam = beam,
                   .width = width,
                   .upper_bound = upper_bound,
                   .lower_bound = upper_bound};
    int peg_count = holes_count(beam->puzzle->pegs);
    bool is_going =
        enqueue(&run, beam->puzzle->pegs, peg_count, value_of(0, 0, 0)) && flush_queue(&run);
    for (; is_going && peg_count > 1; peg_count--) {
        is_going = !run.layers[peg_count].count || search_layer(&run, peg_count);
    }
    is_going = is_going && (beam->keeps_lost ? read_fewest : read_result)(&run, result);
    for (int layer = 0; layer <= PEGS_MAX_HOLES; layer++) {
        position_table_free(context, &run.layers[layer]);
    }
    return is_going;
}
