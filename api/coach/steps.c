#include "api/coach/steps.h"

#include "api/reply/json.h"
#include "solver/core/macros.h"
#include "solver/grid/instructions.h"

void steps_write_move(Buffer *out, const void *move) {
    json_string(out, NULL, step_name(*(const uint8_t *)move));
}

bool steps_write_instructions(Call *call, const void *puzzle, MoveList moves) {
    (void)puzzle;
    Steps steps = steps_of_moves(moves);
    for (size_t at = 0; at < steps.count && !call->out->failed;) {
        Instruction instruction = steps_instruction(&steps, at);
        json_string(call->out, NULL, instruction.text);
        at += instruction.moves;
    }
    return true;
}

bool steps_list_straight(Context *context, const void *puzzle, MoveList *moves) {
    (void)context, (void)puzzle;
    static const uint8_t straight[] = {STEP_R, STEP_D, STEP_L, STEP_U};
    *moves = (MoveList){straight, COUNT_OF(straight)};
    return true;
}

static bool find_step(const StepRules *rules, Place from, Place to, Step *step) {
    if (rules->find_step) {
        return rules->find_step(rules->puzzle, from, to, step);
    }
    int levels = to.level - from.level, rows = to.row - from.row, cols = to.col - from.col;
    for (*step = 0; *step < STEP_COUNT; (*step)++) {
        if (rows == step_rows(*step) && cols == step_cols(*step) && levels == step_levels(*step)) {
            return true;
        }
    }
    return false;
}

// The start may be left out, and a cell may be named twice running, as in "(0,0) to (0,1), then
// (0,1) to (0,2)".
static bool follow_cells(Context *context, const StepRules *rules, AnswerPath *path,
                         Replay *unread) {
    Place last = rules->start;
    for (size_t at = 0; at < path->places.count && !unread->fault; at++) {
        Place place = path->places.items[at];
        Step step = STEP_R;
        if (memcmp(&place, &last, sizeof place) == 0) {
            continue;
        }
        if (!find_step(rules, last, place, &step)) {
            replay_fault(unread, at ? "not_adjacent" : "wrong_start",
                         "The answer's cell at index %zu is not one step from %s.", at,
                         at ? "the cell before it" : "the start");
        } else if (!steps_push(context, &path->steps, step) || !context_work(context, 1)) {
            return false;
        }
        last = place;
    }
    return true;
}

bool steps_read_answer(Context *context, const Answer *answer, const StepRules *rules,
                       GivenMoves *given, bool *told_by_cells) {
    AnswerPath path;
    if (!answer_path(context, answer, rules->extra_steps, &path) ||
        !follow_cells(context, rules, &path, &given->unread)) {
        return false;
    }
    if (path.is_cut) {
        replay_fault(&given->unread, "unreadable", "The answer's runs come to over %d steps.",
                     ANSWER_MOST_REPEATS);
    }
    given->moves = moves_of_steps(&path.steps);
    if (told_by_cells) {
        *told_by_cells = path.places.count > 0;
    }
    return true;
}
