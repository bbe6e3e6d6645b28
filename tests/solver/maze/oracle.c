#include "tests/solver/maze/oracle.h"

#include "solver/core/arena.h"
#include "solver/core/macros.h"
#include "tests/support/unit.h"

static int below(Rng *rng, int bound) {
    return (int)rng_below(rng, (uint32_t)bound);
}

Cell maze_oracle_any_cell(const Maze *maze, Rng *rng) {
    const Grid *grid = &maze->grid;
    Cell cell = NO_CELL;
    for (int tries = 0; tries < 4 && (cell == NO_CELL || grid->walls[cell]); tries++) {
        int level = below(rng, grid->levels), row = below(rng, grid->rows);
        cell = grid_cell_at(grid, (Place){level, row, below(rng, grid->cols)});
    }
    return cell;
}

static void add_walls(Maze *maze, Rng *rng) {
    const Grid *grid = &maze->grid;
    int longest = below(rng, 2) ? 1 : 1 + below(rng, grid->cols), percent = below(rng, 45);
    int bars = grid->levels * grid->rows * grid->cols * percent / (50 * (longest + 1));
    for (; bars > 0; bars--) {
        Place place = grid_place(grid, maze_oracle_any_cell(maze, rng));
        int *along = below(rng, 2) ? &place.row : &place.col;
        for (int left = below(rng, longest); left >= 0 && grid_contains(grid, place); left--) {
            grid->walls[grid_cell_at(grid, place)] = 1;
            ++*along;
        }
    }
}

// Walls at every second cell of every second row make a maze of rooms.
static void add_wall_posts(Maze *maze, Rng *rng) {
    int top = below(rng, 2), left = below(rng, 2);
    for (int row = top; row < maze->grid.rows; row += 2) {
        for (int col = left; col < maze->grid.cols; col += 2) {
            maze->grid.walls[grid_cell(&maze->grid, row, col)] = 1;
        }
    }
}

static void add_stairs(Context *context, Maze *maze, Rng *rng) {
    uint8_t *stairs = ARENA_NEW(context, uint8_t, (size_t)maze->grid.size);
    for (int left = below(rng, 8); left > 0; left--) {
        Cell cell = maze_oracle_any_cell(maze, rng);
        stairs[cell] = grid_place(&maze->grid, cell).level + 1 < maze->grid.levels;
    }
    maze->stairs = stairs;
}

static void add_costs(Context *context, Maze *maze, Rng *rng) {
    static const double choices[] = {0.25, 0.3, 1, 1, 2, 9.5};
    double *costs = ARENA_NEW(context, double, (size_t)maze->grid.size);
    int kinds = below(rng, 4) ? (int)COUNT_OF(choices) : 1;
    for (Cell cell = 0; cell < maze->grid.size; cell++) {
        costs[cell] = choices[below(rng, kinds)];
    }
    maze->costs = costs;
    maze->least_cost = choices[0];
    maze->most_cost = choices[kinds - 1];
}

Maze maze_oracle_random(Context *context, Rng *rng, int side, unsigned features) {
    static const double diagonal_costs[] = {0.4, 1, 1.4, 1.7071, 2, 3};
    features &= rng_next(rng);
    int levels = features & ORACLE_LEVELS ? 2 + below(rng, 2) : 1, rows = 1 + below(rng, side);
    Grid grid;
    assert_true(grid_create(context, levels, rows, 1 + below(rng, side), false, &grid));
    Maze maze = maze_of(grid);
    maze.diagonal = (DiagonalRule)below(rng, below(rng, 2) ? 2 : 4);
    if (!below(rng, 3)) {
        maze.diagonal_cost = diagonal_costs[below(rng, COUNT_OF(diagonal_costs))];
    }
    add_walls(&maze, rng);
    if (!below(rng, 5)) {
        add_wall_posts(&maze, rng);
    }
    if (features & ORACLE_LEVELS) {
        add_stairs(context, &maze, rng);
    }
    if (features & ORACLE_COSTS) {
        add_costs(context, &maze, rng);
    }
    maze.goal_count = features & ORACLE_GOALS ? 2 + (size_t)below(rng, side) : 1;
    Cell *goals = ARENA_NEW(context, Cell, maze.goal_count);
    for (size_t at = 0; at < maze.goal_count; at++) {
        goals[at] = maze_oracle_any_cell(&maze, rng);
    }
    maze.goals = goals;
    maze.start = maze_oracle_any_cell(&maze, rng);
    return maze;
}

static bool is_open(const Grid *grid, int level, int row, int col) {
    Place place = {level, row, col};
    return grid_contains(grid, place) && !grid->walls[grid_cell_at(grid, place)];
}

