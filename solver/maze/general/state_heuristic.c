#include "solver/maze/general/state_heuristic.h"

static Place place_of(const Maze *maze, Cell cell) {
    Place place = grid_place(&maze->grid, cell);
    return maze->rules.hex ? hex_doubled(maze->rules.hex, place) : place;
}

static double at_cell(const StateHeuristic *heuristic, const Maze *maze, Cell cell) {
    return state_heuristic_at(heuristic, grid_place(&maze->grid, cell), NO_FACING);
}

// Dijkstra's algorithm over the portals, backwards from the targets. A portal that saves nothing
// when its turn comes needs no box.
static void add_portal_boxes(StateHeuristic *heuristic, const Maze *maze) {
    for (size_t round = 0; round < maze->rules.portal_count; round++) {
        TargetBox best = {.rest = INFINITY};
        for (size_t at = 0; at < maze->rules.portal_count; at++) {
            const Portal *portal = &maze->rules.portals[at];
            double rest = portal->cost + at_cell(heuristic, maze, portal->to);
            if (rest < best.rest && rest < at_cell(heuristic, maze, portal->from)) {
                best = (TargetBox){place_box_of(place_of(maze, portal->from)), rest};
            }
        }
        if (isinf(best.rest)) {
            return;
        }
        heuristic->boxes[heuristic->box_count++] = best;
    }
}

// A path that takes portals pays for its last one, and for the walk from there.
static void cap_by_portals(StateHeuristic *heuristic, const Maze *maze) {
    double cap = INFINITY;
    for (size_t at = 0; at < maze->rules.portal_count; at++) {
        const Portal *portal = &maze->rules.portals[at];
        cap = fmin(cap, portal->cost + at_cell(heuristic, maze, portal->to));
    }
    heuristic->cap = cap;
}

static void add_turns(StateHeuristic *heuristic, const Movement *movement) {
    heuristic->has_turns = true;
    for (Step facing = 0; facing < STEP_NEXT_LEVEL; facing++) {
        double least = INFINITY;
        for (Exits steps = movement->planar_steps & ~(1U << facing); steps; steps &= steps - 1) {
            least = fmin(least, movement->turns[facing][exits_first(steps)]);
        }
        heuristic->least_turns[facing] = least;
    }
}

void state_heuristic_init(StateHeuristic *heuristic, const Movement *movement, const Cell *targets,
                          size_t count) {
    const Maze *maze = movement->maze;
    const MazeRules *rules = &maze->rules;
    *heuristic = (StateHeuristic){0};
    if (!count) {
        return;
    }
    StepPrices prices = rules->hex ? (StepPrices){0.5, 0.5}
                                   : step_prices(maze->diagonal ? movement->factors[STEP_DR] : 2);
    heuristic->long_cost = prices.long_cost * maze->least_cost;
    heuristic->short_cost = prices.short_cost * maze->least_cost;
    heuristic->level_cost = maze->least_cost;
    heuristic->cap = INFINITY;
    heuristic->hex = rules->hex;
    heuristic->wrapped = rules->wrap ? &maze->grid : NULL;
    size_t per_box = (count + MOST_GOAL_BOXES - 1) / MOST_GOAL_BOXES;
    for (size_t at = 0; at < count; at++) {
        Place place = place_of(maze, targets[at]);
        if (at % per_box == 0) {
            heuristic->boxes[heuristic->box_count++].box = place_box_of(place);
        }
        place_box_widen(&heuristic->boxes[heuristic->box_count - 1].box, place);
    }
    (rules->portal_count <= MOST_PORTAL_BOXES ? add_portal_boxes : cap_by_portals)(heuristic, maze);
    if (movement->has_turns && count == 1 && !rules->hex && !rules->wrap && !rules->portal_count) {
        add_turns(heuristic, movement);
    }
}
