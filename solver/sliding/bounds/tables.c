#include "solver/sliding/bounds/tables.h"

#include "solver/core/macros.h"

#include <stdlib.h>

// Every shape and home of the blank that a Board of up to 9 cells can have.
static const struct {
    int rows, cols, blank_home;
} FULL_SHAPES[] = {{3, 3, 0}, {3, 3, 1}, {3, 3, 4}, {4, 2, 0},
                   {4, 2, 2}, {3, 2, 0}, {3, 2, 2}, {2, 2, 0}};

struct SlidingTables {
    FullTable full[COUNT_OF(FULL_SHAPES)];
    _Atomic(const AdditivePdb *) newest;
    Context memory;
};

SlidingTables *sliding_tables_new(void) {
    SlidingTables *tables = calloc(1, sizeof *tables);
    if (!tables) {
        return NULL;
    }
    context_init(&tables->memory);
    for (size_t at = 0; at < COUNT_OF(FULL_SHAPES); at++) {
        if (!full_table_build(&tables->memory, FULL_SHAPES[at].rows, FULL_SHAPES[at].cols,
                              FULL_SHAPES[at].blank_home, &tables->full[at])) {
            sliding_tables_free(tables);
            return NULL;
        }
    }
    return tables;
}

void sliding_tables_free(SlidingTables *tables) {
    if (tables) {
        context_free(&tables->memory);
        free(tables);
    }
}

const FullTable *sliding_full_table(const SlidingTables *tables, const Board *board) {
    const FullTable *table = tables->full;
    while (table->rows != board->rows || table->cols != board->cols ||
           table->blank_home != board->blank_home) {
        table++;
    }
    return table;
}

void sliding_tables_publish(SlidingTables *tables, AdditivePdb *pdb) {
    pdb->older = atomic_load(&tables->newest);
    atomic_store(&tables->newest, pdb);
}

const AdditivePdb *sliding_pdb(const SlidingTables *tables, const Board *board) {
    const AdditivePdb *pdb = atomic_load(&tables->newest);
    while (pdb && (pdb->rows != board->rows || pdb->cols != board->cols)) {
        pdb = pdb->older;
    }
    return pdb;
}
