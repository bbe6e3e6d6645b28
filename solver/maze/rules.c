#include "solver/maze/rules.h"

#include "solver/maze/movement/places.h"

bool maze_apply_rules(Context *context, Maze *maze) {
    *maze = maze_as_given(maze);
    return rule_index_create(context, &maze->grid, &maze->rules, &maze->index) &&
           (maze->rules.unit_size <= 1 || maze_find_places(context, maze));
}

Maze maze_as_given(const Maze *maze) {
    Maze given = *maze;
    if (maze->given_walls) {
        given.grid.walls = maze->given_walls;
        given.costs = maze->given_costs;
    }
    given.given_walls = NULL;
    given.given_costs = NULL;
    given.index = (RuleIndex){0};
    return given;
}

bool maze_set_costs(Context *context, Maze *maze, const double *costs) {
    enum { BLOCK = 4096 };
    const Grid *grid = &maze->grid;
    double least = INFINITY, most = 0;
    for (Cell cell = 0; cell < grid->size; cell++) {
        if (grid_is_open(grid, cell)) {
            least = costs[cell] < least ? costs[cell] : least;
            most = costs[cell] > most ? costs[cell] : most;
        }
        if (cell % BLOCK == 0 && !context_work(context, BLOCK / 16)) {
            return false;
        }
    }
    maze->costs = costs;
    maze->least_cost = most > 0 ? least : 1;
    maze->most_cost = most > 0 ? most : 1;
    return true;
}

RuleSet maze_rules(const Maze *maze) {
    const MazeRules *rules = &maze->rules;
    return (maze->diagonal ? RULE_DIAGONAL : 0) | (maze->costs ? RULE_COSTS : 0) |
           (maze->grid.levels > 1 ? RULE_LEVELS : 0) | (rules->unit_size > 1 ? RULE_UNIT_SIZE : 0) |
           (rules->hex ? RULE_HEX : 0) | (rules->wrap ? RULE_WRAP : 0) |
           (rules->one_way_count ? RULE_ONE_WAY : 0) | (rules->portal_count ? RULE_PORTALS : 0) |
           (rules->door_count ? RULE_DOORS : 0) | (rules->via_count ? RULE_VIA : 0) |
           (rules->visit_count ? RULE_VISIT : 0) | (rules->turn_cost > 0 ? RULE_TURN_COST : 0) |
           (rules->fewest_turns ? RULE_FEWEST_TURNS : 0) |
           (rules->has_max_cost ? RULE_MAX_COST : 0);
}

bool maze_is_goal(const Maze *maze, Cell cell) {
    for (size_t at = 0; at < maze->goal_count; at++) {
        if (maze->goals[at] == cell) {
            return true;
        }
    }
    return false;
}

StepOffsets maze_offsets(const Maze *maze) {
    StepOffsets offsets;
    for (Step step = 0; step < STEP_COUNT; step++) {
        offsets.of[step] = grid_offset(&maze->grid, step);
    }
    return offsets;
}

Place maze_place_after(const Maze *maze, Place place, Step step) {
    const MazeRules *rules = &maze->rules;
    if (step == STEP_PORTAL) {
        const Portal *portal = rules_portal(rules, grid_cell_at(&maze->grid, place));
        return portal ? grid_place(&maze->grid, portal->to) : place;
    }
    if (rules->hex) {
        return hex_place_after(rules->hex, place, step);
    }
    place = place_after(place, step, 1);
    return rules->wrap ? place_wrapped(&maze->grid, place) : place;
}
