#include "api/pegs/puzzle.h"
#include "api/reply/json.h"
#include "api/reply/reply.h"

enum { PART_MOVES = 1 << 0, PART_STATES = 1 << 1 };

static void write_moves(Buffer *out, const Jumps *jumps) {
    json_open_list(out, "moves");
    for (size_t at = 0; at < jumps->count; at++) {
        json_open_list(out, NULL);
        json_int(out, NULL, jumps->items[at].from + 1);
        json_int(out, NULL, jumps->items[at].to + 1);
        json_close_list(out);
    }
    json_close_list(out);
}

static void write_states(Buffer *out, const PegsPuzzle *puzzle, const Jumps *jumps) {
    Holes pegs = puzzle->pegs;
    json_open_list(out, "states");
    pegs_write_holes(out, NULL, pegs);
    for (size_t at = 0; at < jumps->count; at++) {
        pegs = pegs_after(puzzle, pegs, jumps->items[at]);
        pegs_write_holes(out, NULL, pegs);
    }
    json_close_list(out);
}

static bool run(Call *call) {
    PegsPuzzle puzzle;
    PegsSolution solution;
    unsigned parts = PART_MOVES;
    if (!pegs_read_puzzle(call, &puzzle) ||
        !field_include(call, NAMES("moves", "states"), &parts) ||
        !pegs_solve_checked(call, &puzzle, &solution)) {
        return false;
    }
    const Jumps *jumps = &solution.jumps;
    reply_verdict(call, &solution.verdict, (int64_t)jumps->count);
    if (solution.verdict.status != STATUS_SOLVED) {
        return true;
    }
    json_int(call->out, "sweeps", pegs_count_sweeps(jumps, jumps->count));
    if (parts & PART_MOVES) {
        write_moves(call->out, jumps);
    }
    if (parts & PART_STATES) {
        write_states(call->out, &puzzle, jumps);
    }
    return true;
}

const Operation pegs_solve_operation = {.name = "pegs/solve",
                                        .reply = REPLY_VERDICT,
                                        .bare_field = "layout",
                                        .fields = {PEGS_FIELDS, NAMES("include")},
                                        .run = run};
