// What the searches share: a byte of marks a cell, and the result. One Search serves many queries
// on the same walls, since only the cells that a query has marked are cleared after it.
#pragma once

#include "solver/grid/cell_list.h"
#include "solver/maze/rules.h"

enum {
    MARK_STEP = 0x0f, // the step that led here
    MARK_SEEN = 0x10,
    MARK_CLOSED = 0x20, // expanded; in depth-first search, blocked
    MARK_GOAL = 0x40,
};

typedef struct JumpMaps JumpMaps;
typedef struct StateSearch StateSearch;

typedef struct {
    Context *context;
    const Maze *maze; // its ends may change between queries
    StepOffsets offsets;
    uint8_t *marks;
    Cell lowest, highest; // no other cell has been expanded
    double *costs;        // by cell, where seen; made by the search that needs them
    JumpMaps *jump_maps;  // likewise
    StateSearch *states;  // likewise

    CellList *visited;  // NULL, or where to note each cell expanded
    Steps steps;        // the path found, for the caller to keep
    double lower_bound; // proven, where a limit has ended the search
} Search;

// These searches honour CELL_GRAPH_RULES. Each returns the goal that `steps` lead to. NO_CELL is a
// proof that there is none, unless the context has stopped.
Cell search_depth_first(Search *search);
Cell search_breadth_first(Search *search);
Cell search_dijkstra(Search *search);
Cell search_astar(Search *search);
Cell search_jump_points(Search *search);

// After search_depth_first or search_resume: the next simple path in the same order.
Cell search_next_path(Search *search, Cell goal);

// Makes `steps`, a legal walk, the path last found. Returns how many of them can be taken before
// they enter a cell again or leave a goal; the search is usable only if that is all.
size_t search_resume(Search *search, Steps steps);

// These two mark all that the sources reach as seen, and fill in `costs`, where there are any,
// with the least cost from each cell to a source. False at a limit.
bool search_flood(Search *search, const Cell *sources, size_t count);
bool search_flood_by_cost(Search *search, const Cell *sources, size_t count);

// It has neither marks nor costs until they are needed.
Search search_of(Context *context, const Maze *maze);
bool search_need_marks(Search *search);
bool search_need_costs(Search *search);

// Makes the marks too, if need be.
bool search_mark_goals(Search *search);

// Clears all marks, while the maze still has the goals that were marked.
void search_clear(Search *search);

static inline void search_touch(Search *search, Cell cell) {
    search->lowest = cell < search->lowest ? cell : search->lowest;
    search->highest = cell > search->highest ? cell : search->highest;
}

// Counts a node. False at a limit.
static inline bool search_expand(Search *search, Cell cell) {
    search_touch(search, cell);
    return context_expand(search->context, 1) &&
           (!search->visited || cell_list_push(search->context, search->visited, cell));
}

// Sets `steps` by the marks from the start to `end`, and returns `end`; NO_CELL at a limit.
Cell search_trace(Search *search, Cell end);
