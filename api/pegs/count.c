#include "solver/pegs/count.h"
#include "api/pegs/puzzle.h"
#include "api/reply/json.h"
#include "api/reply/reply.h"

static bool run(Call *call) {
    PegsPuzzle puzzle;
    if (!pegs_read_puzzle(call, &puzzle)) {
        return false;
    }
    PegsCount count;
    pegs_count(call->context, &puzzle, &count);
    reply_verdict(call, &count.verdict, NO_STEPS);
    if (count.verdict.status != STATUS_GAVE_UP) {
        json_string(call->out, "count", count.digits);
    }
    return true;
}

const Operation pegs_count_operation = {.name = "pegs/count",
                                        .reply = REPLY_VERDICT,
                                        .bare_field = "layout",
                                        .fields = {PEGS_FIELDS},
                                        .run = run};
