// The general search's heuristic: the cost to the nearest target were there no walls, doors or
// one-way cells, and every cell the cheapest. Hexagons, wrapping and portals stay, since each can
// shorten a path. It is a distance in that relaxed maze, so it is admissible and consistent.
#pragma once

#include "solver/maze/movement/movement.h"
#include "solver/maze/search/heuristic.h"

enum { MOST_PORTAL_BOXES = 16 };

// Some targets, or the entrance of a portal. On hexagons it is in doubled coordinates.
typedef struct {
    PlaceBox box;
    double rest; // the least cost from there on
} TargetBox;

// Zeroed, it is 0 everywhere.
typedef struct {
    TargetBox boxes[MOST_GOAL_BOXES + MOST_PORTAL_BOXES]; // by `rest`, the least first
    int box_count;
    double cap; // no path through a portal that has no box costs less
    double long_cost, short_cost, level_cost;
    HexLayout hex;
    const Grid *wrapped; // or NULL
    bool has_turns;
    double least_turns[FACING_COUNT]; // the cheapest change of direction from each
} StateHeuristic;

void state_heuristic_init(StateHeuristic *heuristic, const Movement *movement, const Cell *targets,
                          size_t count);

static inline int wrapped_gap(int value, int low, int high, int size) {
    int gap = range_gap(value, low, high);
    int around = value < low ? value + size - high : low + size - value;
    return gap < around ? gap : around;
}

ALWAYS_INLINE double state_heuristic_to_box(const StateHeuristic *heuristic, const PlaceBox *box,
                                            Place place) {
    Place gap = place_box_gap(box, place);
    if (heuristic->wrapped) {
        gap.row = wrapped_gap(place.row, box->low.row, box->high.row, heuristic->wrapped->rows);
        gap.col = wrapped_gap(place.col, box->low.col, box->high.col, heuristic->wrapped->cols);
    }
    int longer = gap.row > gap.col ? gap.row : gap.col;
    // A step between lines of hexagons also goes half a cell along them.
    int shorter = heuristic->hex || gap.row < gap.col ? gap.row : gap.col;
    return longer * heuristic->long_cost + shorter * heuristic->short_cost +
           gap.level * heuristic->level_cost;
}

// A unit that does not face its one target must turn, and going straight on never changes that.
static inline double state_heuristic_turn(const StateHeuristic *heuristic, Place place,
                                          Facing facing) {
    Place target = heuristic->boxes[0].box.low;
    int rows = target.row - place.row, cols = target.col - place.col;
    int down = step_rows((Step)facing), right = step_cols((Step)facing);
    bool is_ahead = rows * right == cols * down && rows * down + cols * right >= 0;
    return is_ahead ? 0 : heuristic->least_turns[facing];
}

ALWAYS_INLINE double state_heuristic_at(const StateHeuristic *heuristic, Place place,
                                        Facing facing) {
    place = heuristic->hex ? hex_doubled(heuristic->hex, place) : place;
    double least = heuristic->cap;
    for (int at = 0; at < heuristic->box_count && heuristic->boxes[at].rest < least; at++) {
        const TargetBox *target = &heuristic->boxes[at];
        double cost = state_heuristic_to_box(heuristic, &target->box, place) + target->rest;
        least = cost < least ? cost : least;
    }
    return heuristic->has_turns ? least + state_heuristic_turn(heuristic, place, facing) : least;
}
