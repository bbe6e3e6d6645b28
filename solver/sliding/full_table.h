// The distance of every solvable board of one small shape, for one home of the blank.
#pragma once

#include "solver/sliding/board.h"

enum { FULL_TABLE_MOST_CELLS = 9 };

typedef struct {
    int rows, cols, blank_home;
    int farthest;
    uint32_t orders;  // that can be solved, for each cell of the blank
    uint8_t *entries; // four times the distance, plus the first way of a shortest route
} FullTable;

bool full_table_build(Context *context, int rows, int cols, int blank_home, FullTable *table);

// A shortest route for a solvable board. It looks up one board a move, and so never polls.
bool full_table_solve(Context *context, const FullTable *table, const Board *board, Route *route);

uint32_t full_table_count_at(const FullTable *table, int distance);

// Rearranges a board into the nth at that distance, counting by the blank's cell and then by the
// order of the tiles.
bool full_table_board_at(Context *context, const FullTable *table, int distance, uint32_t nth,
                         Board *board);
