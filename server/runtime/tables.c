#include "server/runtime/tables.h"

#include "server/runtime/table_file.h"
#include "server/runtime/thread.h"
#include "solver/core/macros.h"
#include "solver/core/pages.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { BUILDER_NICENESS = 10, FULL_TABLE_BYTES = 9 << 20 };

// In the order of building. A set has those of the smaller sets too, which serve until its own
// come. The 7-8 and 6-6-6-6 partitions are Korf and Felner's.
static const struct {
    TableSet set;
    PartitionPlan plan;
} CATALOGUE[] = {
    {TABLES_SMALL, {4, 4, ".bbabbaabbaaccca"}},
    {TABLES_SMALL, {4, 3, ".aaaaaaabbbb"}},
    {TABLES_SMALL, {6, 2, ".aaaaaaabbbb"}},
    {TABLES_SMALL, {5, 2, ".aaaaaaabb"}},
    {TABLES_DEFAULT, {4, 4, ".aaaaaaabbbcbbbb"}},
    {TABLES_DEFAULT, {5, 5, ".aabbaaabbceeebcceddccddd"}},
    {TABLES_DEFAULT, {5, 3, ".aaaaaaabbbbbbb"}},
    {TABLES_DEFAULT, {7, 2, ".aaaaaaabbbbbb"}},
    {TABLES_DEFAULT, {8, 2, ".aaaaaaaccbbbbbb"}},
    {TABLES_LARGE, {4, 4, ".aaaaaaabbbbbbbb"}},
    {TABLES_LARGE, {5, 5, ".aabbaaabbccabbccdddccddd"}},
    {TABLES_LARGE, {8, 2, ".aaaaaaabbbbbbbc"}},
};

struct TableKeeper {
    SlidingTables *sliding;
    TableSet set;
    char *directory;
    bool saves;
    Context builder; // its memory holds the partitions
    pthread_t thread;
    atomic_bool is_cancelled, is_complete;
};

// The builder's memory is capped at this, so the figure cannot go stale unnoticed.
static size_t builder_bytes(TableSet set) {
    static const size_t mebibytes[] = {
        [TABLES_SMALL] = 15, [TABLES_DEFAULT] = 155, [TABLES_LARGE] = 650};
    return mebibytes[set] << 20;
}

size_t tables_peak_bytes(TableSet set) {
    return FULL_TABLE_BYTES + builder_bytes(set);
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

static bool provide_partition(TableKeeper *keeper, const PartitionPlan *plan) {
    Partition *partition = partition_new(&keeper->builder, plan);
    for (int at = 0; partition && at < partition->count; at++) {
        if (!provide_pattern(keeper, &partition->patterns[at])) {
            return false;
        }
    }
    if (partition) {
        sliding_tables_publish(keeper->sliding, partition);
    }
    return partition != NULL;
}

static void *build(void *argument) {
    TableKeeper *keeper = argument;
    thread_lower_priority(BUILDER_NICENESS);
    bool is_going = true;
    for (size_t at = 0; is_going && at < COUNT_OF(CATALOGUE); at++) {
        is_going =
            CATALOGUE[at].set > keeper->set || provide_partition(keeper, &CATALOGUE[at].plan);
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
    keeper->builder.cancelled = &keeper->is_cancelled;
    keeper->builder.arena.cap = builder_bytes(set);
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