Cell maze_oracle_step(const Maze *maze, Cell cell, Step step) {
    static const int open_sides_needed[] = {3, 2, 1, 0};
    const Grid *grid = &maze->grid;
    Place from = grid_place(grid, cell);
    Place to = {from.level + (step == STEP_NEXT_LEVEL) - (step == STEP_PREVIOUS_LEVEL),
                from.row + step_rows(step), from.col + step_cols(step)};
    if (grid->walls[cell] || !is_open(grid, to.level, to.row, to.col)) {
        return NO_CELL;
    }
    Cell next = grid_cell_at(grid, to);
    if (to.level != from.level) {
        return maze->stairs && maze->stairs[next < cell ? next : cell] ? next : NO_CELL;
    }
    int sides =
        is_open(grid, to.level, from.row, to.col) + is_open(grid, to.level, to.row, from.col);
    return !step_is_diagonal(step) || sides >= open_sides_needed[maze->diagonal] ? next : NO_CELL;
}

static double step_cost(const Maze *maze, Step step, Cell into) {
    return (maze->costs ? maze->costs[into] : 1) *
           (step_is_diagonal(step) ? maze->diagonal_cost : 1);
}

double *maze_oracle_costs(Context *context, const Maze *maze, Cell source) {
    size_t size = (size_t)maze->grid.size;
    double *costs = ARENA_NEW(context, double, size);
    Cell *queue = ARENA_NEW(context, Cell, size);
    bool *is_queued = ARENA_NEW(context, bool, size);
    for (size_t cell = 0; cell < size; cell++) {
        costs[cell] = INFINITY;
    }
    costs[source] = maze->grid.walls[source] ? INFINITY : 0;
    queue[0] = source;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        Cell cell = queue[head % size];
        is_queued[cell] = false;
        for (Step step = 0; step < STEP_COUNT; step++) {
            Cell next = maze_oracle_step(maze, cell, step);
            if (next != NO_CELL &&
                costs[cell] + step_cost(maze, step, next) < costs[next] - 1e-12) {
                costs[next] = costs[cell] + step_cost(maze, step, next);
                if (!is_queued[next]) {
                    is_queued[next] = true;
                    queue[tail++ % size] = next;
                }
            }
        }
    }
    return costs;
}

double maze_oracle_nearest(const Maze *maze, const double *costs) {
    double least = INFINITY;
    for (size_t at = 0; at < maze->goal_count; at++) {
        least = fmin(least, costs[maze->goals[at]]);
    }
    return least;
}

double maze_oracle_walk(const Maze *maze, const Steps *steps, Cell end) {
    Cell cell = maze->start;
    double cost = 0;
    for (size_t at = 0; at < steps->count; at++) {
        cell = maze_oracle_step(maze, cell, steps->items[at]);
        assert_true(cell != NO_CELL);
        cost += step_cost(maze, steps->items[at], cell);
    }
    assert_int_equal(cell, end);
    return cost;
}

typedef struct {
    const Maze *maze;
    PathVisitor *visit;
    void *visitor;
    bool *is_on_path;
    Steps steps;
} Lister;

static bool list_from(Lister *lister, Cell cell) {
    if (maze_is_goal(lister->maze, cell)) {
        return lister->visit(lister->visitor, &lister->steps);
    }
    bool is_going = true;
    lister->is_on_path[cell] = true;
    for (Step step = 0; step < STEP_COUNT && is_going; step++) {
        Cell next = maze_oracle_step(lister->maze, cell, step);
        if (next != NO_CELL && !lister->is_on_path[next]) {
            lister->steps.items[lister->steps.count++] = (uint8_t)step;
            is_going = list_from(lister, next);
            lister->steps.count--;
        }
    }
    lister->is_on_path[cell] = false;
    return is_going;
}

void maze_oracle_paths(Context *context, const Maze *maze, PathVisitor *visit, void *visitor) {
    size_t size = (size_t)maze->grid.size;
    Lister lister = {maze, visit, visitor, ARENA_NEW(context, bool, size),
                     .steps.items = ARENA_NEW(context, uint8_t, size)};
    if (!maze->grid.walls[maze->start]) {
        list_from(&lister, maze->start);
    }
}

void maze_oracle_repeat(int rounds, void (*check)(Context *context, Rng *rng)) {
    for (int seed = 0; seed < rounds; seed++) {
        Context context;
        context_init(&context);
        Rng rng = rng_from((uint64_t)seed);
        check(&context, &rng);
        context_free(&context);
    }
}
