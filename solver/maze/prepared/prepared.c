// An index knows the map's walls and costs, but neither a request's further walls nor the rules
// that only forbid paths. Those can make no path cheaper. So a cheapest path of the index that
// keeps them is a cheapest one of the maze, and where the index has no path, neither has the maze.
#include "solver/maze/prepared/prepared.h"

#include "solver/core/pages.h"
#include "solver/maze/verdicts.h"

enum { FORBIDDING_RULES = RULE_ONE_WAY | RULE_DOORS | RULE_VIA | RULE_VISIT | RULE_MAX_COST };

// Each goal is a query of its own.
enum { MOST_HIERARCHY_GOALS = 32 };

struct PreparedSearch {
    Context *context;
    const PreparedMap *map;
    bool is_relaxed; // the index may take steps that the maze forbids
    SubgoalQuery subgoals;
    LandmarkSearch landmarks;
};

const char *index_name(IndexKind index) {
    static const char *const names[] = {"none", "contraction_hierarchy", "landmarks"};
    return names[index];
}

static size_t packed_size(PreparedMap *map) {
    Packing packing = {0};
    prepared_map_pack(&packing, map);
    return packing.size;
}

static IndexKind build_index(Context *context, PreparedMap *map, size_t most_bytes) {
    const Maze *maze = &map->maze;
    Maze relaxed = *maze;
    relaxed.rules = (MazeRules){0};
    StepCosts costs;
    if (maze_uses_only(maze, CELL_GRAPH_RULES | FORBIDDING_RULES) &&
        subgoals_step_costs(&relaxed, &costs)) {
        return subgoal_hierarchy_build(context, &relaxed, most_bytes, &map->hierarchy)
                   ? INDEX_HIERARCHY
                   : INDEX_NONE;
    }
    bool has_landmarks = maze_uses_only(maze, CELL_LANDMARK_RULES) &&
                         (size_t)maze->grid.size * sizeof(LandmarkDistances) <= most_bytes &&
                         cell_landmarks_build(context, maze, &map->landmarks);
    return has_landmarks ? INDEX_LANDMARKS : INDEX_NONE;
}

// What a map's arrays may take, so that their block stays in bounds once it is rounded up to pages.
static size_t share_of(const Grid *grid, size_t most_bytes) {
    const size_t least_bytes = 1 << 16, spare = 1 << 12;
    size_t bound =
        (size_t)grid->levels * (size_t)grid->rows * (size_t)grid->cols * PREPARED_BYTES_PER_CELL;
    bound = bound > least_bytes ? bound : least_bytes;
    bound = bound < most_bytes ? bound : most_bytes;
    size_t share = bound;
    while (share > spare && pages_rounded(share + share / 64 + spare) > bound) {
        share -= share / 64;
    }
    return share;
}

bool prepared_map_index(Context *context, PreparedMap *map, size_t most_bytes) {
    most_bytes = share_of(&map->maze.grid, most_bytes);
    size_t bare = packed_size(map);
    ArenaMark mark = arena_mark(context);
    map->index = bare < most_bytes ? build_index(context, map, most_bytes - bare) : INDEX_NONE;
    if (map->index == INDEX_NONE || context->stop) {
        map->index = INDEX_NONE;
        arena_release(context, mark);
    }
    return !context->stop;
}

static void pack_maze(Packing *packing, Maze *maze) {
    size_t size = (size_t)maze->grid.size;
    bool shares_costs = maze->given_costs == maze->costs;
    PACK(packing, maze->grid.walls, size);
    PACK(packing, maze->given_walls, size);
    PACK(packing, maze->stairs, size);
    PACK(packing, maze->costs, size);
    if (shares_costs) {
        maze->given_costs = maze->costs;
    } else {
        PACK(packing, maze->given_costs, size);
    }
    PACK(packing, maze->goals, maze->goal_count);
    PACK(packing, maze->index.flags, size);
    MazeRules *rules = &maze->rules;
    PACK(packing, rules->one_way, rules->one_way_count);
    PACK(packing, rules->portals, rules->portal_count);
    PACK(packing, rules->doors, rules->door_count);
    PACK(packing, rules->via, rules->via_count);
    PACK(packing, rules->visit, rules->visit_count);
}

void prepared_map_pack(Packing *packing, PreparedMap *map) {
    pack_maze(packing, &map->maze);
    if (map->index == INDEX_HIERARCHY) {
        subgoal_hierarchy_pack(packing, &map->maze.grid, &map->hierarchy);
    } else if (map->index == INDEX_LANDMARKS) {
        PACK(packing, map->landmarks.distances, map->maze.grid.size);
    }
}

