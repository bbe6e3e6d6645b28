// The tables that all requests share. They are read-only once a request can see them.
#pragma once

#include "solver/sliding/bounds/additive_pdb.h"
#include "solver/sliding/bounds/full_table.h"

typedef struct SlidingTables SlidingTables;

// Where missing tables come from, in a program that makes none beforehand. Any thread may call.
typedef struct {
    void (*add_full_table)(void *store, const Board *board);
    // May publish one for the board's shape. The context is the request's, for its limits.
    void (*add_pdb)(void *store, Context *context, const Board *board);
    void *store;
} TableSource;

// Both are NULL without memory. The first has a full table for each board of up to 9 cells, which
// takes some 20 ms. The second starts empty.
SlidingTables *sliding_tables_new(void);
SlidingTables *sliding_tables_from(TableSource source);
void sliding_tables_free(SlidingTables *tables);

// For a board of at most FULL_TABLE_MOST_CELLS. NULL for want of memory.
const FullTable *sliding_full_table(Context *context, const SlidingTables *tables,
                                    const Board *board);

// NULL where none has been published for the board's shape.
const AdditivePdb *sliding_pdb(const SlidingTables *tables, const Board *board);

// The same for a search that has proved hard: it asks the source first, which may take seconds.
const AdditivePdb *sliding_demand_pdb(Context *context, const SlidingTables *tables,
                                      const Board *board);

// Builds the board's full table, unless it is there. One thread at a time; false without memory.
bool sliding_tables_add_full(SlidingTables *tables, const Board *board);

// From now on requests use it for its shape, in place of any earlier one. It must be filled, and
// must last as long as they run. One thread at a time.
void sliding_tables_publish(SlidingTables *tables, AdditivePdb *pdb);
