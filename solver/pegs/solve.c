// Beam search with iterative widening. A run that drops no position is a complete search. A run
// that drops some cannot show that the puzzle is lost. But each win that it missed passes through a
// dropped position, so the least of their lower bounds, or of the wins found, bounds the puzzle.
#include "solver/pegs/solve.h"

#include "solver/core/arena.h"
#include "solver/pegs/bounds/position_class.h"
#include "solver/pegs/search/beam.h"
#include "solver/pegs/search/refuter.h"
#include "solver/pegs/search/small_board.h"

static const char ALGORITHM[] = "beam";

enum { FIRST_WIDTH = 8, WIDENING = 3, WIDEST_TO_IMPROVE = 2000 };

// Most puzzles are won by the end of this round, so only then does an attempt to refute them pay.
enum { FIRST_ROUND_TO_REFUTE = 2 };

// The wider a beam that finds no win, the likelier it is that there is none. So for each such width
// the refuter gets as many positions again as the beam has expanded.
enum { WIDTH_A_SHARE = 1024 };

typedef struct {
    Beam beam;
    size_t widest;
    BeamResult best;
    uint64_t expanded; // by the beam
    Refuter *refuter;
    bool has_refuter_ended;
} Search;

static bool run_round(Context *context, Search *search, int round, size_t width) {
    Beam *beam = &search->beam;
    const PegsPuzzle *puzzle = beam->puzzle;
    BeamResult *best = &search->best, result;
    // Some puzzles want their pegs drawn to the middle, and others to the finish.
    pegs_heuristic_set_centre(&beam->heuristic, &puzzle->board,
                              round % 2 ? beam->finishes : puzzle->board.all);
    uint64_t nodes = context->nodes;
    if (!beam_run(context, beam, width, best->cost, &result)) {
        return false;
    }
    search->expanded += context->nodes - nodes;
    best->lower_bound =
        result.lower_bound > best->lower_bound ? result.lower_bound : best->lower_bound;
    if (result.cost < best->cost) {
        best->cost = result.cost;
        best->jumps = result.jumps;
    }
    return true;
}

// A search from both ends refutes a puzzle with a small part of the work that the beam would take,
// so it runs alongside until there is a win. False at a limit.
static bool try_to_refute(Context *context, Search *search, size_t width) {
    Beam *beam = &search->beam;
    if (search->best.cost != NO_COST || search->has_refuter_ended) {
        return true;
    }
    if (!pagoda_filter_learn(context, &beam->filter, beam->puzzle->pegs)) {
        return false;
    }
    if (beam->puzzle->jumps == JUMPS_LONG) {
        return true;
    }
    if (!search->refuter) {
        search->refuter = refuter_new(context, beam->puzzle, beam->finishes);
    }
    if (!search->refuter) {
        return false;
    }
    RefuterResult result =
        refuter_run(context, search->refuter, search->expanded * (1 + width / WIDTH_A_SHARE));
    if (result == REFUTER_LOST) {
        search->best.lower_bound = NO_COST;
        return true;
    }
    // Where it has run out of memory, the beam may still find a win.
    search->has_refuter_ended = result == REFUTER_WON || context->stop != STOP_NONE;
    if (search->has_refuter_ended) {
        refuter_free(context, search->refuter);
    }
    return context_recover_memory(context);
}

// Until the best win is proven, or costs no more than `enough`. False at a limit.
static bool widen(Context *context, Search *search, int enough) {
    BeamResult *best = &search->best;
    best->lower_bound = beam_lower_bound(&search->beam, search->beam.puzzle->pegs,
                                         holes_count(search->beam.puzzle->pegs));
    size_t width = FIRST_WIDTH;
    for (int round = 0; best->cost > best->lower_bound && best->cost > enough; round++) {
        if (width > search->widest || !run_round(context, search, round, width)) {
            return false;
        }
        if (round >= FIRST_ROUND_TO_REFUTE && best->lower_bound < NO_COST &&
            !try_to_refute(context, search, width)) {
            return false;
        }
        width *= WIDENING;
    }
    return true;
}

// Any win comes first, since one is found or ruled out far sooner by jumps.
static void minimize_sweeps(Context *context, Search *search) {
    const PegsPuzzle *puzzle = search->beam.puzzle;
    BeamResult *best = &search->best;
    bool is_settled = widen(context, search, NO_COST - 1);
    if (is_settled && best->cost == NO_COST) {
        return;
    }
    best->lower_bound = holes_count(puzzle->pegs) > 1;
    if (is_settled && beam_move_by_sweeps(context, &search->beam)) {
        best->cost = pegs_cost(puzzle, &best->jumps);
        widen(context, search, 0);
    }
}

