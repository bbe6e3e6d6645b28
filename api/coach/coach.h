// Advice and grading, written once over what a family says of its moves.
#pragma once

#include "api/family/family.h"
#include "solver/answer/answer.h"

#include <math.h>

// Finds the least cost that is left in the positions of one puzzle.
typedef struct {
    Call *call;
    const Family *family;
    const void *table; // what the family has worked out for all of them, or NULL
} Lookahead;

struct Coach {
    void (*write_move)(Buffer *out, const void *move);
    // One sentence after another, into an open list.
    bool (*write_instructions)(Call *call, const void *puzzle, MoveList moves);
    // Leaves `given` empty where the answer names no move.
    bool (*read_answer)(Call *call, const void *puzzle, const Answer *answer, GivenMoves *given);

    // Every legal move, and perhaps others.
    bool (*list_moves)(Context *context, const void *puzzle, MoveList *moves);
    // Optional: sets `table`, where that is quicker than a search from each position.
    bool (*prepare)(Lookahead *lookahead, const void *puzzle);
    // Optional: in place of lookahead_search.
    bool (*cost_to_go)(const Lookahead *lookahead, const void *puzzle, double *cost);

    // Optional: sets the solver's options to find any solution, and the quickest way.
    void (*settle_for_any)(void *puzzle);
    bool only_losing_is_a_mistake;
};

// Sums of the same costs in another order differ a little.
static inline bool cost_is_within(double cost, double best) {
    const double rounding = 1e-11;
    return cost <= best + fabs(best) * rounding;
}

// The least cost of solving it, or INFINITY where nothing does. False without a proof.
bool lookahead_search(const Lookahead *lookahead, const void *puzzle, double *cost);

// Solves a copy in which any solution will do.
bool coach_solve_anyhow(Call *call, const Family *family, const void *puzzle, Solution *solution);

void coach_write_moves(Buffer *out, const char *key, const Family *family, MoveList moves);
bool coach_write_instructions(Call *call, const Family *family, const void *puzzle, MoveList moves);

// Each of these writes nothing without a proof, and is false only on an error.
bool coach_write_best_moves(Call *call, const Family *family, const void *puzzle,
                            const Solution *best);
bool coach_write_first_mistake(Call *call, const Family *family, const void *puzzle, MoveList moves,
                               const Play *play, const Solution *best);

// What `answer` holds.
typedef enum { READ_AS_NOTHING, READ_AS_MOVES, READ_AS_UNSOLVABLE } ReadAs;

bool coach_read_answer(Call *call, const Family *family, const void *puzzle, GivenMoves *given,
                       ReadAs *read_as);
