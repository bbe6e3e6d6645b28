#include "api/sliding/family.h"

#include "api/family/operations.h"
#include "solver/sliding/draw/draw.h"

static bool read_puzzle(Call *call, Purpose purpose, void *puzzle) {
    SlidingTask *task = puzzle;
    task->mode = purpose == PURPOSE_VERIFY ? SLIDING_OPTIMAL : SLIDING_AUTO;
    return sliding_read_puzzle(call, &task->puzzle) && sliding_read_mode(call, &task->mode);
}

static bool write_puzzle(Call *call, const void *puzzle) {
    const SlidingTask *task = puzzle;
    sliding_write_puzzle(call->out, &task->puzzle);
    return true;
}

bool sliding_turn_to_blank(Call *call, GivenMoves *given) {
    int moving = 0;
    Steps steps = steps_of_moves(given->moves);
    bool is_read = field_choice(field_of(call, "moving"), NAMES("blank", "tile"), &moving);
    for (size_t at = 0; moving && at < steps.count; at++) {
        steps.items[at] = (uint8_t)step_reverse(steps.items[at]);
    }
    return is_read;
}

static bool read_moves(Call *call, const void *puzzle, GivenMoves *given) {
    (void)puzzle;
    return read_steps(call, false, given) && sliding_turn_to_blank(call, given);
}

static bool replay(Context *context, const void *puzzle, MoveList moves, Play *play, void *after) {
    const SlidingTask *task = puzzle;
    Steps steps = steps_of_moves(moves);
    SlidingState end;
    if (!sliding_replay(context, &task->puzzle, &steps, &play->replay, &end)) {
        return false;
    }
    play->cost = (double)play->replay.steps;
    SlidingTask *left = after;
    if (left) {
        *left = *task;
        left->puzzle.tiles = end.tiles;
    }
    return true;
}

static bool solve(Call *call, const void *puzzle, unsigned parts, Solution *solution) {
    (void)parts;
    const SlidingTask *task = puzzle;
    SlidingSolution found =
        sliding_solve(call->context, call->service->sliding_tables, &task->puzzle, task->mode);
    solution->verdict = found.verdict;
    solution->moves = moves_of_steps(&found.steps);
    solution->details = found.stages;
    return true;
}

const Family SLIDING_FAMILY = {
    .name = "sliding",
    .puzzle_size = sizeof(SlidingTask),
    .move_size = sizeof(uint8_t),
    .read = read_puzzle,
    .write = write_puzzle,
    .read_moves = read_moves,
    .moves_wanted = "the blank's moves, such as 'RDR'",
    .replay = replay,
    .part_names = SLIDING_PART_NAMES,
    .default_parts = SLIDING_PART_MOVES,
    .solve = solve,
    .write_solution = sliding_write_solution,
    .coach = &SLIDING_COACH,
    .generate = sliding_run_generator,
    .write_measures = sliding_write_measures,
    .draw = sliding_draw_scene,
    .draw_text = sliding_draw_as_text,
    .piece_color = SLIDING_TILE_COLOR,
    .most_animated_moves = 20000,
};

const Operation sliding_solve_operation = {SOLVE_OPERATION("sliding", SLIDING_FAMILY),
                                           .bare_field = "tiles",
                                           .fields = {SLIDING_FIELDS, SOLVE_FIELDS}};

const Operation sliding_verify_operation = {
    VERIFY_OPERATION("sliding", SLIDING_FAMILY), .bare_field = "tiles",
    .fields = {SLIDING_FIELDS, NAMES("moving"), VERIFY_FIELDS}};

const Operation sliding_generate_operation = {
    GENERATE_OPERATION("sliding", SLIDING_FAMILY),
    .fields = {NAMES("rows", "cols", "steps", "difficulty", "goal"), GENERATE_FIELDS}};

const Operation sliding_draw_operation = {DRAW_OPERATION("sliding", SLIDING_FAMILY),
                                          .bare_field = "tiles",
                                          .fields = {SLIDING_FIELDS, NAMES("moving"), DRAW_FIELDS}};

const Operation sliding_read_operation = {READ_OPERATION("sliding", SLIDING_FAMILY),
                                          .bare_field = "tiles", .fields = {SLIDING_FIELDS}};
