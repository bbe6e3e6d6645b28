#include "solver/maze/general/general.h"

#include "solver/maze/general/tour.h"

#include <stdlib.h>

// Three steps of 0.1 are within 0.3, and a cost that was printed to 12 digits is within itself.
static const double MAX_COST_ROUNDING = 1e-10;

double general_most_cost(const Maze *maze) {
    return maze_max_cost(maze) * (1 + MAX_COST_ROUNDING);
}

static void prepare_movement(Movement *movement, const Maze *maze, double change_cost) {
    movement_init(movement, maze, change_cost);
    for (Step step = STEP_DR; step < STEP_NEXT_LEVEL; step += 2) {
        movement->factors[step] = cost_rounded(movement->factors[step]);
    }
}

double general_lower_bound(const Maze *maze) {
    Movement movement;
    StateHeuristic heuristic;
    prepare_movement(&movement, maze, 0);
    state_heuristic_init(&heuristic, &movement, maze->goals, maze->goal_count);
    return state_heuristic_at(&heuristic, grid_place(&maze->grid, maze->start),
                              movement_first_facing(&movement));
}

static StateSearch *need_states(Search *search, const Maze *maze, double change_cost) {
    if (!search->states) {
        search->states = ARENA_RESIZE(search->context, StateSearch, NULL, 1);
    }
    StateSearch *states = search->states;
    if (states) {
        states->context = search->context;
        states->visited = search->visited;
        prepare_movement(&states->movement, maze, change_cost);
    }
    return states;
}

void general_free(Search *search) {
    if (search->states) {
        state_search_free(search->states);
        arena_free(search->context, search->states);
        search->states = NULL;
    }
}

Cell general_find_path(Search *search, MazeAlgorithm algorithm, double change_cost,
                       double most_cost) {
    const Maze *maze = search->maze;
    StateSearch *states = need_states(search, maze, change_cost);
    Edges edges = {.search = states,
                   .cell_search = algorithm || search->visited ? NULL : search,
                   .most_cost = most_cost,
                   .is_guided = algorithm != MAZE_DIJKSTRA};
    Tour *tour = states ? tour_create(edges) : NULL;
    if (!tour) {
        return NO_CELL;
    }
    Cell goal = NO_CELL;
    double cost = INFINITY;
    radix_heap_clear(&states->open);
    if (tour_solve(tour, maze->start, movement_first_facing(&states->movement), &cost) &&
        !isinf(cost)) {
        tour_trace(tour, &search->steps, &goal);
    }
    // Only a single search's keys bound the whole.
    bool is_single = !maze->index.checkpoint_count && !maze->rules.via_count;
    search->lower_bound = is_single ? states->open.last : 0;
    tour_free(tour);
    return goal;
}

// A waypoint at which a path can begin its tour, and the cost of the rest.
typedef struct {
    Cell cell;
    Facing facing;
    double cost;
} TourStart;

typedef ARRAY(TourStart) TourStarts;

static bool add_tour_starts(StateSearch *states, Tour *tour, Cell cell, TourStarts *starts) {
    const Movement *movement = &states->movement;
    Facing first = movement_first_facing(movement);
    Exits facings =
        movement->has_turns ? (movement->planar_steps | 1U << first) & 0xff : 1U << NO_FACING;
    for (; facings && grid_is_open(&movement->maze->grid, cell); facings &= facings - 1) {
        TourStart start = {cell, (Facing)exits_first(facings), INFINITY};
        if (!tour_solve(tour, cell, start.facing, &start.cost) ||
            (!isinf(start.cost) && !ARRAY_PUSH(states->context, starts, start))) {
            return false;
        }
    }
    return true;
}

static bool find_tour_starts(StateSearch *states, TourStarts *starts) {
    const Maze *maze = states->movement.maze;
    Tour *tour = tour_create(
        (Edges){.search = states, .most_cost = general_most_cost(maze), .is_guided = true});
    bool is_going = tour != NULL;
    for (int at = 0; is_going && at < maze->index.checkpoint_count; at++) {
        is_going = add_tour_starts(states, tour, maze->index.checkpoints[at], starts);
    }
    if (is_going && maze->rules.via_count) {
        is_going = add_tour_starts(states, tour, maze->rules.via[0], starts);
    }
    tour_free(tour);
    return is_going;
}

