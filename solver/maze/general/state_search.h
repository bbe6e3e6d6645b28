// The general search: A* over whole states, which is exact under every rule. A state is a cell, a
// facing, and the keys that the path to it needs. It gives its labels in the order of their keys,
// and the first for a state is a cheapest path to it.
#pragma once

#include "solver/grid/cell_list.h"
#include "solver/maze/general/radix_heap.h"
#include "solver/maze/general/state_heuristic.h"
#include "solver/maze/general/state_table.h"

// A label's step where it has none.
enum { NO_STEP = 15 };

// Start from a zeroed one with a context and a movement. It serves many searches of one grid.
typedef struct StateSearch {
    Context *context;
    Movement movement;
    CellList *visited; // NULL, or where to note each cell expanded

    // Set these after state_search_reset.
    StateHeuristic heuristic;
    double most_cost;         // no label has a greater key
    Checkpoints held, absent; // keys that no path needs to note; that none may need
    bool gives_all;           // else it gives only the labels of marked cells
    // For a search backwards, with all doors shut: the maze's portals, each reversed, sorted.
    const Portal *portals_in;

    Exits pruned[NO_STEP + 1]; // by the step that led to a cell
    RadixHeap open;
    StateTable table;
    ARRAY(uint32_t) trail; // by label: its parent's number, and then four bits of its step
} StateSearch;

// A label that has been expanded.
typedef struct {
    Label label;
    uint32_t number;
    unsigned marks;
    bool is_first; // of its cell and keys
} Settled;

// Forgets the last search. False at a limit, as for all that follow.
bool state_search_reset(StateSearch *search);

// Adds to a cell's two bits of marks. `is_new`, unless NULL, tells whether that changed them.
bool state_search_mark(StateSearch *search, Cell cell, unsigned marks, bool *is_new);

bool state_search_add_source(StateSearch *search, Cell cell, Facing facing, double cost);

// False too where no label is left.
bool state_search_next(StateSearch *search, Settled *settled);

// Adds the steps from a source to a label, the last first.
bool state_search_trace(const StateSearch *search, uint32_t number, Steps *steps);

void state_search_free(StateSearch *search);
