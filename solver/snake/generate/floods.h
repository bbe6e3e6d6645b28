// Three floods from the head. Where two of them agree they prove the fewest steps to a cell, and
// the third shows what the body adds.
#pragma once

#include "solver/snake/rules.h"

typedef enum {
    FLOOD_WALLS,   // as if there were no body
    FLOOD_WAITING, // the head may stand still until a cell comes free: a lower bound
    FLOOD_MOVING,  // it may not, and enters no cell twice: a real path
    FLOOD_COUNT
} FloodKind;

typedef struct {
    Context *context;
    const SnakePuzzle *puzzle;
    uint16_t *release;             // by cell: the step at which it comes free, and 0 off the body
    int32_t *arrival[FLOOD_COUNT]; // by cell: 1 more than the step, and 0 where there is none
    Cell *queue;
    Cell queued;
    int last_step; // of the real paths, and so of the floods that are compared with them
} Floods;

// Leaves in the queue the cells that a head that waits can reach, its own first.
bool floods_run(Context *context, const SnakePuzzle *puzzle, Floods *floods);

// For a cell in the queue. False where it is out of reach, or its steps are not proven.
static inline bool floods_measure(const Floods *floods, Cell cell, int *steps, int *detour) {
    int32_t arrival = floods->arrival[FLOOD_MOVING][cell];
    *steps = arrival - 1;
    *detour = arrival - floods->arrival[FLOOD_WALLS][cell];
    return arrival == floods->arrival[FLOOD_WAITING][cell];
}
