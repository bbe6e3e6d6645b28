#include "solver/snake/judge.h"

#include "api/judge.h"
#include "api/snake/family.h"
#include "solver/core/arena.h"

static bool judge_case(Call *call, Scanner *scanner, int number, bool *ended) {
    SnakePuzzle puzzle;
    if (!snake_read_case(call->context, scanner, &puzzle, ended)) {
        return false;
    }
    if (*ended) {
        return true;
    }
    Solution solution;
    if (!family_solve(call, &SNAKE_FAMILY, &puzzle, 0, &solution) ||
        !(solution.verdict.optimal || solution.verdict.status == STATUS_UNSOLVABLE)) {
        return false;
    }
    int steps = solution.verdict.optimal ? (int)solution.moves.count : -1;
    buffer_format(call->out, "Case %d: %d\n", number, steps);
    return !call->out->failed;
}

static bool run(Call *call) {
    Context *context = call->context;
    Text text;
    if (!judge_begin(call, "the judge's cases, and then '0 0 0'", &text)) {
        return false;
    }
    Scanner scanner = scanner_of(text);
    bool ended = false;
    for (int number = 1; !ended && (number == 1 || !scanner_at_end(&scanner)); number++) {
        ArenaMark mark = arena_mark(context);
        if (!judge_case(call, &scanner, number, &ended)) {
            return judge_fail_case(call, (size_t)number, 0);
        }
        arena_release(context, mark);
    }
    return true;
}

const Operation snake_judge_operation = {JUDGE_OPERATION("snake/judge"), .fields = {NAMES("input")},
                                         .run = run};
