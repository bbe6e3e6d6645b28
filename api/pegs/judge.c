// UVa 1533, Moving Pegs.
#include "api/judge.h"
#include "api/pegs/family.h"
#include "solver/core/scanner.h"
#include "solver/pegs/named.h"

#include <limits.h>

enum { HOLES = 15 };

// A hole is solved once, however many cases name it.
typedef struct {
    PegsPuzzle puzzle;
    Solution solutions[HOLES];
} Answers;

static void write_answer(Buffer *out, const Solution *solution) {
    if (solution->verdict.status == STATUS_UNSOLVABLE) {
        buffer_string(out, "IMPOSSIBLE\n");
        return;
    }
    const Jump *jumps = solution->moves.items;
    buffer_int(out, (int64_t)solution->moves.count);
    for (size_t at = 0; at < solution->moves.count; at++) {
        buffer_char(out, at ? ' ' : '\n');
        buffer_int(out, jumps[at].from + 1);
        buffer_char(out, ' ');
        buffer_int(out, jumps[at].to + 1);
    }
    buffer_char(out, '\n');
}

static bool judge_case(Call *call, Scanner *scanner, Answers *answers) {
    int hole = 1;
    if (!scanner_int(call->context, scanner, "the empty hole", 1, HOLES, &hole)) {
        return false;
    }
    Solution *solution = &answers->solutions[hole - 1];
    if (solution->verdict.status == STATUS_GAVE_UP) {
        answers->puzzle.pegs = answers->puzzle.board.all ^ holes_of(hole - 1);
        answers->puzzle.finish = hole - 1;
        if (!family_solve(call, &PEGS_FAMILY, &answers->puzzle, 0, solution) ||
            solution->verdict.status == STATUS_GAVE_UP) {
            return false;
        }
    }
    write_answer(call->out, solution);
    return context_work(call->context, solution->moves.count);
}

static bool run(Call *call) {
    Field input = field_of(call, "input");
    Text text;
    if (!judge_begin(call, "the number of cases, then a hole for each", &text)) {
        return false;
    }
    Scanner scanner = scanner_of(text);
    int cases = 0;
    if (!scanner_int(call->context, &scanner, "the number of cases", 0, INT_MAX, &cases)) {
        return field_blame(input);
    }
    Answers answers = {0};
    pegs_set_up_named(&PEGS_NAMED_BOARDS[0], &answers.puzzle);
    for (int done = 0; done < cases && !call->out->failed; done++) {
        if (!judge_case(call, &scanner, &answers)) {
            return judge_fail_case(call, (size_t)done + 1, 0);
        }
    }
    return !call->out->failed &&
           (scanner_expect_end(call->context, &scanner, "the last case") || field_blame(input));
}

const Operation pegs_judge_operation = {JUDGE_OPERATION("pegs/judge"), .fields = {NAMES("input")},
                                        .run = run};
