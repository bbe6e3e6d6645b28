// Takes someone's steps by the rules, and says what is wrong with the first that breaks one.
#include "solver/core/arena.h"
#include "solver/grid/marks.h"
#include "solver/maze/movement/movement.h"

// The searches allow `max_cost` less rounding than this, so that none of their paths is refused.
static const double MAX_COST_ROUNDING = 6e-10;

typedef struct {
    const char *reason, *what;
} Fault;

// Why a step is none of the exits of a cell.
static Fault find_fault(const Maze *maze, Cell cell, Step step) {
    static const char *const diagonal_faults[] = {
        [DIAGONAL_NEVER] = "is diagonal, and 'diagonal' is 'never'",
        [DIAGONAL_NO_CORNER_CUTTING] = "cuts a corner, and both side cells must be open",
        [DIAGONAL_NO_SQUEEZING] = "squeezes between two walls, and one side cell must be open"};
    const Grid *grid = &maze->grid;
    const MazeRules *rules = &maze->rules;
    if (step == STEP_PORTAL && !rules_portal(rules, cell)) {
        return (Fault){"no_portal", "takes a portal where there is none"};
    }
    if (rules->hex && step < STEP_NEXT_LEVEL && !(hex_steps(rules->hex) >> step & 1)) {
        return (Fault){"not_adjacent", "leads to no neighbour of a hexagon in this layout"};
    }
    Place to = maze_place_after(maze, grid_place(grid, cell), step);
    int extra = rules->unit_size ? rules->unit_size - 1 : 0;
    bool is_inside = grid_contains(grid, to) &&
                     grid_contains(grid, (Place){to.level, to.row + extra, to.col + extra});
    if (is_inside && !grid_is_open(grid, grid_cell_at(grid, to))) {
        return (Fault){"wall", "runs into a wall"};
    }
    if (step_levels(step) && !(maze_exits(maze, cell) >> step & 1)) {
        return (Fault){"no_stairs", "changes level where there are no stairs"};
    }
    if (!is_inside) {
        return (Fault){"outside", "leaves the grid"};
    }
    if (maze->index.flags && maze->index.flags[cell] >> step & 1) {
        return (Fault){"one_way", "is not among the moves that 'one_way' allows there"};
    }
    return (Fault){"diagonal", diagonal_faults[maze->diagonal]};
}

static void note_fault(const Maze *maze, MazeWalk *walk, Step step, Fault fault) {
    replay_fault(&walk->replay, fault.reason, "The move %s from %s %s.", step_name(step),
                 cell_label(&maze->grid, walk->end).string, fault.what);
}

// Kahan's summation keeps nine digits over millions of steps.
typedef struct {
    double total, excess;
} Sum;

static Sum sum_with(Sum sum, double value) {
    double term = value - sum.excess, total = sum.total + term;
    return (Sum){total, (total - sum.total) - term};
}

static double sum_costs(const Maze *maze, const uint8_t *steps, size_t count) {
    StepOffsets offsets = maze_offsets(maze);
    Cell cell = maze->start;
    Sum sum = {0};
    for (size_t at = 0; at < count; at++) {
        cell += offsets.of[steps[at]];
        sum = sum_with(sum,
                       maze->costs[cell] * (step_is_diagonal(steps[at]) ? maze->diagonal_cost : 1));
    }
    return sum.total;
}

// A step within a level whose cell and side cells are all open is legal, unless it is a diagonal
// where there are none. Most paths are such throughout, and this test has no branch to mispredict.
static size_t walk_open_ground(const Maze *maze, const Steps *steps, Cell *cell,
                               size_t *diagonals) {
    int stride = maze->grid.stride;
    // A straight step has its own cell for both sides.
    const int32_t ahead[] = {1,  stride + 1,  stride,  stride - 1,
                             -1, -stride - 1, -stride, 1 - stride};
    const int32_t one_side[] = {1, 1, stride, -1, -1, -1, -stride, 1};
    const int32_t other_side[] = {1, stride, stride, stride, -1, -stride, -stride, -stride};
    unsigned barred = ~(PLANAR_STEP_COUNT - 1U) | (maze->diagonal == DIAGONAL_NEVER);
    const uint8_t *at = maze->grid.walls + *cell;
    size_t made = 0, slanted = 0;
    for (; made < steps->count; made++) {
        unsigned step = steps->items[made];
        if (step & barred || at[ahead[step]] | at[one_side[step]] | at[other_side[step]]) {
            break;
        }
        at += ahead[step];
        slanted += step & 1;
    }
    *cell = (Cell)(at - maze->grid.walls);
    *diagonals = slanted;
    return made;
}

// The fast path for CELL_GRAPH_RULES.
static void walk_cells(const Maze *maze, const Steps *steps, MazeWalk *walk) {
    StepOffsets offsets = maze_offsets(maze);
    Cell cell = maze->start;
    size_t diagonals = 0, made = walk_open_ground(maze, steps, &cell, &diagonals);
    for (; made < steps->count; made++) {
        Step step = steps->items[made];
        if (step_is_straight(step) ? !grid_is_open(&maze->grid, cell + offsets.of[step])
                                   : !(maze_exits(maze, cell) >> step & 1)) {
            break;
        }
        cell += offsets.of[step];
        diagonals += step_is_diagonal(step);
    }
    walk->end = cell;
    walk->cost = maze->costs ? sum_costs(maze, steps->items, made)
                             : (double)(made - diagonals) + (double)diagonals * maze->diagonal_cost;
    walk->replay.steps = made;
    if (made < steps->count) {
        note_fault(maze, walk, steps->items[made], find_fault(maze, cell, steps->items[made]));
    }
}

