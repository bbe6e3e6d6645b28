#include "tests/solver/maze/movement_oracle.h"

#include "solver/core/array.h"
#include "solver/core/macros.h"
#include "tests/support/unit.h"

#include <stdlib.h>

static int below(Rng *rng, int bound) {
    return (int)rng_below(rng, (uint32_t)bound);
}

// At most `*count` different cells, in order.
static Cell *some_cells(Context *context, Rng *rng, const Maze *maze, size_t *count) {
    Cell *cells = ARENA_NEW(context, Cell, *count);
    for (size_t at = 0; at < *count; at++) {
        cells[at] = maze_oracle_any_cell(maze, rng);
    }
    qsort(cells, *count, sizeof *cells, compare_first_cells);
    size_t kept = 1;
    for (size_t at = 1; at < *count; at++) {
        cells[kept] = cells[at];
        kept += cells[kept] != cells[kept - 1];
    }
    *count = kept;
    return cells;
}

static void add_one_way(Context *context, Rng *rng, Maze *maze) {
    size_t count = 1 + (size_t)below(rng, 12);
    const Cell *cells = some_cells(context, rng, maze, &count);
    OneWay *list = ARENA_NEW(context, OneWay, count);
    for (size_t at = 0; at < count; at++) {
        list[at] = (OneWay){cells[at], (Exits)below(rng, 1 << STEP_COUNT)};
    }
    maze->rules.one_way = list;
    maze->rules.one_way_count = count;
}

static void add_portals(Context *context, Rng *rng, Maze *maze) {
    static const double costs[] = {0, 0.1, 1, 4};
    size_t count = 1 + (size_t)below(rng, below(rng, 4) ? 5 : 40);
    const Cell *cells = some_cells(context, rng, maze, &count);
    Portal *list = ARENA_NEW(context, Portal, count);
    for (size_t at = 0; at < count; at++) {
        Cell to = maze_oracle_any_cell(maze, rng);
        list[at] = (Portal){cells[at], to, costs[below(rng, COUNT_OF(costs))]};
    }
    maze->rules.portals = list;
    maze->rules.portal_count = count;
}

static void add_doors(Context *context, Rng *rng, Maze *maze) {
    size_t count = 1 + (size_t)below(rng, 12), key_count = 3;
    const Cell *cells = some_cells(context, rng, maze, &count);
    const Cell *keys = some_cells(context, rng, maze, &key_count);
    Door *list = ARENA_NEW(context, Door, count);
    for (size_t at = 0; at < count; at++) {
        list[at] = (Door){cells[at], keys[below(rng, (int)key_count)]};
    }
    maze->rules.doors = list;
    maze->rules.door_count = count;
}

static void add_waypoints(Context *context, Rng *rng, RuleSet wanted, Maze *maze) {
    MazeRules *rules = &maze->rules;
    if (wanted & RULE_VIA) {
        rules->via_count = 1 + (size_t)below(rng, 3);
        Cell *via = ARENA_NEW(context, Cell, rules->via_count);
        for (size_t at = 0; at < rules->via_count; at++) {
            via[at] = maze_oracle_any_cell(maze, rng);
        }
        rules->via = via;
    }
    if (wanted & RULE_VISIT) {
        rules->visit_count = 1 + (size_t)below(rng, 3);
        rules->visit = some_cells(context, rng, maze, &rules->visit_count);
    }
}

void movement_oracle_add_rules(Context *context, Rng *rng, RuleSet wanted, Maze *maze) {
    static const double turn_costs[] = {0.1, 1, 3, 1000};
    MazeRules *rules = &maze->rules;
    rules->hex = wanted & RULE_HEX ? (HexLayout)(1 + below(rng, 4)) : HEX_NONE;
    maze->diagonal = rules->hex ? DIAGONAL_NEVER : maze->diagonal;
    rules->wrap = wanted & RULE_WRAP && !rules->hex && maze->grid.rows >= 3 && maze->grid.cols >= 3;
    rules->unit_size =
        wanted & RULE_UNIT_SIZE && !rules->hex && !rules->wrap ? 2 + below(rng, 2) : 0;
    assert_true(maze_apply_rules(context, maze));
    maze->start = maze_oracle_any_cell(maze, rng);
    rules->turn_cost = wanted & RULE_TURN_COST ? turn_costs[below(rng, COUNT_OF(turn_costs))] : 0;
    rules->fewest_turns = wanted & RULE_FEWEST_TURNS;
    rules->facing = (Step)(below(rng, PLANAR_STEP_COUNT) | (rules->hex != HEX_NONE));
    rules->has_facing = below(rng, 2);
    rules->has_max_cost = wanted & RULE_MAX_COST;
    rules->max_cost = below(rng, 15);
    if (wanted & RULE_ONE_WAY) {
        add_one_way(context, rng, maze);
    }
    if (wanted & RULE_PORTALS) {
        add_portals(context, rng, maze);
    }
    if (wanted & RULE_DOORS) {
        add_doors(context, rng, maze);
    }
    add_waypoints(context, rng, wanted, maze);
    assert_true(maze_apply_rules(context, maze));
}

