#include "api/reply/json.h"
#include "api/reply/reply.h"
#include "api/sliding/puzzle.h"

enum { INCLUDE_MOVES = 1 << 0, INCLUDE_MOVED = 1 << 1, INCLUDE_STATES = 1 << 2 };

static bool write_moved(Call *call, const SlidingPuzzle *puzzle, const Steps *steps) {
    SlidingState state;
    if (!sliding_start(call->context, puzzle, &state)) {
        return false;
    }
    json_open_list(call->out, "moved");
    for (size_t at = 0; at < steps->count && !call->out->failed; at++) {
        json_int(call->out, NULL, sliding_slide(&state, steps->items[at]));
    }
    json_close_list(call->out);
    return true;
}

// Every state takes as many bytes as the first, so a reply too large is refused unwritten.
static bool write_states(Call *call, const SlidingPuzzle *puzzle, const Steps *steps) {
    Buffer *out = call->out;
    SlidingState state;
    if (!sliding_start(call->context, puzzle, &state)) {
        return false;
    }
    json_open_list(out, "states");
    size_t before = out->size;
    sliding_write_tiles(out, NULL, state.tiles, sliding_cells(puzzle));
    if (steps->count > (out->limit - out->size) / (out->size - before + 1)) {
        reply_fail_too_large(call);
        return false;
    }
    for (size_t at = 0; at < steps->count && !out->failed; at++) {
        sliding_slide(&state, steps->items[at]);
        sliding_write_tiles(out, NULL, state.tiles, sliding_cells(puzzle));
        if (at % 64 == 63 && !context_is_wanted(call->context)) {
            return false;
        }
    }
    json_close_list(out);
    return true;
}

static bool run(Call *call) {
    SlidingPuzzle puzzle;
    SlidingMode mode = SLIDING_AUTO;
    SlidingSolution solution;
    unsigned parts = INCLUDE_MOVES;
    if (!sliding_read_puzzle(call, &puzzle) || !sliding_read_mode(call, &mode) ||
        !field_include(call, NAMES("moves", "moved", "states"), &parts) ||
        !sliding_solve_checked(call, &puzzle, mode, &solution)) {
        return false;
    }
    reply_verdict(call, &solution.verdict, (int64_t)solution.steps.count);
    if (solution.verdict.status != STATUS_SOLVED) {
        return true;
    }
    if (parts & INCLUDE_MOVES) {
        json_steps(call->out, "moves", &solution.steps);
    }
    return (!(parts & INCLUDE_MOVED) || write_moved(call, &puzzle, &solution.steps)) &&
           (!(parts & INCLUDE_STATES) || write_states(call, &puzzle, &solution.steps));
}

const Operation sliding_solve_operation = {.name = "sliding/solve",
                                           .reply = REPLY_VERDICT,
                                           .bare_field = "tiles",
                                           .fields = {SLIDING_FIELDS, NAMES("include")},
                                           .run = run};
