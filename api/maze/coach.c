#include "api/coach/steps.h"
#include "api/maze/family.h"
#include "solver/maze/distances.h"

static bool read_answer(Call *call, const void *read, const Answer *answer, GivenMoves *given) {
    const MazePuzzle *puzzle = read;
    const Maze *maze = &puzzle->maze;
    StepRules rules = {.extra_steps = (maze->diagonal != DIAGONAL_NEVER ? ANSWER_DIAGONALS : 0) |
                                      (puzzle->with_level ? ANSWER_LEVELS : 0),
                       .start = grid_place(&maze->grid, maze->start)};
    return steps_read_answer(call->context, answer, &rules, given, NULL);
}

static bool list_moves(Context *context, const void *puzzle, MoveList *moves) {
    const Maze *maze = &((const MazePuzzle *)puzzle)->maze;
    Steps steps = {0};
    for (Exits exits = maze_exits(maze, maze->start); exits; exits &= exits - 1) {
        if (!steps_push(context, &steps, exits_first(exits))) {
            return false;
        }
    }
    *moves = moves_of_steps(&steps);
    return true;
}

// One search from the goals serves every position.
static bool prepare(Lookahead *lookahead, const void *puzzle) {
    Context *context = lookahead->call->context;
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
