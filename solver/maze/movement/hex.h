// Hexagons in offset coordinates. A line is a row where rows are shifted, and else a column.
#pragma once

#include "solver/maze/movement/rules.h"

static inline bool hex_shifts_rows(HexLayout hex) {
    return hex <= HEX_EVEN_R;
}

// Whether the place's line is shifted by half a cell.
static inline bool hex_is_shifted(HexLayout hex, Place place) {
    int line = hex_shifts_rows(hex) ? place.row : place.col;
    return (line & 1) == (hex == HEX_ODD_R || hex == HEX_ODD_Q);
}

// The four diagonal steps, and the two along a line.
static inline Exits hex_steps(HexLayout hex) {
    return 0xaaU |
           (hex_shifts_rows(hex) ? 1U << STEP_R | 1U << STEP_L : 1U << STEP_D | 1U << STEP_U);
}

// After one of hex_steps, or stairs. A diagonal step goes half a cell along the line, which from a
// shifted line is a whole cell forward or none back, and from any other the reverse.
static inline Place hex_place_after(HexLayout hex, Place place, Step step) {
    Place after = place_after(place, step, 1);
    int along = hex_shifts_rows(hex) ? step_cols(step) : step_rows(step);
    if (step_is_diagonal(step) && (along > 0) != hex_is_shifted(hex, place)) {
        *(hex_shifts_rows(hex) ? &after.col : &after.row) -= along;
    }
    return after;
}

// Doubled coordinates: `row` is the line, and `col` counts half cells along it. Two centres are
// then sqrt(3 rows^2 + cols^2) half cells apart.
static inline Place hex_doubled(HexLayout hex, Place place) {
    int shift = hex_is_shifted(hex, place);
    return hex_shifts_rows(hex) ? (Place){place.level, place.row, 2 * place.col + shift}
                                : (Place){place.level, place.col, 2 * place.row + shift};
}

// Clockwise from east.
static inline int hex_degrees(HexLayout hex, Step step) {
    static const int16_t by_rows[] = {0, 60, 0, 120, 180, 240, 0, 300};
    static const int16_t by_cols[] = {0, 30, 90, 150, 0, 210, 270, 330};
    return (hex_shifts_rows(hex) ? by_rows : by_cols)[step];
}
