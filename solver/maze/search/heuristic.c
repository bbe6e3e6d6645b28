#include "solver/maze/search/heuristic.h"

#include "solver/maze/general/general.h"

StepPrices step_prices(double diagonal_cost) {
    // Below 1, a zigzag of diagonals beats a straight line; above 2, two straight steps beat one.
    double long_cost = diagonal_cost < 1 ? diagonal_cost : 1;
    return (StepPrices){long_cost, (diagonal_cost < 2 ? diagonal_cost : 2) - long_cost};
}

Heuristic heuristic_of(const Maze *maze, double diagonal_cost) {
    Heuristic heuristic = {.prices = step_prices(diagonal_cost)};
    size_t per_box = (maze->goal_count + MOST_GOAL_BOXES - 1) / MOST_GOAL_BOXES;
    for (size_t at = 0; at < maze->goal_count; at++) {
        Place place = grid_place(&maze->grid, maze->goals[at]);
        if (at % per_box == 0) {
            heuristic.boxes[heuristic.box_count++] = place_box_of(place);
        }
        place_box_widen(&heuristic.boxes[heuristic.box_count - 1], place);
    }
    return heuristic;
}

double maze_lower_bound(const Maze *maze) {
    if (!maze_uses_only(maze, CELL_GRAPH_RULES)) {
        return general_lower_bound(maze);
    }
    Heuristic heuristic = heuristic_of(maze, maze->diagonal ? maze->diagonal_cost : 2);
    return heuristic_at(&heuristic, grid_place(&maze->grid, maze->start)) * maze->least_cost;
}

double cost_rounded(double cost) {
    enum { KEPT_BITS = 38 };
    int exponent = 0;
    double fraction = frexp(cost, &exponent);
    return ldexp(floor(ldexp(fraction, KEPT_BITS)), exponent - KEPT_BITS);
}
