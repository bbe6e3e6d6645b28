#include "api/snake/family.h"

#include "api/family/operations.h"
#include "solver/core/arena.h"

static bool read_puzzle(Call *call, Purpose purpose, void *puzzle) {
    (void)purpose;
    return snake_read_puzzle(call, puzzle);
}

static bool write_puzzle(Call *call, const void *puzzle) {
    snake_write_puzzle(call->out, puzzle);
    return true;
}

static bool read_moves(Call *call, const void *puzzle, GivenMoves *given) {
    (void)puzzle;
    return read_steps(call, false, given);
}

bool snake_trail_of(Context *context, const SnakePuzzle *puzzle, MoveList moves,
                    SnakeTrail *trail) {
    Steps steps = steps_of_moves(moves);
    Replay replay;
    return snake_replay(context, puzzle, &steps, trail, &replay);
}

static bool move_to_end(Context *context, const SnakeTrail *trail, SnakePuzzle *puzzle) {
    puzzle->body = ARENA_NEW(context, Cell, (size_t)puzzle->length);
    for (int part = 0; puzzle->body && part < puzzle->length; part++) {
        puzzle->body[part] = snake_trail_part(trail, trail->steps, part);
    }
    return puzzle->body != NULL;
}

static bool replay(Context *context, const void *puzzle, MoveList moves, Play *play, void *after) {
    Steps steps = steps_of_moves(moves);
    SnakeTrail trail;
    if (!snake_replay(context, puzzle, &steps, &trail, &play->replay)) {
        return false;
    }
    play->cost = (double)play->replay.steps;
    return !after || move_to_end(context, &trail, memcpy(after, puzzle, sizeof(SnakePuzzle)));
}

static bool solve(Call *call, const void *puzzle, unsigned parts, Solution *solution) {
    (void)parts;
    SnakeSolution found = snake_solve(call->context, puzzle);
    solution->verdict = found.verdict;
    solution->moves = moves_of_steps(&found.moves);
    return true;
}

const Family SNAKE_FAMILY = {
    .name = "snake",
    .puzzle_size = sizeof(SnakePuzzle),
    .move_size = sizeof(uint8_t),
    .read = read_puzzle,
    .write = write_puzzle,
    .read_moves = read_moves,
    .moves_wanted = "a list of moves, or a string such as 'RDR'",
    .replay = replay,
    .part_names = SNAKE_PART_NAMES,
    .default_parts = SNAKE_PART_PATH | SNAKE_PART_MOVES,
    .solve = solve,
    .write_solution = snake_write_solution,
    .coach = &SNAKE_COACH,
    .generate = snake_run_generator,
    .write_measures = snake_write_measures,
    .draw = snake_draw_scene,
    .draw_text = snake_draw_as_text,
    .piece_color = COLOR_BLUISH_GREEN,
};

#define SNAKE_BODY .bare_field = "grid", .takes_grid_file = true

const Operation snake_solve_operation = {SOLVE_OPERATION("snake", SNAKE_FAMILY), SNAKE_BODY,
                                         .fields = {SNAKE_FIELDS, SOLVE_FIELDS}};

const Operation snake_verify_operation = {VERIFY_OPERATION("snake", SNAKE_FAMILY), SNAKE_BODY,
                                          .fields = {SNAKE_FIELDS, VERIFY_FIELDS}};

const Operation snake_generate_operation = {
    GENERATE_OPERATION("snake", SNAKE_FAMILY),
    .fields = {NAMES("rows", "cols", "length", "density", "tail", "difficulty"), GENERATE_FIELDS}};

const Operation snake_draw_operation = {DRAW_OPERATION("snake", SNAKE_FAMILY), SNAKE_BODY,
                                        .fields = {SNAKE_FIELDS, DRAW_FIELDS}};

const Operation snake_read_operation = {READ_OPERATION("snake", SNAKE_FAMILY), SNAKE_BODY,
                                        .fields = {SNAKE_FIELDS}};
