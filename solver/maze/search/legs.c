#include "solver/maze/search/legs.h"

#include <stdlib.h>

Leg leg_between(Place from, Place to) {
    int down = to.row - from.row, right = to.col - from.col;
    int rows = abs(down), cols = abs(right);
    Step vertical = down > 0 ? STEP_D : STEP_U, horizontal = right > 0 ? STEP_R : STEP_L;
    return (Leg){.diagonal =
                     down > 0 ? (right > 0 ? STEP_DR : STEP_DL) : (right > 0 ? STEP_UR : STEP_UL),
                 .straight = rows > cols ? vertical : horizontal,
                 .diagonals = rows < cols ? rows : cols,
                 .straights = abs(rows - cols)};
}

bool legs_to_steps(Context *context, const Maze *maze, const CellList *ends, Steps *steps) {
    bool is_split = maze->diagonal == DIAGONAL_NEVER;
    for (size_t left = ends->count; left > 1; left--) {
        Leg leg = leg_between(grid_place(&maze->grid, ends->items[left - 1]),
                              grid_place(&maze->grid, ends->items[left - 2]));
        size_t slanted = (size_t)leg.diagonals << is_split;
        uint8_t *room = steps_extend(context, steps, slanted + (size_t)leg.straights);
        if (!room) {
            return false;
        }
        for (size_t at = 0; at < slanted; at++) {
            room[at] = (uint8_t)step_turned(leg.diagonal, !is_split ? 0 : at % 2 ? 1 : -1);
        }
        memset(room + slanted, leg.straight, (size_t)leg.straights);
    }
    return true;
}
