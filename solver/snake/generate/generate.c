// Lays a body and stones, and then picks the goal by floods from the head. The solver plays no
// part, so nothing that it comes to do better can change a seed's puzzle.
#include "solver/snake/generate/generate.h"

#include "solver/core/arena.h"
#include "solver/snake/generate/floods.h"
#include "solver/snake/generate/grade.h"
#include "solver/snake/generate/random_path.h"

// Layouts are tried until one has a good goal, or about this many cells have been laid out.
enum { CELLS_FOR_TRIES = 2000000, FEWEST_TRIES = 3, MOST_TRIES = 400 };

enum { FAR_ON_ANY_GRID = 500 };

// From the worst to the best.
typedef enum {
    GOAL_NONE,
    GOAL_PLAIN, // the body is not in the way
    GOAL_UNDER_BODY,
    GOAL_NEAR,
    GOAL_FAR, // a quarter of the rows and columns together, or more
} GoalGrade;

typedef struct {
    Cell cell;
    GoalGrade grade;
    int steps, detour;
} Goal;

static Goal goal_at(const Floods *floods, Cell cell) {
    Goal goal = {.cell = cell};
    if (!floods_measure(floods, cell, &goal.steps, &goal.detour)) {
        return (Goal){.grade = GOAL_NONE};
    }
    if (!goal.detour) {
        goal.grade = GOAL_PLAIN;
    } else if (floods->release[cell]) {
        goal.grade = GOAL_UNDER_BODY;
    } else {
        const Grid *grid = &floods->puzzle->grid;
        int across = grid->rows + grid->cols;
        goal.grade =
            4 * goal.steps >= across || goal.steps >= FAR_ON_ANY_GRID ? GOAL_FAR : GOAL_NEAR;
    }
    return goal;
}

// Of the best grade, the cell whose score is highest after a random cut of up to a half. The score
// favours both a long path and a large share of it that is due to the body.
static bool choose_goal(const Floods *floods, Rng *rng, Goal *chosen) {
    enum { CUTS = 64 };
    uint64_t salt = rng_next(rng), best_score = 0;
    *chosen = (Goal){.grade = GOAL_NONE};
    for (Cell at = 1; at < floods->queued; at++) {
        Goal goal = goal_at(floods, floods->queue[at]);
        uint64_t score = (uint64_t)goal.steps * (uint64_t)(goal.detour + 1) *
                         (CUTS + hash_add(salt, (uint64_t)goal.cell) % CUTS);
        if (goal.grade > chosen->grade || (goal.grade == chosen->grade && score > best_score)) {
            *chosen = goal;
            best_score = score;
        }
        if (!context_work(floods->context, 1)) {
            return false;
        }
    }
    return true;
}

// The path has a cell before the head, which stays open, so there is always some goal.
static bool lay_out(Context *context, const SnakeRecipe *recipe, Rng *rng, SnakePuzzle *puzzle) {
    *puzzle = (SnakePuzzle){.length = recipe->length, .tail = recipe->tail};
    Grid *grid = &puzzle->grid;
    Cell *path = ARENA_NEW(context, Cell, (size_t)recipe->length + 1);
    if (!path || !grid_create(context, 1, recipe->rows, recipe->cols, false, grid) ||
        !snake_random_path(context, rng, grid, path, recipe->length + 1)) {
        return false;
    }
    for (int row = 0; row < grid->rows; row++) {
        for (Cell cell = grid_cell(grid, row, 0), end = cell + grid->cols; cell < end; cell++) {
            grid->walls[cell] = rng_chance(rng, recipe->density);
        }
        if (!context_work(context, 1 + (uint64_t)grid->cols / 8)) {
            return false;
        }
    }
    for (int at = 0; at <= recipe->length; at++) {
        grid->walls[path[at]] = 0;
    }
    puzzle->body = path + 1;
    return true;
}

// Each try has a stream of its own, so that the best of them can be made again.
static bool make_try(Context *context, const SnakeRecipe *recipe, int number, SnakePuzzle *puzzle,
                     Goal *goal) {
    Rng rng = rng_from((uint64_t)number << 32 | recipe->seed);
    if (!lay_out(context, recipe, &rng, puzzle)) {
        return false;
    }
    ArenaMark mark = arena_mark(context);
    Floods floods;
    bool made = floods_run(context, puzzle, &floods) && choose_goal(&floods, &rng, goal);
    arena_release(context, mark);
    return made;
}

static int count_tries(const SnakeRecipe *recipe) {
    if (recipe->length == 1 || recipe->rows == 1 || recipe->cols == 1) {
        return 1; // such a body is never in the way of a goal that can be reached
    }
    int64_t tries = CELLS_FOR_TRIES / ((int64_t)recipe->rows * recipe->cols);
    return tries < FEWEST_TRIES ? FEWEST_TRIES : tries > MOST_TRIES ? MOST_TRIES : (int)tries;
}

static uint64_t id_of(const SnakePuzzle *puzzle) {
    uint64_t id = hash_add((uint64_t)puzzle->grid.cols, (uint64_t)puzzle->tail);
    id = hash_add_bytes(id, puzzle->grid.walls, (size_t)puzzle->grid.size);
    for (int part = 0; part < puzzle->length; part++) {
        id = hash_add(id, (uint64_t)puzzle->body[part]);
    }
    return hash_add(id, (uint64_t)puzzle->goal);
}

static bool generate_graded(Context *context, const SnakeRecipe *recipe, GeneratedSnake *made) {
    enum { MOST_LAYOUTS = 60 };
    ArenaMark mark = arena_mark(context);
    Rng rng = rng_from(recipe->seed);
    int detour = snake_detour_of_grade(recipe);
    for (int tries = 0; tries < MOST_LAYOUTS; tries++) {
        if (!lay_out(context, recipe, &rng, &made->puzzle) ||
            !snake_shape(context, &rng, detour, made)) {
            return false;
        }
        if (made->detour == detour) {
            made->id = id_of(&made->puzzle);
            return true;
        }
        arena_release(context, mark);
    }
    return CONTEXT_FAIL(context, ERROR_UNSUITABLE_OPTION,
                        "Grade %d needs a detour of %d steps, and none was found for a snake of %d "
                        "on %d x %d cells. Lower the grade, or change the size or the length.",
                        recipe->difficulty, detour, recipe->length, recipe->rows, recipe->cols);
}

bool snake_generate(Context *context, const SnakeRecipe *recipe, GeneratedSnake *made) {
    if (recipe->difficulty) {
        return generate_graded(context, recipe, made);
    }
    ArenaMark mark = arena_mark(context);
    Goal goal, best = {.grade = GOAL_NONE};
    int number = 0, best_number = 0, tries = count_tries(recipe);
    for (; number < tries && best.grade < GOAL_FAR; number++) {
        arena_release(context, mark);
        if (!make_try(context, recipe, number, &made->puzzle, &goal)) {
            return false;
        }
        if (goal.grade > best.grade || (goal.grade == best.grade && goal.steps > best.steps)) {
            best = goal;
            best_number = number;
        }
    }
    if (best_number != number - 1) {
        arena_release(context, mark);
        if (!make_try(context, recipe, best_number, &made->puzzle, &goal)) {
            return false;
        }
    }
    made->puzzle.goal = best.cell;
    made->id = id_of(&made->puzzle);
    made->steps = best.steps;
    made->detour = best.detour;
    return true;
}
