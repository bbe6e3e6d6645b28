// Keeps the sliding-tile tables: builds them in the background or on demand, and caches the pattern
// databases on disk.
#pragma once

#include "solver/sliding/bounds/catalogue.h"
#include "solver/sliding/bounds/tables.h"

typedef struct TableKeeper TableKeeper;

// The most memory that building and holding the set takes.
size_t tables_peak_bytes(TableSet set);

// Returns within some 20 ms, with tables that already give right answers; better ones follow from
// a thread of low priority. `cache_directory` may be NULL. NULL without memory.
TableKeeper *tables_start(TableSet set, const char *cache_directory);

// For a short run. It returns at once, and loads or builds a table of the default set when a search
// needs it, on that search's thread. Trouble with the cache is passed over in silence.
TableKeeper *tables_on_demand(const char *cache_directory);

const SlidingTables *tables_sliding(const TableKeeper *keeper);

bool tables_are_complete(const TableKeeper *keeper);

// Cancels a build and frees the tables, so no request may be running.
void tables_stop(TableKeeper *keeper);
