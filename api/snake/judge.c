#include "solver/snake/judge.h"

#include "api/reply.h"
#include "api/snake/puzzle.h"
#include "solver/core/arena.h"

static bool judge_case(Call *call, Scanner *scanner, int number, bool *ended) {
    SnakePuzzle puzzle;
    if (!snake_read_case(call->context, scanner, &puzzle, ended)) {
        return false;
    }
    if (*ended) {
        return true;
    }
    SnakeSolution solution;
    SnakeTrail trail;
    if (!snake_solve_checked(call, &puzzle, &solution, &trail) ||
        !(solution.verdict.optimal || solution.verdict.status == STATUS_UNSOLVABLE)) {
        return false;
    }
    int steps = solution.verdict.optimal ? (int)solution.moves.count : -1;
    buffer_format(call->out, "Case %d: %d\n", number, steps);
    return !call->out->failed;
}

static bool run(Call *call) {
    Context *context = call->context;
    Field input = field_of(call, "input");
    Text text;
    if (!field_require(input, "the judge's cases, and then '0 0 0'") || !field_text(input, &text)) {
        return false;
    }
    call->media_type = "text/plain; charset=utf-8";
    Scanner scanner = scanner_of(text);
    bool ended = false;
    for (int number = 1; !ended && (number == 1 || !scanner_at_end(&scanner)); number++) {
        ArenaMark mark = arena_mark(context);
        if (!judge_case(call, &scanner, number, &ended)) {
            reply_fail_at_stop(call);
            error_prefix(&context->error, "Case %d: ", number);
            return field_blame(input);
        }
        arena_release(context, mark);
    }
    return true;
}

const Operation snake_judge_operation = {.name = "snake/judge",
                                         .reply = REPLY_BYTES,
                                         .bare_field = "input",
                                         .bare_is_text = true,
                                         .fields = {NAMES("input")},
                                         .run = run};
