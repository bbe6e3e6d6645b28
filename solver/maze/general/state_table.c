#include "solver/maze/general/state_table.h"

bool state_table_reset(Context *context, StateTable *table, const Grid *grid) {
    if (!table->page_ends) {
        table->page_count = (size_t)grid->size / STATE_PAGE_CELLS + 1;
        table->page_ends = ARENA_RESIZE(context, uint32_t, NULL, table->page_count);
    } else if (table->end_page) {
        memset(table->page_ends + table->first_page, 0,
               (table->end_page - table->first_page) * sizeof *table->page_ends);
        context_work(context, (table->end_page - table->first_page) / 256);
    }
    table->first_page = table->page_count;
    table->end_page = table->records.count = table->extras.count = 0;
    return table->page_ends != NULL;
}

void state_table_free(Context *context, StateTable *table) {
    arena_free(context, table->page_ends);
    ARRAY_FREE(context, &table->records);
    ARRAY_FREE(context, &table->extras);
}

// It grows by doubling, but never past a page for each page of cells.
static bool grow(Context *context, StateTable *table) {
    size_t wanted = 2 * table->records.capacity + 4 * (size_t)STATE_PAGE_CELLS;
    size_t most = table->page_count * STATE_PAGE_CELLS;
    wanted = wanted < most ? wanted : most;
    StateRecord *records = ARENA_RESIZE(context, StateRecord, table->records.items, wanted);
    if (records) {
        table->records.items = records;
        table->records.capacity = wanted;
    }
    return records != NULL;
}

bool state_table_add_page(Context *context, StateTable *table, size_t page) {
    if (table->records.count == table->records.capacity && !grow(context, table)) {
        return false;
    }
    StateRecord *records = table->records.items + table->records.count;
    for (int at = 0; at < STATE_PAGE_CELLS; at++) {
        records[at] = (StateRecord){.cost = INFINITY};
    }
    table->records.count += STATE_PAGE_CELLS;
    table->page_ends[page] = (uint32_t)table->records.count;
    table->first_page = page < table->first_page ? page : table->first_page;
    table->end_page = page >= table->end_page ? page + 1 : table->end_page;
    return context_work(context, 8);
}

Cell state_table_seen_from(const StateTable *table, Cell cell) {
    size_t page = (size_t)cell / STATE_PAGE_CELLS;
    for (page = page < table->first_page ? table->first_page : page; page < table->end_page;
         page++) {
        Cell first = (Cell)(page * STATE_PAGE_CELLS);
        for (cell = cell < first ? first : cell;
             table->page_ends[page] && cell < first + STATE_PAGE_CELLS; cell++) {
            if (!isinf(state_table_find(table, cell)->cost)) {
                return cell;
            }
        }
    }
    return NO_CELL;
}
