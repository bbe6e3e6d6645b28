#include "server/runtime/tables.h"

#include "server/runtime/table_file.h"
#include "server/runtime/thread.h"
#include "solver/core/arena.h"
#include "solver/core/pages.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { BUILDER_NICENESS = 10, FULL_TABLE_BYTES = 9 << 20 };

struct TableKeeper {
    SlidingTables *sliding;
    TableSet set;
    char *directory;
    bool saves;
    Context builder; // its memory holds the pattern databases
    // In the background:
    pthread_t thread;
    atomic_bool is_cancelled, is_complete;
    // On demand:
    bool is_on_demand;
    pthread_mutex_t full_table_lock, builder_lock;
    bool has_failed[PATTERN_MOST_CELLS + 1][PATTERN_MOST_CELLS + 1]; // by rows, then columns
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
        if (!keeper->is_on_demand) {
            fprintf(stderr, "puzzled: cannot save tables in %s, and goes on without: %s\n",
                    keeper->directory, strerror(errno));
        }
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

static void add_full_table(void *store, const Board *board) {
    TableKeeper *keeper = store;
    pthread_mutex_lock(&keeper->full_table_lock);
    sliding_tables_add_full(keeper->sliding, board);
    pthread_mutex_unlock(&keeper->full_table_lock);
}

static bool lock_builder(TableKeeper *keeper, Context *context, int64_t deadline_ns) {
    while (pthread_mutex_trylock(&keeper->builder_lock) != 0) {
        if (!context_poll(context) || monotonic_ns() > deadline_ns) {
            return false;
        }
        usleep(1000);
    }
    return true;
}

// Takes at most half of the request's time, so that the search can still go on without. A shape
// that has failed so is not tried again, but its finished patterns are on disk for the next run.
static void add_pdb(void *store, Context *context, const Board *board) {
    TableKeeper *keeper = store;
    const TilePartition *partition = catalogue_strongest(keeper->set, board->rows, board->cols);
    int64_t deadline_ns = context->budget->deadline_ns / 2 + monotonic_ns() / 2;
    if (!partition || !lock_builder(keeper, context, deadline_ns)) {
        return;
    }
    bool *has_failed = &keeper->has_failed[board->rows][board->cols];
    if (!*has_failed && !sliding_pdb(keeper->sliding, board)) {
        Context *builder = &keeper->builder;
        ArenaMark mark = arena_mark(builder);
        builder->budget->deadline_ns = deadline_ns;
        builder->budget->cancelled = context->budget->cancelled;
        *has_failed = !provide_pdb(keeper, partition);
        if (*has_failed) {
            arena_release(builder, mark);
        }
        builder->stop = STOP_NONE;
    }
    pthread_mutex_unlock(&keeper->builder_lock);
}

static void free_keeper(TableKeeper *keeper) {
    pthread_mutex_destroy(&keeper->full_table_lock);
    pthread_mutex_destroy(&keeper->builder_lock);
    context_free(&keeper->builder);
    sliding_tables_free(keeper->sliding);
    free(keeper->directory);
    free(keeper);
}

static TableKeeper *new_keeper(TableSet set, const char *cache_directory, bool is_on_demand) {
    TableKeeper *keeper = calloc(1, sizeof *keeper);
    if (!keeper) {
        return NULL;
    }
    pthread_mutex_init(&keeper->full_table_lock, NULL);
    pthread_mutex_init(&keeper->builder_lock, NULL);
    context_init(&keeper->builder);
    keeper->builder.budget->memory.total = catalogue_peak_bytes(set);
    keeper->set = set;
    keeper->is_on_demand = is_on_demand;
    keeper->saves = cache_directory != NULL;
    keeper->directory = cache_directory ? strdup(cache_directory) : NULL;
    keeper->sliding = is_on_demand
                          ? sliding_tables_from((TableSource){add_full_table, add_pdb, keeper})
                          : sliding_tables_new();
    if (!keeper->sliding || (cache_directory && !keeper->directory)) {
        free_keeper(keeper);
        return NULL;
    }
    return keeper;
}

TableKeeper *tables_start(TableSet set, const char *cache_directory) {
    TableKeeper *keeper = new_keeper(set, cache_directory, false);
    if (keeper) {
        keeper->builder.budget->cancelled = &keeper->is_cancelled;
        keeper->thread = thread_start("tables", build, keeper);
    }
    return keeper;
}

TableKeeper *tables_on_demand(const char *cache_directory) {
    return new_keeper(TABLES_DEFAULT, cache_directory, true);
}

const SlidingTables *tables_sliding(const TableKeeper *keeper) {
    return keeper->sliding;
}

bool tables_are_complete(const TableKeeper *keeper) {
    return atomic_load(&keeper->is_complete);
}

void tables_stop(TableKeeper *keeper) {
    if (!keeper->is_on_demand) {
        atomic_store(&keeper->is_cancelled, true);
        pthread_join(keeper->thread, NULL);
    }
    free_keeper(keeper);
}