static bool index_serves(const PreparedMap *map, const Maze *maze) {
    const Maze *own = &map->maze;
    RuleSet honoured =
        map->index == INDEX_HIERARCHY ? CELL_GRAPH_RULES | FORBIDDING_RULES : CELL_LANDMARK_RULES;
    return map->index != INDEX_NONE && maze_uses_only(maze, honoured) &&
           maze->diagonal == own->diagonal && maze->diagonal_cost == own->diagonal_cost &&
           maze->rules.hex == own->rules.hex && maze->rules.wrap == own->rules.wrap;
}

PreparedSearch *prepared_search_create(Context *context, const PreparedMap *map, const Maze *maze) {
    PreparedSearch *search = index_serves(map, maze) ? ARENA_NEW(context, PreparedSearch, 1) : NULL;
    if (!search) {
        return NULL;
    }
    search->context = context;
    search->map = map;
    if (map->index == INDEX_LANDMARKS) {
        search->landmarks = (LandmarkSearch){
            .context = context, .landmarks = &map->landmarks, .measured = &map->maze};
        return search;
    }
    search->is_relaxed =
        maze->grid.walls != map->maze.grid.walls || !maze_uses_only(maze, CELL_GRAPH_RULES);
    return subgoal_query_init(context, &map->maze, &map->hierarchy, &search->subgoals) ? search
                                                                                       : NULL;
}

IndexKind prepared_search_index(const PreparedSearch *search) {
    return search->map->index;
}

static RouteAnswer route(PreparedSearch *search, const Maze *maze, Cell goal, Steps *steps) {
    enum { USUAL_STEPS = 960 };
    if (!ARRAY_RESERVE(search->context, steps, USUAL_STEPS)) {
        return ROUTE_UNKNOWN;
    }
    return search->map->index == INDEX_HIERARCHY
               ? subgoal_query_route(&search->subgoals, maze->start, goal, steps)
               : landmark_search_route(&search->landmarks, maze, goal, steps);
}

// On a map that has a hierarchy, where all cells cost alike.
static double length_of(const Maze *maze, const Steps *steps) {
    size_t diagonals = 0;
    for (size_t at = 0; at < steps->count; at++) {
        diagonals += step_is_diagonal(steps->items[at]);
    }
    return (double)(steps->count - diagonals) + (double)diagonals * maze->diagonal_cost;
}

// Leaves `end` as NO_CELL where no goal can be reached. False where that is not known.
static bool route_to_nearest(PreparedSearch *search, const Maze *maze, MazeSolution *nearest) {
    Steps steps = {0};
    RouteAnswer answer = ROUTE_DISCONNECTED;
    for (size_t at = 0; at < maze->goal_count && answer != ROUTE_UNKNOWN; at++) {
        Cell goal = maze->goals[at];
        steps.count = 0;
        answer = grid_is_open(&maze->grid, goal) ? route(search, maze, goal, &steps)
                                                 : ROUTE_DISCONNECTED;
        if (answer == ROUTE_FOUND && (nearest->end == NO_CELL ||
                                      length_of(maze, &steps) < length_of(maze, &nearest->steps))) {
            Steps beaten = nearest->steps;
            nearest->steps = steps;
            nearest->end = goal;
            steps = beaten;
        }
    }
    ARRAY_FREE(search->context, &steps);
    return answer != ROUTE_UNKNOWN;
}

// Whether the index's answer is the maze's. A maze with rules of its own words its own verdict.
static bool holds(const PreparedSearch *search, const Maze *maze, const MazeSolution *solution) {
    if (solution->end == NO_CELL) {
        return !(maze_rules(maze) & FORBIDDING_RULES);
    }
    return !search->is_relaxed || maze_replay(maze, &solution->steps).replay.solved;
}

bool prepared_search_solve(PreparedSearch *search, const Maze *maze, MazeSolution *solution) {
    IndexKind index = search->map->index;
    *solution = (MazeSolution){.end = NO_CELL};
    if (maze->goal_count > (index == INDEX_HIERARCHY ? MOST_HIERARCHY_GOALS : 1) ||
        !route_to_nearest(search, maze, solution) || !holds(search, maze, solution)) {
        maze_solution_free(search->context, solution);
        return false;
    }
    const char *name = index_name(index);
    solution->verdict = solution->end == NO_CELL ? maze_disconnected(name) : verdict_optimal(name);
    return true;
}

MazeSolution prepared_solve(Context *context, const Maze *maze, const PreparedMap *map,
                            MazeOptions options) {
    MazeSolution solution;
    if (map && options.algorithm == MAZE_AUTO && !options.visited &&
        !maze_has_blocked_end(maze, NULL, &solution.verdict)) {
        PreparedSearch *search = prepared_search_create(context, map, maze);
        if (search && prepared_search_solve(search, maze, &solution) &&
            (solution.end != NO_CELL || !options.closest)) {
            return solution;
        }
    }
    return maze_solve(context, maze, options);
}
