// The stages, from the cheapest on. Each improves the best route or the floor, until they meet.
#include "solver/snake/solve.h"

#include "solver/core/arena.h"
#include "solver/snake/search/direct.h"
#include "solver/snake/search/search.h"

// On a large grid, a look round the goal saves a search of all the rest when it is walled in.
enum { LARGE_GRID = 1 << 15, CELLS_ROUND_GOAL = 1 << 11 };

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
        snake_flood_from_goal(solver->context, solver->puzzle, most, &complete);
    solver->is_disconnected = from_goal && complete && !from_goal[solver->puzzle->body[0]];
    return solver->is_disconnected ? NULL : from_goal;
}

static bool look_round_goal(Solver *solver) {
    ArenaMark mark = arena_mark(solver->context);
    bool goes_on = flood_from_goal(solver, CELLS_ROUND_GOAL) != NULL;
    arena_release(solver->context, mark);
    return goes_on;
}

static void run_stages(Solver *solver) {
    Context *context = solver->context;
    const SnakePuzzle *puzzle = solver->puzzle;
    SnakeBounds *bounds = &solver->bounds;
    if ((puzzle->grid.size > LARGE_GRID && !look_round_goal(solver)) ||
        !snake_search_direct(context, puzzle, bounds)) {
        return;
    }
    if (snake_is_settled(bounds)) {
        // With no route, the body refused it nothing, so walls alone are to blame.
        solver->is_disconnected = bounds->best == SNAKE_NEVER;
        return;
    }
    const int32_t *from_goal = flood_from_goal(solver, puzzle->grid.size);
    SnakePosition position;
    if (from_goal && snake_position_init(&position, context, puzzle, from_goal)) {
        solver->algorithm = "branch_and_bound";
        snake_raise_floor(bounds, snake_distance(&position, puzzle->body[0]));
        snake_search(&position, bounds);
    }
}

static Verdict verdict_of(const Solver *solver) {
    const SnakeBounds *bounds = &solver->bounds;
    if (solver->is_disconnected) {
        return verdict_unsolvable(solver->algorithm, "disconnected",
                                  "Walls cut the goal off from the head.");
    }
    if (bounds->best != SNAKE_NEVER) {
        return verdict_solved(solver->algorithm, bounds->best, bounds->floor);
    }
    if (bounds->floor == SNAKE_NEVER) {
        return verdict_unsolvable(solver->algorithm, "trapped",
                                  "The body cuts the head off from the goal, and the head has no "
                                  "room to turn round or to wait until the body has passed.");
    }
    return verdict_gave_up(solver->algorithm, bounds->floor);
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
