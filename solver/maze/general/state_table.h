// A record for each cell that a search comes near. They lie in pages that are made on first use, so
// a small search of a large map takes little time and memory.
#pragma once

#include "solver/core/array.h"
#include "solver/maze/rules.h"

// What is known of the paths to a cell that need these `keys`.
typedef struct {
    double cost;   // the least so far, or INFINITY
    uint32_t next; // 0, or 1 more than the index in `extras` of the cell's record for other keys
    Checkpoints keys;
    uint16_t facing : 4;            // of the path with that cost
    uint16_t closed : FACING_COUNT; // the facings that have been expanded
    uint16_t marks : 2;             // the caller's, in a cell's first record
} StateRecord;

enum { STATE_PAGE_CELLS = 128 };

// Start from a zeroed one.
typedef struct {
    uint32_t *page_ends; // by page of cells: 0, or where its records end
    size_t page_count;
    size_t first_page, end_page; // no others are in use
    ARRAY(StateRecord) records, extras;
} StateTable;

// Empties it, for a grid that is the same each time. False at a limit.
bool state_table_reset(Context *context, StateTable *table, const Grid *grid);

void state_table_free(Context *context, StateTable *table);

bool state_table_add_page(Context *context, StateTable *table, size_t page);

// A cell's first record, where its page is there.
static inline StateRecord *state_table_find(const StateTable *table, Cell cell) {
    size_t end = table->page_ends[(uint32_t)cell / STATE_PAGE_CELLS];
    return &table->records.items[end - STATE_PAGE_CELLS + (uint32_t)cell % STATE_PAGE_CELLS];
}

// A cell's first record, which the next call may move. NULL at a limit.
static inline StateRecord *state_table_at(Context *context, StateTable *table, Cell cell) {
    size_t page = (uint32_t)cell / STATE_PAGE_CELLS;
    return table->page_ends[page] || state_table_add_page(context, table, page)
               ? state_table_find(table, cell)
               : NULL;
}

static inline StateRecord *state_table_next(const StateTable *table, const StateRecord *record) {
    return record->next ? &table->extras.items[record->next - 1] : NULL;
}

// The first cell from this one on whose record has a cost, or NO_CELL.
Cell state_table_seen_from(const StateTable *table, Cell cell);