static Verdict search_beam(Context *context, const PegsPuzzle *puzzle, Holes finishes,
                           Search *search) {
    if (beam_init(context, &search->beam, puzzle, finishes)) {
        if (puzzle->minimize == MINIMIZE_SWEEPS) {
            minimize_sweeps(context, search);
        } else {
            widen(context, search, 0);
        }
    }
    const BeamResult *best = &search->best;
    if (best->cost != NO_COST) {
        return verdict_solved(ALGORITHM, pegs_cost(puzzle, &best->jumps), best->lower_bound);
    }
    return best->lower_bound == NO_COST ? pegs_verdict_exhausted(ALGORITHM)
                                        : verdict_gave_up(ALGORITHM, best->lower_bound);
}

// Whether one peg can be left is a question for the search with all its prunings.
static bool settle_last_peg(Context *context, const PegsPuzzle *puzzle, Holes finishes,
                            BeamResult *best) {
    Search search = {.widest = SIZE_MAX, .best.cost = NO_COST};
    if (!beam_init(context, &search.beam, puzzle, finishes) ||
        !widen(context, &search, NO_COST - 1)) {
        return false;
    }
    bool is_won = search.best.cost != NO_COST;
    best->jumps = is_won ? search.best.jumps : best->jumps;
    best->cost = best->lower_bound = is_won ? 1 : 2;
    return true;
}

// Widens until two pegs are left, or a run is complete.
static Verdict leave_fewest(Context *context, const PegsPuzzle *puzzle, Holes finishes,
                            Search *search) {
    BeamResult *best = &search->best, result;
    Beam *beam = &search->beam;
    bool is_going = beam_init(context, beam, puzzle, puzzle->board.all);
    beam->keeps_lost = true;
    best->lower_bound = finishes ? 1 : 2;
    for (size_t width = FIRST_WIDTH; is_going && best->cost > best->lower_bound;
         width *= WIDENING) {
        if (best->cost == 2) {
            is_going = settle_last_peg(context, puzzle, finishes, best);
            continue;
        }
        pegs_heuristic_set_centre(&beam->heuristic, &puzzle->board, puzzle->board.all);
        is_going = beam_run(context, beam, width, NO_COST, &result);
        if (is_going && result.cost <= best->cost) {
            result.lower_bound =
                result.lower_bound > best->lower_bound ? result.lower_bound : best->lower_bound;
            *best = result;
        }
    }
    return best->cost == NO_COST ? verdict_gave_up(ALGORITHM, best->lower_bound)
                                 : verdict_solved(ALGORITHM, best->cost, best->lower_bound);
}

static void solve(Context *context, const PegsPuzzle *puzzle, Search *search,
                  PegsSolution *solution) {
    ArenaMark mark = arena_mark(context);
    Holes finishes = pegs_possible_finishes(puzzle);
    if (puzzle->minimize == MINIMIZE_PEGS) {
        solution->verdict = leave_fewest(context, puzzle, finishes, search);
        solution->jumps = search->best.jumps;
    } else if (!finishes) {
        *solution = (PegsSolution){.verdict = pegs_verdict_wrong_class()};
    } else if (puzzle->jumps == JUMPS_LONG && puzzle->minimize == MINIMIZE_JUMPS &&
               puzzle->board.hole_count <= SMALL_BOARD_HOLES) {
        pegs_solve_small(context, puzzle, solution);
    } else {
        solution->verdict = search_beam(context, puzzle, finishes, search);
        solution->jumps = search->best.jumps;
    }
    arena_release(context, mark);
}

void pegs_solve(Context *context, const PegsPuzzle *puzzle, PegsSolution *solution) {
    Search search = {.widest = SIZE_MAX, .best.cost = NO_COST};
    solve(context, puzzle, &search, solution);
}

void pegs_improve(Context *context, const PegsPuzzle *puzzle, PegsSolution *solution) {
    Search search = {.widest = WIDEST_TO_IMPROVE,
                     .best = {.cost = (int)solution->jumps.count, .jumps = solution->jumps}};
    solve(context, puzzle, &search, solution);
}
