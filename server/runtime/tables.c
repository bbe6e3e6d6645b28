#include "server/runtime/tables.h"

#include "server/runtime/table_file.h"
#include "server/runtime/thread.h"
#include "solver/core/pages.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { BUILDER_NICENESS = 10, FULL_TABLE_BYTES = 9 << 20 };

struct TableKeeper {
    SlidingTables *sliding;
    TableSet set;
    char *directory;
    bool saves;
    Context builder; // its memory holds the pattern databases
    pthread_t thread;
    atomic_bool is_cancelled, is_complete;
};

size_t tables_peak_bytes(TableSet set) {
    return FULL_TABLE_BYTES + catalogue_peak_bytes(set);
}

static bool provide_pattern(TableKeeper *keeper, Pattern *pattern) {
    Context *context = &keeper->builder;
    if (keeper->directory && table_file_load(context, keeper->directory, pattern)) {
        return true;
    }
    if (!pattern_fill(context, pattern)) {
        return false;
    }
    if (keeper->saves && !table_file_save(context, keeper->directory, pattern) && !context->stop) {
        fprintf(stderr, "puzzled: cannot save tables in %s, and goes on without: %s\n",
                keeper->directory, strerror(errno));
        keeper->saves = false;
    }
    return true;
}

static bool provide_pdb(TableKeeper *keeper, const TilePartition *partition) {
    AdditivePdb *pdb = pdb_new(&keeper->builder, partition);
    for (int at = 0; pdb && at < pdb->count; at++) {
        if (!provide_pattern(keeper, &pdb->patterns[at])) {
            return false;
        }
    }
    if (pdb) {
        sliding_tables_publish(keeper->sliding, pdb);
    }
    return pdb != NULL;
}

static void *build(void *argument) {
    TableKeeper *keeper = argument;
    thread_lower_priority(BUILDER_NICENESS);
    bool is_going = true;
    for (size_t at = 0; is_going && catalogue_partition(keeper->set, at); at++) {
        is_going = provide_pdb(keeper, catalogue_partition(keeper->set, at));
    }
    if (keeper->builder.stop == STOP_MEMORY) {
        fprintf(stderr, "puzzled: no memory for all the sliding-tile tables; hard boards will take "
                        "longer. Try a smaller set with --tables.\n");
    }
    pages_return_freed();
    atomic_store(&keeper->is_complete, is_going);
    return NULL;
}

static void free_keeper(TableKeeper *keeper) {
    context_free(&keeper->builder);
    sliding_tables_free(keeper->sliding);
    free(keeper->directory);
    free(keeper);
}

TableKeeper *tables_start(TableSet set, const char *cache_directory) {
    TableKeeper *keeper = calloc(1, sizeof *keeper);
    if (!keeper) {
        return NULL;
    }
    context_init(&keeper->builder);
    keeper->builder.budget->cancelled = &keeper->is_cancelled;
    keeper->builder.budget->memory.total = catalogue_peak_bytes(set);
    keeper->set = set;
    keeper->saves = cache_directory != NULL;
    keeper->directory = cache_directory ? strdup(cache_directory) : NULL;
    keeper->sliding = sliding_tables_new();
    if (!keeper->sliding || (cache_directory && !keeper->directory)) {
        free_keeper(keeper);
        return NULL;
    }
    keeper->thread = thread_start("tables", build, keeper);
    return keeper;
}

const SlidingTables *tables_sliding(const TableKeeper *keeper) {
    return keeper->sliding;
}

bool tables_are_complete(const TableKeeper *keeper) {
    return atomic_load(&keeper->is_complete);
}

void tables_stop(TableKeeper *keeper) {
    atomic_store(&keeper->is_cancelled, true);
    pthread_join(keeper->thread, NULL);
    free_keeper(keeper);
}
