// The tables that all requests share. They are read-only once a request can see them.
#pragma once

#include "solver/sliding/bounds/additive_pdb.h"
#include "solver/sliding/bounds/full_table.h"

typedef struct SlidingTables SlidingTables;

// With a full table for each board of up to 9 cells, which takes some 20 ms. NULL without memory.
SlidingTables *sliding_tables_new(void);
void sliding_tables_free(SlidingTables *tables);

// For a board of at most FULL_TABLE_MOST_CELLS.
const FullTable *sliding_full_table(const SlidingTables *tables, const Board *board);

// From now on requests use it for its shape, in place of any earlier one. It must be filled, and
// must last as long as they run. Only one thread may publish.
void sliding_tables_publish(SlidingTables *tables, AdditivePdb *pdb);

// NULL where none has been published for the board's shape.
const AdditivePdb *sliding_pdb(const SlidingTables *tables, const Board *board);
