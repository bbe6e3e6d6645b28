// The distance of every solvable board of one small shape, for one home of the blank.
#pragma once

#include "solver/sliding/board.h"

enum { FULL_TABLE_MOST_CELLS = 9, FULL_TABLE_DISTANCES = 64 };

// With the start of a shortest solution, which for nearly every board is all of it.
typedef struct {
    uint64_t moves : 56; // two bits each, the first lowest
    uint64_t distance : 6;
    uint64_t is_odd : 1; // the rank of its order
    uint64_t is_filled : 1;
} FullEntry;

typedef struct {
    int rows, cols, blank_home;
    int farthest;
    uint32_t counts[FULL_TABLE_DISTANCES]; // of the boards at each distance
    uint32_t orders;                       // that can be solved, for each cell of the blank
    FullEntry *entries; // by the blank's cell, then by half the rank of the tiles' order
} FullTable;

bool full_table_build(Context *context, int rows, int cols, int blank_home, FullTable *table);

// Whether the board can be solved.
bool full_table_holds(const FullTable *table, const Board *board);

// A shortest solution of a solvable board. It takes one or two look-ups, and so never polls.
bool full_table_solve(Context *context, const FullTable *table, const Board *board, Moves *moves);

// Rearranges a board into the nth at that distance, in the order of the entries.
void full_table_board_at(const FullTable *table, int distance, uint32_t nth, Board *board);