// Wraps the place if need be. INFINITY where the unit does not fit there.
static double cost_of(const Maze *maze, Place *place) {
    const Grid *grid = &maze->grid;
    const uint8_t *walls = maze->given_walls ? maze->given_walls : grid->walls;
    const double *costs = maze->given_walls ? maze->given_costs : maze->costs;
    if (maze->rules.wrap) {
        place->row = (place->row + grid->rows) % grid->rows;
        place->col = (place->col + grid->cols) % grid->cols;
    }
    int side = maze->rules.unit_size ? maze->rules.unit_size : 1;
    double cost = 0;
    for (int at = 0; at < side * side; at++) {
        Place part = {place->level, place->row + at / side, place->col + at % side};
        if (!grid_contains(grid, part) || walls[grid_cell_at(grid, part)]) {
            return INFINITY;
        }
        cost = fmax(cost, costs ? costs[grid_cell_at(grid, part)] : 1);
    }
    return cost;
}

static void arrive(const Maze *maze, Unit *unit, Place place) {
    const MazeRules *rules = &maze->rules;
    Cell cell = grid_cell_at(&maze->grid, place);
    unit->place = place;
    for (size_t at = 0; at < rules->door_count; at++) {
        unit->been_on |= (unsigned)(rules->doors[at].key == cell) << at;
    }
    for (size_t at = 0; at < rules->visit_count; at++) {
        unit->been_on |= (unsigned)(rules->visit[at] == cell) << (rules->door_count + at);
    }
    while (unit->via_count < (int)rules->via_count && rules->via[unit->via_count] == cell) {
        unit->via_count++;
    }
}

static bool counts_turns(const Maze *maze) {
    return maze->rules.turn_cost > 0 || maze->rules.fewest_turns;
}

Unit movement_oracle_start(const Maze *maze) {
    Unit unit = {.facing =
                     maze->rules.has_facing && counts_turns(maze) ? (int)maze->rules.facing : -1};
    arrive(maze, &unit, grid_place(&maze->grid, maze->start));
    return unit;
}

// In degrees, from the centres of the cells.
static double direction_of(HexLayout hex, Step step) {
    bool by_rows = hex == HEX_ODD_R || hex == HEX_EVEN_R;
    double down = step_rows(step), right = step_cols(step);
    if (hex && step_is_diagonal(step)) {
        *(by_rows ? &down : &right) *= sqrt(3);
    }
    return round(atan2(down, right) * 180 / M_PI);
}

// What a step within a level multiplies a cost by; INFINITY where it is not allowed.
static double planar_factor(const Maze *maze, Place from, Step step, Place *to) {
    static const int open_sides_needed[] = {3, 2, 1, 0};
    HexLayout hex = maze->rules.hex;
    if (hex) {
        bool by_rows = hex == HEX_ODD_R || hex == HEX_EVEN_R;
        bool is_shifted =
            (by_rows ? from.row : from.col) % 2 == (hex == HEX_ODD_R || hex == HEX_ODD_Q);
        int along = by_rows ? step_cols(step) : step_rows(step);
        if (step_is_diagonal(step)) {
            *(by_rows ? &to->col : &to->row) =
                (by_rows ? from.col : from.row) + (along > 0) - !is_shifted;
        }
        return along ? 1 : INFINITY;
    }
    if (!step_is_diagonal(step)) {
        return 1;
    }
    int sides = !isinf(cost_of(maze, &(Place){from.level, from.row, to->col})) +
                !isinf(cost_of(maze, &(Place){from.level, to->row, from.col}));
    return sides >= open_sides_needed[maze->diagonal] ? maze->diagonal_cost : INFINITY;
}

static double step_cost(const Maze *maze, Place from, Step step, Place *to) {
    const MazeRules *rules = &maze->rules;
    Cell cell = grid_cell_at(&maze->grid, from);
    for (size_t at = 0; step == STEP_PORTAL && at < rules->portal_count; at++) {
        *to = grid_place(&maze->grid, rules->portals[at].to);
        if (rules->portals[at].from == cell && !isinf(cost_of(maze, to))) {
            return rules->portals[at].cost;
        }
    }
    for (size_t at = 0; at < rules->one_way_count; at++) {
        if (rules->one_way[at].cell == cell && !(rules->one_way[at].moves >> step & 1)) {
            return INFINITY;
        }
    }
    *to = place_after(from, step, 1);
    if (step < STEP_NEXT_LEVEL) {
        double factor = planar_factor(maze, from, step, to);
        return factor * cost_of(maze, to);
    }
    bool has_stairs = step != STEP_PORTAL && maze->stairs && grid_contains(&maze->grid, *to) &&
                      maze->stairs[grid_cell_at(&maze->grid, to->level < from.level ? *to : from)];
    return has_stairs ? cost_of(maze, to) : INFINITY;
}

