#include "api/coach/coach.h"
#include "api/family/operations.h"
#include "api/reply/reply.h"

enum { PART_INSTRUCTIONS = 1 << 0, PART_BEST_MOVES = 1 << 1, MOST_PARTS = 32 };

// `include` takes the family's parts, and then the coach's.
static bool read_parts(Call *call, const Family *family, unsigned *own, unsigned *coached) {
    const char *names[MOST_PARTS + 1];
    size_t count = 0;
    for (; family->part_names[count]; count++) {
        names[count] = family->part_names[count];
    }
    names[count] = "instructions";
    names[count + 1] = "best_moves";
    names[count + 2] = NULL;
    unsigned parts = family->default_parts;
    bool is_read = field_include(call, names, &parts);
    *own = parts & ((1U << count) - 1);
    *coached = parts >> count;
    return is_read;
}

bool family_run_solve(Call *call) {
    const Family *family = family_variant(call, call->request->operation->family);
    const void *puzzle = family_read(call, family, PURPOSE_SOLVE);
    unsigned parts = 0, coached = 0;
    Solution solution;
    if (!puzzle || !read_parts(call, family, &parts, &coached) ||
        !family_solve(call, family, puzzle, parts, &solution)) {
        return false;
    }
    reply_verdict(call, &solution.verdict, (int64_t)solution.moves.count);
    coached = solution.verdict.status == STATUS_SOLVED ? coached : 0;
    return family->write_solution(call, puzzle, &solution, parts) &&
           (!(coached & PART_INSTRUCTIONS) ||
            coach_write_instructions(call, family, puzzle, solution.moves)) &&
           (!(coached & PART_BEST_MOVES) ||
            coach_write_best_moves(call, family, puzzle, &solution));
}
