// The edges of a tour: cheapest paths from one waypoint to the others, and to a goal.
#pragma once

#include "solver/maze/general/state_search.h"
#include "solver/maze/search/search.h"

typedef struct {
    Cell from, to;
    Checkpoints keys;       // that it needs
    Checkpoints checkpoint; // on `to`
    Facing facing;          // at its end
    bool is_final;          // it ends the tour at a goal
    double cost;
    size_t first_step, step_count; // in `steps`, the last first
} Edge;

// Start with the first four members, and the rest zeroed.
typedef struct {
    StateSearch *search;
    Search *cell_search; // NULL, or for the fast paths where they can serve
    double most_cost;
    bool is_guided; // else no search has a heuristic
    ARRAY(Edge) list;
    Steps steps;
} Edges;

// Where edges begin, and where they may lead besides the checkpoints.
typedef struct {
    Cell cell;
    Facing facing;
    // Where `is_exact`, the edges serve only a tour that has been on just these.
    bool is_exact;
    Checkpoints been_on;
    const Cell *via;
    size_t via_count;
    bool may_finish;
    bool expects_flood; // it will likely cover all that it reaches, so a heuristic would only slow
                        // it
} EdgeSource;

// Adds all edges from the source that a cheapest tour may need. False at a limit.
bool edges_add_from(Edges *edges, EdgeSource source);

// Resets the general search, to begin at the source once it has its heuristic and marks.
bool edges_reset_search(Edges *edges, EdgeSource source);

void edges_free(Edges *edges);
