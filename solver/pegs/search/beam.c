#include "solver/pegs/search/beam.h"

#include "solver/core/arena.h"

// The value of a position in a level. The least is the cheapest, and none is 0.
//
//     | rank: 16 | 1 + cost: 8 | parent's pegs: 8 | parent's index: 32 |
enum { STRIDE = 2, PARENT_PEGS_SHIFT = 32, COST_SHIFT = 40, RANK_SHIFT = 48, RANKS = 1 << 16 };

// What a move costs in a rank, beside the scatter.
enum { MOVE_WEIGHT = 64 };

// Children wait here while their entries are fetched from memory.
enum { QUEUE_SIZE = 32 };

typedef struct {
    Holes pegs;
    uint64_t value;
    Level *level;
} Child;

typedef struct {
    Context *context;
    Beam *beam;
    size_t width;
    int ceiling;
    int floor; // of the wins through a position that was dropped
    Level levels[PEGS_MAX_HOLES + 1];
    Child queue[QUEUE_SIZE];
    int queued;
} Run;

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
    beam->sieve = sieve_of(board, &beam->jumps, targets_of(finishes, 0));
    return jump_table_init(context, &beam->jumps, puzzle) &&
           symmetries_init(context, &beam->symmetries, puzzle, finishes, &beam->jumps) &&
           scatter_init(context, &beam->scatter, board, &beam->jumps) &&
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

inline int beam_floor(const Beam *beam, Holes pegs, int peg_count) {
    if (beam->moves == MOVE_SINGLE_JUMP || peg_count == 1) {
        return peg_count - 1;
    }
    int floor = 1, regions = regions_count_full(&beam->regions, pegs);
    if (beam->moves == MOVE_LONG_JUMP) {
        floor = (peg_count - 2) / beam->jumps.most_taken + 1;
    } else if (beam->puzzle->jumps == JUMPS_SINGLE) {
        floor = peg_types_floor(&beam->types, pegs);
    }
    return regions > floor ? regions : floor;
}

static bool flush_queue(Run *run) {
    for (const Child *child = run->queue; child < run->queue + run->queued; child++) {
        if (!level_reserve(run->context, child->level, 1, STRIDE)) {
            return false;
        }
        uint64_t *value = level_add(child->level, child->pegs);
        *value = *value - 1 < child->value ? *value : child->value;
    }
    run->queued = 0;
    return true;
}

static inline bool enqueue(Run *run, Holes pegs, int peg_count, uint64_t value) {
    Level *level = &run->levels[peg_count];
    if (level->words) {
        __builtin_prefetch(level_entry(level, level_home(level, pegs)));
    }
    run->queue[run->queued++] = (Child){pegs, value, level};
    return run->queued < QUEUE_SIZE || flush_queue(run);
}

static inline bool is_cheap_enough(const Run *run, Holes pegs, int peg_count, uint64_t value) {
    return cost_in(value) + beam_floor(run->beam, pegs, peg_count) < run->ceiling;
}

// Offers the position after each way for the peg in `hole` to jump on.
static bool sweep_on(Run *run, Holes pegs, int peg_count, int hole, uint64_t value) {
    const Beam *beam = run->beam;
    for (int at = beam->jumps.first_from[hole]; at < beam->jumps.first_from[hole + 1]; at++) {
        const BoardJump *jump = &beam->jumps.jumps[at];
        if (!jump_is_legal(jump, pegs)) {
            continue;
        }
        Holes after = pegs ^ jump->changed;
        int left = peg_count - jump->taken;
        if ((is_cheap_enough(run, after, left, value) &&
             !enqueue(run, symmetries_least(&beam->symmetries, after), left, value)) ||
            !context_work(run->context, 1) || !sweep_on(run, after, left, jump->jump.to, value)) {
            return false;
        }
    }
    return true;
}

static bool expand(Run *run, int peg_count, size_t index) {
    const Beam *beam = run->beam;
    const uint64_t *entry = level_entry(&run->levels[peg_count], index);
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
        if (is_cheap_enough(run, after, left, value) &&
            !enqueue(run, symmetries_least_after(&beam->symmetries, pegs, &images, jump), left,
                     value)) {
            return false;
        }
        if (beam->moves == MOVE_SWEEP && !sweep_on(run, after, left, jump->jump.to, value)) {
            return false;
        }
    }
    return context_expand(run->context, 1) && context_work(run->context, (uint64_t)count / 2);
}

// Lower is more promising.
static int rank_of(const Beam *beam, const uint64_t *entry, int peg_count) {
    int rank = scatter_of(&beam->scatter, entry[0]);
    if (beam->moves != MOVE_SINGLE_JUMP) {
        rank += MOVE_WEIGHT * (cost_in(entry[1]) + beam_floor(beam, entry[0], peg_count));
    }
    return rank < RANKS ? rank : RANKS - 1;
}

