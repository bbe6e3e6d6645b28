// One board a line in, and the fewest moves or -1 a line out.
#include "api/judge.h"
#include "api/sliding/family.h"
#include "solver/core/arena.h"
#include "solver/sliding/parse.h"

static bool judge_case(Call *call, Text line, int rows, int cols) {
    Context *context = call->context;
    TileList list;
    int bad = 0;
    if (!context_work(context, 16) || !tile_list_parse(context, line, &list) ||
        !tile_list_shape(context, &list, rows, cols) || !tile_list_check(context, &list, &bad)) {
        return false;
    }
    SlidingTask task = {{.rows = list.rows, .cols = list.cols, .tiles = list.tiles},
                        SLIDING_OPTIMAL};
    Solution solution;
    if (!sliding_read_goal(call, &task.puzzle) ||
        !family_solve(call, &SLIDING_FAMILY, &task, 0, &solution)) {
        return false;
    }
    if (solution.verdict.status != STATUS_UNSOLVABLE && !solution.verdict.optimal) {
        return false;
    }
    buffer_int(call->out, solution.verdict.optimal ? (int64_t)solution.moves.count : -1);
    buffer_char(call->out, '\n');
    return !call->out->failed;
}

static bool run(Call *call) {
    Context *context = call->context;
    Text input, line;
    int rows = 0, cols = 0;
    if (!judge_begin(call, "one board a line, such as '1 2 3 x 4 6 7 5 8'", &input) ||
        !sliding_read_size(call, &rows, &cols)) {
        return false;
    }
    for (size_t lines = 1, cases = 0; text_next_line(&input, &line); lines++) {
        if (!text_trim(line).size) {
            if (!context_work(context, 1)) {
                return false;
            }
            continue;
        }
        cases++;
        ArenaMark mark = arena_mark(context);
        if (!judge_case(call, line, rows, cols)) {
            return judge_fail_case(call, cases, lines);
        }
        arena_release(context, mark);
    }
    return true;
}

const Operation sliding_judge_operation = {JUDGE_OPERATION("sliding/judge"),
                                           .fields = {NAMES("input", "rows", "cols", "goal")},
                                           .run = run};
