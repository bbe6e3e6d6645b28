// The smallest box around some cells.
#pragma once

#include "solver/grid/grid.h"

typedef struct {
    Place low, high; // both inside
} PlaceBox;

static inline PlaceBox place_box_of(Place place) {
    return (PlaceBox){place, place};
}

static inline void range_widen(int value, int *low, int *high) {
    *low = value < *low ? value : *low;
    *high = value > *high ? value : *high;
}

static inline void place_box_widen(PlaceBox *box, Place place) {
    range_widen(place.level, &box->low.level, &box->high.level);
    range_widen(place.row, &box->low.row, &box->high.row);
    range_widen(place.col, &box->low.col, &box->high.col);
}

static inline int range_gap(int value, int low, int high) {
    int below = low - value, above = value - high;
    int gap = below > above ? below : above;
    return gap > 0 ? gap : 0;
}

// How far outside the box a place is, along each axis.
static inline Place place_box_gap(const PlaceBox *box, Place place) {
    return (Place){range_gap(place.level, box->low.level, box->high.level),
                   range_gap(place.row, box->low.row, box->high.row),
                   range_gap(place.col, box->low.col, box->high.col)};
}
