#include "api/family/operations.h"
#include "api/reply/reply.h"

bool family_run_solve(Call *call) {
    const Family *family = call->request->operation->family;
    const void *puzzle = family_read(call, family, PURPOSE_SOLVE);
    unsigned parts = family->default_parts;
    Solution solution;
    if (!puzzle || !field_include(call, family->part_names, &parts) ||
        !family_solve(call, family, puzzle, parts, &solution)) {
        return false;
    }
    reply_verdict(call, &solution.verdict, (int64_t)solution.moves.count);
    return family->write_solution(call, puzzle, &solution, parts);
}
