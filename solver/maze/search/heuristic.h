// A*'s heuristic: the cost from a cell to the nearest goal were there no walls, and every cell the
// cheapest. That is an exact distance in a relaxed maze, so it is admissible and consistent.
#pragma once

#include "solver/maze/place_box.h"
#include "solver/maze/rules.h"

enum { MOST_GOAL_BOXES = 8 };

// What a cell of distance costs along the longer axis, and along the shorter.
typedef struct {
    double long_cost, short_cost;
} StepPrices;

// With this cost of a diagonal; 2 where there are none.
StepPrices step_prices(double diagonal_cost);

// Zeroed, it is 0 everywhere. Many goals share a few boxes, so its time does not grow with them.
typedef struct {
    PlaceBox boxes[MOST_GOAL_BOXES]; // each around one goal, or around several where there are many
    int box_count;
    StepPrices prices;
} Heuristic;

// In units of the maze's least cost, with this cost of a diagonal; 2 where there are none.
Heuristic heuristic_of(const Maze *maze, double diagonal_cost);

// The heuristic at the start, in the maze's own units, under any rules.
double maze_lower_bound(const Maze *maze);

// A cost cut to 38 bits, so that equal sums of it are equal whatever their order. No cost changes
// by as much as one part in 10^11.
double cost_rounded(double cost);

static inline double heuristic_at(const Heuristic *heuristic, Place place) {
    double least = 0;
    for (int at = 0; at < heuristic->box_count; at++) {
        Place gap = place_box_gap(&heuristic->boxes[at], place);
        double cost = (gap.row > gap.col ? gap.row : gap.col) * heuristic->prices.long_cost +
                      (gap.row > gap.col ? gap.col : gap.row) * heuristic->prices.short_cost +
                      gap.level;
        least = at == 0 || cost < least ? cost : least;
    }
    return least;
}
