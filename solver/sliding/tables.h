// The tables that all requests share. They are read-only once a request can see them.
#pragma once

#include "solver/sliding/full_table.h"

typedef struct SlidingTables SlidingTables;
typedef struct Partition Partition;

// With a full table for each board of up to 9 cells, which takes some 20 ms. NULL without memory.
SlidingTables *sliding_tables_new(void);
void sliding_tables_free(SlidingTables *tables);

// For a board of at most FULL_TABLE_MOST_CELLS.
const FullTable *sliding_full_table(const SlidingTables *tables, const Board *board);
