// What a search concluded, and what a replay of someone's moves found: the same in every family.
#pragma once

#include "solver/core/context.h"

// A zeroed verdict claims nothing.
typedef enum { STATUS_GAVE_UP, STATUS_SOLVED, STATUS_UNSOLVABLE } Status;

typedef struct {
    Status status;
    const char *algorithm;
    bool optimal;                // proven
    double lower_bound;          // proven, and 0 where nothing is known
    const char *reason, *detail; // of an unsolvable puzzle: a stable code, and a sentence
} Verdict;

static inline Verdict verdict_optimal(const char *algorithm) {
    return (Verdict){.status = STATUS_SOLVED, .algorithm = algorithm, .optimal = true};
}

// A solution of `cost`, which is optimal if it meets the proven lower bound.
static inline Verdict verdict_solved(const char *algorithm, double cost, double lower_bound) {
    return (Verdict){.status = STATUS_SOLVED,
                     .algorithm = algorithm,
                     .optimal = cost <= lower_bound,
                     .lower_bound = lower_bound};
}

static inline Verdict verdict_unsolvable(const char *algorithm, const char *reason,
                                         const char *detail) {
    return (Verdict){
        .status = STATUS_UNSOLVABLE, .algorithm = algorithm, .reason = reason, .detail = detail};
}

// The context's `stop` says why.
static inline Verdict verdict_gave_up(const char *algorithm, double lower_bound) {
    return (Verdict){.status = STATUS_GAVE_UP, .algorithm = algorithm, .lower_bound = lower_bound};
}

enum { FAULT_DETAIL_SIZE = 256 };

typedef struct {
    size_t steps;      // legal moves made, and so the index of a bad one
    bool solved;       // every move is legal, and they end at the goal
    const char *fault; // a stable code for the first bad move, or NULL
    char fault_detail[FAULT_DETAIL_SIZE];
} Replay;

// Marks the move at `steps` as bad, unless an earlier one is.
void replay_fault(Replay *replay, const char *reason, const char *format, ...) PRINTF_LIKE(3, 4);