// Ranks a level. Returns the worst rank that fits in the width, and how many of that rank do.
static bool find_cut(Run *run, int peg_count, int *cut, size_t *room) {
    Level *level = &run->levels[peg_count];
    int best = RANKS, worst = 0;
    for (size_t index = 0; index < level->count; index++) {
        uint64_t *entry = level_entry(level, index);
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
    for (size_t index = 0; index < level->count; index++) {
        sizes[(int)(level_entry(level, index)[1] >> RANK_SHIFT) - best]++;
    }
    for (*cut = best, *room = run->width; sizes[*cut - best] < *room; ++*cut) {
        *room -= sizes[*cut - best];
    }
    arena_free(run->context, sizes);
    return true;
}

static bool narrow(Run *run, int peg_count) {
    Level *level = &run->levels[peg_count];
    int cut = 0;
    size_t room = 0, kept = 0;
    if (level->count <= run->width) {
        return true;
    }
    if (!find_cut(run, peg_count, &cut, &room)) {
        return false;
    }
    for (size_t index = 0; index < level->count; index++) {
        const uint64_t *entry = level_entry(level, index);
        int rank = (int)(entry[1] >> RANK_SHIFT), cost = cost_in(entry[1]);
        if (rank < cut || (rank == cut && room)) {
            room -= rank == cut;
            level_move_entry(level, index, kept++);
        } else if (cost < run->floor) {
            int floor = cost + beam_floor(run->beam, entry[0], peg_count);
            run->floor = floor < run->floor ? floor : run->floor;
        }
        if (!context_work(run->context, 1)) {
            return false;
        }
    }
    level->count = kept;
    return true;
}

static bool play_level(Run *run, int peg_count) {
    Context *context = run->context;
    Level *level = &run->levels[peg_count];
    Sieve *sieve = &run->beam->sieve;
    if (!level_close(context, level) || !sieve_sift(context, sieve, level) ||
        !narrow(run, peg_count) || !sieve_learn(context, sieve, level) ||
        !level_trim(context, level) ||
        !level_reserve(context, level - 1, level->count * 3 / 2, STRIDE)) {
        return false;
    }
    for (size_t index = 0; index < level->count; index++) {
        if (!expand(run, peg_count, index)) {
            return false;
        }
    }
    return flush_queue(run);
}

// Adds the jumps of a move that leads to a form of `wanted`, and returns that form, or 0. With a
// `hole`, the move is under way and its peg stands there.
static Holes find_move(Run *run, Holes pegs, int hole, Holes wanted, Jumps *jumps) {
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
        if (symmetries_least(&beam->symmetries, after) == wanted) {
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

// The levels hold least forms, so the game is played again to find the real jumps.
static bool retrace(Run *run, const uint64_t *entry, Jumps *jumps) {
    Holes forms[NO_COST];
    int cost = cost_in(entry[1]);
    for (int move = cost - 1; move >= 0; move--) {
        forms[move] = entry[0];
        const Level *above = &run->levels[(uint8_t)(entry[1] >> PARENT_PEGS_SHIFT)];
        entry = level_entry(above, (uint32_t)entry[1]);
    }
    Holes pegs = run->beam->puzzle->pegs;
    for (int move = 0; move < cost && pegs; move++) {
        pegs = find_move(run, pegs, PEGS_NO_HOLE, forms[move], jumps);
    }
    return pegs != 0;
}

static bool conclude(Run *run, BeamResult *result) {
    const Level *last = &run->levels[1];
    const uint64_t *best = NULL;
    *result = (BeamResult){.cost = NO_COST};
    for (size_t index = 0; index < last->capacity; index++) {
        const uint64_t *entry = level_entry(last, index);
        if (entry[0] & run->beam->finishes && cost_in(entry[1]) < result->cost) {
            result->cost = cost_in(entry[1]);
            best = entry;
        }
    }
    result->floor = result->cost < run->floor ? result->cost : run->floor;
    return !best || retrace(run, best, &result->jumps);
}

bool beam_run(Context *context, Beam *beam, size_t width, int ceiling, BeamResult *result) {
    Run run = {
        .context = context, .beam = beam, .width = width, .ceiling = ceiling, .floor = ceiling};
    int peg_count = holes_count(beam->puzzle->pegs);
    bool is_going =
        enqueue(&run, beam->puzzle->pegs, peg_count, value_of(0, 0, 0)) && flush_queue(&run);
    for (; is_going && peg_count > 1; peg_count--) {
        is_going = !run.levels[peg_count].count || play_level(&run, peg_count);
    }
    is_going = is_going && conclude(&run, result);
    for (int level = 0; level <= PEGS_MAX_HOLES; level++) {
        level_free(context, &run.levels[level]);
    }
    return is_going;
}