static void walk_states(const Maze *maze, const Steps *steps, MazeWalk *walk) {
    Movement movement;
    movement_init(&movement, maze, 0);
    double most_cost = maze_max_cost(maze) * (1 + MAX_COST_ROUNDING);
    Place place = grid_place(&maze->grid, maze->start);
    Sum sum = {0};
    walk->facing = movement_first_facing(&movement);
    walk->progress = maze_progress_on(maze, walk->progress, maze->start);
    for (; walk->replay.steps < steps->count; walk->replay.steps++) {
        Step step = steps->items[walk->replay.steps];
        Origin from = movement_origin(&movement, walk->end, place, walk->facing);
        if (!(from.exits >> step & 1)) {
            note_fault(maze, walk, step, find_fault(maze, walk->end, step));
            return;
        }
        Move move = movement_move(&movement, &from, step);
        if (move.key & ~walk->progress.checkpoints) {
            note_fault(maze, walk, step, (Fault){"door", "enters a door without its key"});
            return;
        }
        sum = sum_with(sum, move.cost);
        if (sum.total > most_cost) {
            note_fault(maze, walk, step, (Fault){"too_far", "takes the cost past 'max_cost'"});
            return;
        }
        walk->cost = sum.total;
        walk->turns += walk->facing != NO_FACING && walk->facing != move.facing;
        walk->facing = move.facing;
        walk->end = move.to;
        walk->progress = maze_progress_on(maze, walk->progress, move.to);
        place = move.place;
    }
}

MazeWalk maze_replay(const Maze *maze, const Steps *steps) {
    MazeWalk walk = {.end = maze->start, .facing = NO_FACING};
    if (!grid_is_open(&maze->grid, maze->start)) {
        if (steps->count) {
            replay_fault(&walk.replay, "start_blocked",
                         "The start is a wall, so no move is legal.");
        }
        return walk;
    }
    (maze_uses_only(maze, CELL_GRAPH_RULES) ? walk_cells : walk_states)(maze, steps, &walk);
    walk.replay.solved = !walk.replay.fault && maze_progress_is_complete(maze, walk.progress) &&
                         maze_is_goal(maze, walk.end);
    return walk;
}

static bool drop_done(Context *context, const RuleIndex *index, Checkpoints done,
                      MazeRules *rules) {
    Door *doors = ARENA_NEW(context, Door, rules->door_count);
    Cell *visit = ARENA_NEW(context, Cell, rules->visit_count);
    if (!doors || !visit) {
        return false;
    }
    size_t door_count = 0, visit_count = 0;
    for (size_t at = 0; at < rules->door_count; at++) {
        if (!(rule_index_checkpoint(index, rules->doors[at].key) & done)) {
            doors[door_count++] = rules->doors[at];
        }
    }
    for (size_t at = 0; at < rules->visit_count; at++) {
        if (!(rule_index_checkpoint(index, rules->visit[at]) & done)) {
            visit[visit_count++] = rules->visit[at];
        }
    }
    rules->doors = doors;
    rules->door_count = door_count;
    rules->visit = visit;
    rules->visit_count = visit_count;
    return true;
}

bool maze_continue(Context *context, Maze *maze, const MazeWalk *walk) {
    MazeRules *rules = &maze->rules;
    maze->start = walk->end;
    if (walk->facing != NO_FACING) {
        rules->has_facing = true;
        rules->facing = (Step)walk->facing;
    }
    rules->max_cost = fmax(0, rules->max_cost - walk->cost);
    if (walk->progress.via_count) {
        rules->via += walk->progress.via_count;
        rules->via_count -= walk->progress.via_count;
    }
    return !walk->progress.checkpoints ||
           (drop_done(context, &maze->index, walk->progress.checkpoints, rules) &&
            rule_index_create(context, &maze->grid, rules, &maze->index));
}

static bool is_same_place(Place one, Place other) {
    return one.level == other.level && one.row == other.row && one.col == other.col;
}

static bool prefers_portal(const Maze *maze, Place from, Facing facing, Step step) {
    Movement movement;
    movement_init(&movement, maze, 0);
    Origin origin = movement_origin(&movement, grid_cell_at(&maze->grid, from), from, facing);
    return origin.exits >> STEP_PORTAL & 1 &&
           (!(origin.exits >> step & 1) || movement_move(&movement, &origin, STEP_PORTAL).cost <
                                               movement_move(&movement, &origin, step).cost);
}

bool maze_step_between(const Maze *maze, Place from, Place to, Facing facing, Step *step) {
    const MazeRules *rules = &maze->rules;
    bool has_portal = rules->portal_count && grid_contains(&maze->grid, from) &&
                      rules_portal(rules, grid_cell_at(&maze->grid, from)) &&
                      is_same_place(maze_place_after(maze, from, STEP_PORTAL), to);
    for (*step = 0; *step < STEP_COUNT; (*step)++) {
        bool is_a_step = !rules->hex || step_levels(*step) || hex_steps(rules->hex) >> *step & 1;
        if (is_a_step && is_same_place(maze_place_after(maze, from, *step), to)) {
            *step = has_portal && prefers_portal(maze, from, facing, *step) ? STEP_PORTAL : *step;
            return true;
        }
    }
    *step = STEP_PORTAL;
    return has_portal;
}
