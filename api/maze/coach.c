#include "api/coach/steps.h"
#include "api/maze/family.h"
#include "api/maze/rules.h"
#include "solver/maze/distances.h"

static bool find_step(const void *puzzle, Place from, Place to, Step *step) {
    return maze_step_between(puzzle, from, to, NO_FACING, step);
}

static bool read_answer(Call *call, const void *read, const Answer *answer, GivenMoves *given) {
    const MazePuzzle *puzzle = read;
    const Maze *maze = &puzzle->maze;
    unsigned syntax = maze_step_syntax(maze);
    StepRules rules = {.extra_steps = (syntax & STEPS_DIAGONAL ? ANSWER_DIAGONALS : 0) |
                                      (syntax & STEPS_PORTAL ? ANSWER_PORTALS : 0) |
                                      (puzzle->with_level ? ANSWER_LEVELS : 0),
                       .start = grid_place(&maze->grid, maze->start),
                       .find_step = find_step,
                       .puzzle = maze};
    return steps_read_answer(call->context, answer, &rules, given, NULL);
}

static bool list_moves(Context *context, const void *puzzle, MoveList *moves) {
    const Maze *maze = &((const MazePuzzle *)puzzle)->maze;
    Exits exits = maze_uses_only(maze, CELL_GRAPH_RULES) ? maze_exits(maze, maze->start)
                                                         : (2U << STEP_PORTAL) - 1;
    Steps steps = {0};
    for (; exits; exits &= exits - 1) {
        if (!steps_push(context, &steps, exits_first(exits))) {
            return false;
        }
    }
    *moves = moves_of_steps(&steps);
    return true;
}

// Where the cost that is left depends on the cell alone, one search from the goals serves all.
static bool prepare(Lookahead *lookahead, const void *puzzle) {
    Context *context = lookahead->call->context;
    if (!maze_uses_only(&((const MazePuzzle *)puzzle)->maze, FLOW_FIELD_RULES)) {
        return true;
    }
    MazeDistances *distances = ARENA_NEW(context, MazeDistances, 1);
    lookahead->table = distances;
    return distances && maze_distances(context, &((const MazePuzzle *)puzzle)->maze, distances);
}

static bool cost_to_go(const Lookahead *lookahead, const void *puzzle, double *cost) {
    const MazeDistances *distances = lookahead->table;
    if (!distances) {
        return lookahead_search(lookahead, puzzle, cost);
    }
    Cell cell = ((const MazePuzzle *)puzzle)->maze.start;
    *cost = distances->marks[cell] ? distances->costs[cell] : INFINITY;
    return true;
}

const Coach MAZE_COACH = {
    .write_move = steps_write_move,
    .write_instructions = steps_write_instructions,
    .read_answer = read_answer,
    .list_moves = list_moves,
    .prepare = prepare,
    .cost_to_go = cost_to_go,
};
