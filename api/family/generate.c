// A limit never shapes a puzzle: one that is not finished is an error. Where a limit only cuts
// short the search for its best solution, the puzzle is sent, and `about` says so.
#include "api/family/operations.h"
#include "api/reply/reply.h"

bool family_run_generate(Call *call) {
    const Family *family = call->request->operation->family;
    uint32_t seed = 0;
    Generated generated;
    if (!field_seed(call, &seed) || !family_generate(call, family, seed, &generated) ||
        !family->write(call, generated.puzzle)) {
        return false;
    }
    reply_about_begin(call, seed, generated.id);
    reply_steps(call, &generated.verdict, generated.steps);
    family->write_measures(call->out, &generated);
    reply_about_end(call);
    return true;
}
