// For the families whose moves are steps on a grid.
#pragma once

#include "api/family/family.h"
#include "api/request/cells.h"

static inline MoveList moves_of_steps(const Steps *steps) {
    return (MoveList){steps->items, steps->count};
}

// Only to be read.
static inline Steps steps_of_moves(MoveList moves) {
    return (Steps){.items = (uint8_t *)moves.items, .count = moves.count};
}

static inline bool read_steps(Call *call, unsigned syntax, GivenMoves *given) {
    GivenSteps steps;
    if (!field_steps(field_of(call, "moves"), syntax, &steps)) {
        return false;
    }
    given->moves = moves_of_steps(&steps.steps);
    replay_note_unreadable(&given->unread, &steps);
    return true;
}
