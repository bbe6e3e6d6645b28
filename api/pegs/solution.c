#include "api/guesses/suggest.h"
#include "api/pegs/family.h"
#include "api/reply/json.h"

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

bool pegs_write_solution(Call *call, const void *puzzle, const Solution *solution, unsigned parts) {
    Jumps jumps = jumps_of_moves(solution->moves);
    const PegsPuzzle *solved = puzzle;
    if (solution->verdict.status == STATUS_UNSOLVABLE) {
        suggest(call, SUGGEST_CHECKED, "{\"leave\":\"fewest\"}",
                "Find the jumps that leave the fewest pegs.");
    }
    if (solution->verdict.status != STATUS_SOLVED) {
        return true;
    }
    json_int(call->out, "sweeps", pegs_count_sweeps(&jumps, jumps.count));
    if (solved->minimize == MINIMIZE_PEGS) {
        json_int(call->out, "pegs_left", holes_count(solved->pegs) + (int)solution->cost);
    }
    if (parts & PEGS_PART_MOVES) {
        coach_write_moves(call->out, "moves", &PEGS_FAMILY, solution->moves);
    }
    if (parts & PEGS_PART_STATES) {
        write_states(call->out, puzzle, &jumps);
    }
    return true;
}
