// Lays a body and stones, and then picks the goal by three floods from the head. Two of them prove
// the fewest steps, and the third shows what the body adds. The solver plays no part, so nothing
// that it comes to do better can change a seed's puzzle.
#include "solver/snake/generate/generate.h"

#include "solver/core/arena.h"
#include "solver/snake/bounds/bounds.h"
#include "solver/snake/generate/random_path.h"

// Layouts are tried until one has a good goal, or about this many cells have been laid out.
enum { CELLS_FOR_TRIES = 2000000, FEWEST_TRIES = 3, MOST_TRIES = 400 };

// On a larger grid, the goal is among about this many cells nearest the head.
enum { MOST_CANDIDATES = 1000000, FAR_ON_ANY_GRID = 500 };

typedef enum {
    FLOOD_WALLS,   // as if there were no body
    FLOOD_WAITING, // the head may stand still until a cell comes free: a lower bound
    FLOOD_MOVING,  // it may not, and enters no cell twice: a real path
    FLOOD_COUNT
} FloodKind;

// From the worst to the best.
typedef enum {
    GOAL_NONE,
    GOAL_PLAIN, // the body is not in the way
    GOAL_UNDER_BODY,
    GOAL_NEAR,
    GOAL_FAR, // a quarter of the rows and columns together, or more
} GoalGrade;

typedef struct {
    Context *context;
    const SnakePuzzle *puzzle;
    uint16_t *release;             // by cell: the step at which it comes free, and 0 off the body
    int32_t *arrival[FLOOD_COUNT]; // by cell: 1 more than the step, and 0 where there is none
    Cell *queue;
    Cell queued;
    int last_step; // of the real paths, and so of the floods that are compared with them
} Floods;

static void arrive(Floods *floods, FloodKind kind, Cell cell, int step) {
    floods->arrival[kind][cell] = step + 1;
    floods->queue[floods->queued++] = cell;
}

static void spread(Floods *floods, FloodKind kind, Cell from, int step) {
    const Grid *grid = &floods->puzzle->grid;
    for (int side = 0; side < SNAKE_SIDES; side++) {
        Cell cell = from + snake_side_offset(grid, side);
        if (grid_is_open(grid, cell) && !floods->arrival[kind][cell] &&
            (kind == FLOOD_WALLS || floods->release[cell] <= step)) {
            arrive(floods, kind, cell, step);
        }
    }
}

// The part that comes free at this step is entered if the head has been waiting beside it.
static void end_wait(Floods *floods, int step) {
    const SnakePuzzle *puzzle = floods->puzzle;
    const int32_t *arrival = floods->arrival[FLOOD_WAITING];
    int part = snake_even_gap(puzzle) - step;
    for (int side = 0; side < SNAKE_SIDES && part > 0 && part < puzzle->length; side++) {
        Cell cell = puzzle->body[part], beside = cell + snake_side_offset(&puzzle->grid, side);
        if (!arrival[cell] && arrival[beside] && arrival[beside] <= step) {
            arrive(floods, FLOOD_WAITING, cell, step);
        }
    }
}

static bool flood(Floods *floods, FloodKind kind) {
    const SnakePuzzle *puzzle = floods->puzzle;
    floods->arrival[kind] = ARENA_NEW(floods->context, int32_t, (size_t)puzzle->grid.size);
    if (!floods->arrival[kind]) {
        return false;
    }
    floods->queued = 0;
    arrive(floods, kind, puzzle->body[0], 0);
    for (Cell done = 0, step = 1; step <= floods->last_step; step++) {
        for (Cell end = floods->queued; done < end; done++) {
            spread(floods, kind, floods->queue[done], step);
            if (!context_expand(floods->context, 1)) {
                return false;
            }
        }
        if (kind == FLOOD_WAITING) {
            end_wait(floods, step);
        }
        if (kind == FLOOD_MOVING && (done == floods->queued || done > MOST_CANDIDATES)) {
            floods->last_step = step;
        }
    }
    return true;
}

// Leaves in the queue the cells that a head that waits can reach, its own first.
static bool run_floods(Context *context, const SnakePuzzle *puzzle, Floods *floods) {
    *floods = (Floods){.context = context, .puzzle = puzzle, .last_step = SNAKE_NEVER};
    floods->release = ARENA_NEW(context, uint16_t, (size_t)puzzle->grid.size);
    floods->queue = ARENA_NEW(context, Cell, (size_t)puzzle->grid.size);
    if (!floods->release || !floods->queue) {
        return false;
    }
    for (int part = 0; part < puzzle->length; part++) {
        floods->release[puzzle->body[part]] = (uint16_t)(snake_even_gap(puzzle) - part);
    }
    return flood(floods, FLOOD_MOVING) && flood(floods, FLOOD_WALLS) &&
           flood(floods, FLOOD_WAITING);
}

typedef struct {
    Cell cell;
    GoalGrade grade;
    int steps, detour;
} Goal;

static Goal goal_at(const Floods *floods, Cell cell) {
    int32_t arrival = floods->arrival[FLOOD_MOVING][cell];
    Goal goal = {cell, GOAL_NONE, arrival - 1, arrival - floods->arrival[FLOOD_WALLS][cell]};
    if (arrival != floods->arrival[FLOOD_WAITING][cell]) {
        return (Goal){.grade = GOAL_NONE}; // out of reach, or its steps are not proven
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
    bool made = run_floods(context, puzzle, &floods) && choose_goal(&floods, &rng, goal);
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

bool snake_generate(Context *context, const SnakeRecipe *recipe, GeneratedSnake *made) {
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
