// The stages, from the cheapest on. Each improves a bound, until the two meet.
#include "solver/snake/solve.h"

#include "solver/core/arena.h"
#include "solver/snake/search/astar.h"
#include "solver/snake/search/branch_and_bound.h"

// On a large grid, a short flood from the goal saves a search of all the rest when it is walled in.
enum { LARGE_GRID = 1 << 15, CELLS_NEAR_GOAL = 1 << 11 };

typedef struct {
    Context *context;
    const SnakePuzzle *puzzle;
    SnakeBounds bounds;
    const char *algorithm;
    bool is_disconnected;
} Solver;

// NULL where nothing more is to be done: at a limit, or where walls cut the goal off.
static const int32_t *flood_from_goal(Solver *solver, Cell most) {
    bool complete = false;
    const int32_t *from_goal =
        snake_goal_distances(solver->context, solver->puzzle, most, &complete);
    solver->is_disconnected = from_goal && complete && !from_goal[solver->puzzle->body[0]];
    return solver->is_disconnected ? NULL : from_goal;
}

static bool flood_near_goal(Solver *solver) {
    ArenaMark mark = arena_mark(solver->context);
    bool goes_on = flood_from_goal(solver, CELLS_NEAR_GOAL) != NULL;
    arena_release(solver->context, mark);
    return goes_on;
}

static void run_stages(Solver *solver) {
    Context *context = solver->context;
    const SnakePuzzle *puzzle = solver->puzzle;
    SnakeBounds *bounds = &solver->bounds;
    if ((puzzle->grid.size > LARGE_GRID && !flood_near_goal(solver)) ||
        !snake_astar(context, puzzle, bounds)) {
        return;
    }
    if (snake_is_settled(bounds)) {
        // Settled with no path means that A* refused no cell of the body: walls are the cause.
        solver->is_disconnected = bounds->upper_bound == SNAKE_NEVER;
        return;
    }
    const int32_t *from_goal = flood_from_goal(solver, puzzle->grid.size);
    SnakePosition position;
    if (from_goal && snake_position_init(&position, context, puzzle, from_goal)) {
        solver->algorithm = "branch_and_bound";
        snake_raise_lower_bound(bounds, snake_distance(&position, puzzle->body[0]));
        snake_branch_and_bound(&position, bounds);
    }
}

static Verdict verdict_of(const Solver *solver) {
    const SnakeBounds *bounds = &solver->bounds;
    if (solver->is_disconnected) {
        return verdict_unsolvable(solver->algorithm, "disconnected",
                                  "Walls cut the goal off from the head.");
    }
    if (bounds->upper_bound != SNAKE_NEVER) {
        return verdict_solved(solver->algorithm, bounds->upper_bound, bounds->lower_bound);
    }
    if (bounds->lower_bound == SNAKE_NEVER) {
        return verdict_unsolvable(solver->algorithm, "trapped",
                                  "The body cuts the head off from the goal, and the head has no "
                                  "room to turn round or to wait until the body has passed.");
    }
    return verdict_gave_up(solver->algorithm, bounds->lower_bound);
}

SnakeSolution snake_solve(Context *context, const SnakePuzzle *puzzle) {
    Solver solver = {.context = context, .puzzle = puzzle, .algorithm = "astar"};
    if (!grid_is_open(&puzzle->grid, puzzle->goal)) {
        return (SnakeSolution){
            .verdict = verdict_unsolvable("none", "goal_blocked", "The goal is a wall.")};
    }
    if (snake_bounds_init(context, &solver.bounds)) {
        ArenaMark mark = arena_mark(context);
        run_stages(&solver);
        arena_release(context, mark);
    }
    return (SnakeSolution){verdict_of(&solver), solver.bounds.moves};
}
