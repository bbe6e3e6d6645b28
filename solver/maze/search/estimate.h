// A floor under the cost from a cell to the nearest goal: its cost were there no walls, and every
// cell the cheapest. That is a distance in an easier maze, so it is consistent.
#pragma once

#include "solver/maze/place_box.h"
#include "solver/maze/rules.h"

enum { MOST_GOAL_BOXES = 8 };

// Zeroed, it estimates 0.
typedef struct {
    PlaceBox boxes[MOST_GOAL_BOXES]; // each around one goal, or around several where there are many
    int box_count;
    double long_cost, short_cost; // of a unit of the longer, and of the shorter, way in a level
} Estimate;

// In units of the maze's least cost, with this cost of a diagonal; 2 where there are none.
Estimate estimate_of(const Maze *maze, double diagonal_cost);

// From the start, in the maze's own units.
double estimate_from_start(const Maze *maze);

// A cost cut to 38 bits, so that equal sums of it are equal whatever their order. No cost changes
// by as much as one part in 10^11.
double estimate_rounded(double cost);

static inline int distance_to_range(int value, int low, int high) {
    int below = low - value, above = value - high;
    int distance = below > above ? below : above;
    return distance > 0 ? distance : 0;
}

static inline double estimate_at(const Estimate *estimate, Place place) {
    double least = 0;
    for (int at = 0; at < estimate->box_count; at++) {
        const PlaceBox *box = &estimate->boxes[at];
        int rows = distance_to_range(place.row, box->low.row, box->high.row);
        int cols = distance_to_range(place.col, box->low.col, box->high.col);
        int levels = distance_to_range(place.level, box->low.level, box->high.level);
        double cost = (rows > cols ? rows : cols) * estimate->long_cost +
                      (rows > cols ? cols : rows) * estimate->short_cost + levels;
        least = at == 0 || cost < least ? cost : least;
    }
    return least;
}
