#include "api/coach/steps.h"
#include "api/snake/family.h"

static bool read_answer(Call *call, const void *puzzle, const Answer *answer, GivenMoves *given) {
    const SnakePuzzle *snake = puzzle;
    StepRules rules = {.start = grid_place(&snake->grid, snake->body[0])};
    return steps_read_answer(call->context, answer, &rules, given, NULL);
}

const Coach SNAKE_COACH = {
    .write_move = steps_write_move,
    .write_instructions = steps_write_instructions,
    .read_answer = read_answer,
    .list_moves = steps_list_straight,
};
