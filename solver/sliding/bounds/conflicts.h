// Manhattan distance with linear conflicts (Hansson, Mayer and Yung, 1992), for any board.
//
// Tiles that are in their home row cannot pass each other there. So all but a longest rising
// sequence of them must leave the row and come back: two vertical moves each that the Manhattan
// distance does not count. Columns add horizontal moves in the same way, so the two never overlap.
#pragma once

#include "solver/sliding/board.h"

typedef struct {
    int manhattan; // of the board that it began with
    int estimate;
    const RowCol *coordinates; // by cell
    int *removals; // tiles that must leave each line: the rows, the columns, and a spare 0
    Tile *tails;   // scratch
} Conflicts;

bool conflicts_init(Context *context, const Board *board, Conflicts *conflicts);

typedef struct {
    int estimate, line, removals;
} ConflictsChange;

// Leaves the board as it was.
ConflictsChange conflicts_try(const Conflicts *conflicts, Board *board, BlankDirection direction);

// Makes the change, and leaves in its place the one that undoes it.
static inline void conflicts_exchange(Conflicts *conflicts, ConflictsChange *change) {
    ConflictsChange undo = {conflicts->estimate, change->line, conflicts->removals[change->line]};
    conflicts->estimate = change->estimate;
    conflicts->removals[change->line] = change->removals;
    *change = undo;
}
