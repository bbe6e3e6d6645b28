#include "solver/sliding/bounds/tables.h"

#include "solver/core/macros.h"

#include <stdlib.h>

// Every shape and home of the blank that a Board of up to 9 cells can have.
static const Board FULL_SHAPES[] = {{3, 3, .blank_home = 0}, {3, 3, .blank_home = 1},
                                    {3, 3, .blank_home = 4}, {4, 2, .blank_home = 0},
                                    {4, 2, .blank_home = 2}, {3, 2, .blank_home = 0},
                                    {3, 2, .blank_home = 2}, {2, 2, .blank_home = 0}};

struct SlidingTables {
    FullTable full[COUNT_OF(FULL_SHAPES)];
    atomic_bool has_full[COUNT_OF(FULL_SHAPES)];
    _Atomic(const AdditivePdb *) newest;
    TableSource source;
    Context memory;
};

SlidingTables *sliding_tables_from(TableSource source) {
    SlidingTables *tables = calloc(1, sizeof *tables);
    if (tables) {
        tables->source = source;
        context_init(&tables->memory);
    }
    return tables;
}

SlidingTables *sliding_tables_new(void) {
    SlidingTables *tables = sliding_tables_from((TableSource){0});
    for (size_t at = 0; tables && at < COUNT_OF(FULL_SHAPES); at++) {
        if (!sliding_tables_add_full(tables, &FULL_SHAPES[at])) {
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

static size_t full_shape_of(const Board *board) {
    size_t at = 0;
    while (FULL_SHAPES[at].rows != board->rows || FULL_SHAPES[at].cols != board->cols ||
           FULL_SHAPES[at].blank_home != board->blank_home) {
        at++;
    }
    return at;
}

bool sliding_tables_add_full(SlidingTables *tables, const Board *board) {
    size_t at = full_shape_of(board);
    if (!tables->has_full[at]) {
        tables->has_full[at] = full_table_build(&tables->memory, board->rows, board->cols,
                                                board->blank_home, &tables->full[at]);
    }
    return tables->has_full[at];
}

const FullTable *sliding_full_table(Context *context, const SlidingTables *tables,
                                    const Board *board) {
    size_t at = full_shape_of(board);
    if (!tables->has_full[at]) {
        tables->source.add_full_table(tables->source.store, board);
        if (!tables->has_full[at]) {
            context_stop(context, STOP_MEMORY);
            return NULL;
        }
    }
    return &tables->full[at];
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

const AdditivePdb *sliding_demand_pdb(Context *context, const SlidingTables *tables,
                                      const Board *board) {
    if (tables->source.add_pdb && !sliding_pdb(tables, board)) {
        tables->source.add_pdb(tables->source.store, context, board);
    }
    return sliding_pdb(tables, board);
}