bool movement_oracle_step(const Maze *maze, Unit *unit, Step step) {
    const MazeRules *rules = &maze->rules;
    Place to;
    double cost = step_cost(maze, unit->place, step, &to);
    if (isinf(cost) || isinf(cost_of(maze, &unit->place))) {
        return false;
    }
    for (size_t at = 0; at < rules->door_count; at++) {
        if (rules->doors[at].cell == grid_cell_at(&maze->grid, to) && !(unit->been_on >> at & 1)) {
            return false;
        }
    }
    if (step < STEP_NEXT_LEVEL && counts_turns(maze)) {
        if (unit->facing >= 0 && unit->facing != (int)step) {
            double angle =
                fabs(direction_of(rules->hex, step) - direction_of(rules->hex, (Step)unit->facing));
            cost += rules->turn_cost * fmin(angle, 360 - angle) / 90;
            unit->turns++;
        }
        unit->facing = (int)step;
    }
    unit->cost += cost;
    arrive(maze, unit, to);
    return true;
}

bool movement_oracle_is_done(const Maze *maze, const Unit *unit) {
    const MazeRules *rules = &maze->rules;
    return unit->via_count == (int)rules->via_count &&
           unit->been_on >> rules->door_count == (1U << rules->visit_count) - 1 &&
           maze_is_goal(maze, grid_cell_at(&maze->grid, unit->place));
}

typedef ARRAY(Unit) Units;

static bool is_before(const Unit *one, const Unit *other) {
    return fabs(one->cost - other->cost) > 1e-7 ? one->cost < other->cost
                                                : one->turns < other->turns;
}

// The open list is a binary heap.
static void insert(Context *context, Units *open, Unit unit) {
    size_t at = open->count;
    assert_true(ARRAY_PUSH(context, open, unit));
    for (; at && is_before(&unit, &open->items[(at - 1) / 2]); at = (at - 1) / 2) {
        open->items[at] = open->items[(at - 1) / 2];
    }
    open->items[at] = unit;
}

static Unit take_best(Units *open) {
    Unit best = open->items[0], last = open->items[--open->count];
    size_t at = 0;
    for (size_t child = 1; child < open->count; at = child, child = 2 * at + 1) {
        child += child + 1 < open->count && is_before(&open->items[child + 1], &open->items[child]);
        if (!is_before(&open->items[child], &last)) {
            break;
        }
        open->items[at] = open->items[child];
    }
    open->items[at] = last;
    return best;
}

static bool is_among(const Units *units, const Unit *unit) {
    for (size_t at = 0; at < units->count; at++) {
        const Unit *other = &units->items[at];
        if (other->facing == unit->facing && other->been_on == unit->been_on &&
            other->via_count == unit->via_count) {
            return true;
        }
    }
    return false;
}

Explored movement_oracle_explore(Context *context, const Maze *maze, Unit from) {
    size_t size = (size_t)maze->grid.size;
    Explored explored = {.best.cost = INFINITY, .costs = ARENA_NEW(context, double, size)};
    Units open = {0}, *closed = ARENA_NEW(context, Units, size);
    for (size_t cell = 0; cell < size; cell++) {
        explored.costs[cell] = INFINITY;
    }
    if (!isinf(cost_of(maze, &from.place))) {
        insert(context, &open, from);
    }
    while (open.count) {
        Unit unit = take_best(&open);
        Cell cell = grid_cell_at(&maze->grid, unit.place);
        if (is_among(&closed[cell], &unit) ||
            (maze->rules.has_max_cost && unit.cost > maze->rules.max_cost + 1e-9)) {
            continue;
        }
        assert_true(ARRAY_PUSH(context, &closed[cell], unit));
        explored.costs[cell] = fmin(explored.costs[cell], unit.cost);
        if (isinf(explored.best.cost) && movement_oracle_is_done(maze, &unit)) {
            explored.best = unit;
        }
        for (int step = 0; step <= STEP_PORTAL; step++) {
            Unit next = unit;
            if (movement_oracle_step(maze, &next, (Step)step) &&
                !is_among(&closed[grid_cell_at(&maze->grid, next.place)], &next)) {
                insert(context, &open, next);
            }
        }
    }
    return explored;
}
