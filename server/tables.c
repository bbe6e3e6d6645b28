#include "server/tables.h"

#include <stdlib.h>

struct TableKeeper {
    SlidingTables *sliding;
};

size_t tables_peak_bytes(TableSet set) {
    (void)set;
    return (size_t)4 << 20;
}

TableKeeper *tables_start(TableSet set, const char *cache_directory) {
    (void)set;
    (void)cache_directory;
    TableKeeper *keeper = calloc(1, sizeof *keeper);
    if (keeper) {
        keeper->sliding = sliding_tables_new();
    }
    return keeper;
}

const SlidingTables *tables_sliding(const TableKeeper *keeper) {
    return keeper->sliding;
}

bool tables_are_complete(const TableKeeper *keeper) {
    return keeper->sliding != NULL;
}

void tables_stop(TableKeeper *keeper) {
    sliding_tables_free(keeper->sliding);
    free(keeper);
}