static const Portal *reversed_portals(Context *context, const MazeRules *rules) {
    Portal *portals = ARENA_NEW(context, Portal, rules->portal_count);
    if (portals) {
        for (size_t at = 0; at < rules->portal_count; at++) {
            Portal portal = rules->portals[at];
            portals[at] = (Portal){portal.to, portal.from, portal.cost};
        }
        qsort(portals, rules->portal_count, sizeof *portals, compare_first_cells);
    }
    return portals;
}

// A path has no keys before its first waypoint. So one search backwards, with all doors shut,
// serves every cell: from each such waypoint at the cost of the rest, and from the goals if they
// count.
static bool add_backward_sources(StateSearch *states) {
    const Maze *maze = states->movement.maze;
    TourStarts starts = {0};
    bool is_going = find_tour_starts(states, &starts) && state_search_reset(states);
    states->most_cost = general_most_cost(maze);
    size_t goal_count = maze_progress_is_complete(maze, (Progress){0}) ? maze->goal_count : 0;
    for (size_t at = 0; is_going && at < goal_count; at++) {
        is_going = !grid_is_open(&maze->grid, maze->goals[at]) ||
                   state_search_add_source(states, maze->goals[at], NO_FACING, 0);
    }
    for (size_t at = 0; is_going && at < starts.count; at++) {
        TourStart start = starts.items[at];
        is_going = state_search_add_source(states, start.cell, start.facing, start.cost);
    }
    ARRAY_FREE(states->context, &starts);
    return is_going;
}

// The unit turns from its first facing to a label's. A tour that takes no step within a level keeps
// any facing, and costs the same from each.
bool general_distances(Search *search) {
    const Maze *maze = search->maze;
    StateSearch *states = need_states(search, maze, 0);
    if (!states || !add_backward_sources(states)) {
        return false;
    }
    states->gives_all = true;
    states->portals_in = reversed_portals(search->context, &maze->rules);
    Facing first = movement_first_facing(&states->movement);
    for (Settled settled; states->portals_in && state_search_next(states, &settled);) {
        Label label = settled.label;
        double turn = label.facing == NO_FACING ? 0 : states->movement.turns[first][label.facing];
        double cost = label.cost + turn;
        if (cost <= states->most_cost &&
            (!search->marks[label.cell] || cost < search->costs[label.cell])) {
            search->costs[label.cell] = cost;
            search->marks[label.cell] =
                MARK_SEEN | (label.step < STEP_COUNT ? step_reverse(label.step) : label.step);
        }
    }
    general_free(search);
    return !search->context->stop;
}

bool maze_drop_via_and_visit(Context *context, Maze *maze) {
    bool has_visit = maze->rules.visit_count > 0;
    maze->rules.via_count = maze->rules.visit_count = 0;
    return !has_visit || rule_index_create(context, &maze->grid, &maze->rules, &maze->index);
}

static bool list_reach(Context *context, const StateTable *least, MazeReach *reach) {
    for (Cell cell = state_table_seen_from(least, 0); cell != NO_CELL;
         cell = state_table_seen_from(least, cell + 1)) {
        if (!cell_list_push(context, &reach->cells, cell) ||
            !ARRAY_PUSH(context, &reach->costs, state_table_find(least, cell)->cost) ||
            !context_work(context, 1)) {
            return false;
        }
    }
    return true;
}

bool maze_reach(Context *context, const Maze *given, MazeReach *reach) {
    *reach = (MazeReach){0};
    if (!grid_is_open(&given->grid, given->start)) {
        return true;
    }
    Maze maze = *given;
    maze.goal_count = 0;
    maze.rules.fewest_turns = false;
    StateSearch states = {.context = context};
    StateTable least = {0};
    movement_init(&states.movement, &maze, 0);
    Tour *tour =
        maze_drop_via_and_visit(context, &maze)
            ? tour_create((Edges){.search = &states, .most_cost = general_most_cost(&maze)})
            : NULL;
    double no_cost = 0;
    bool is_found =
        tour && state_table_reset(context, &least, &maze.grid) &&
        tour_solve(tour, maze.start, movement_first_facing(&states.movement), &no_cost) &&
        tour_reach(tour, &least);
    tour_free(tour);
    state_search_free(&states);
    is_found = is_found && list_reach(context, &least, reach);
    state_table_free(context, &least);
    return is_found;
}
