#include "api/reply/json.h"
#include "api/reply/reply.h"
#include "api/request/cells.h"
#include "api/snake/puzzle.h"

enum { PART_PATH = 1, PART_MOVES = 2, PART_STATES = 4 };

static bool write_states(Call *call, const Grid *grid, const SnakeTrail *trail) {
    Buffer *out = call->out;
    if ((trail->steps + 1) * (size_t)trail->length > out->limit / strlen("[0,0],")) {
        reply_fail_too_large(call);
        return false;
    }
    json_open_list(out, "states");
    for (size_t steps = 0; steps <= trail->steps && !out->failed; steps++) {
        snake_write_body(out, NULL, grid, trail, steps);
        if (!context_is_wanted(call->context)) {
            return false;
        }
    }
    json_close_list(out);
    return true;
}

static bool run(Call *call) {
    SnakePuzzle puzzle;
    SnakeSolution solution;
    SnakeTrail trail;
    unsigned parts = PART_PATH | PART_MOVES;
    if (!snake_read_puzzle(call, &puzzle) ||
        !field_include(call, NAMES("path", "moves", "states"), &parts) ||
        !snake_solve_checked(call, &puzzle, &solution, &trail)) {
        return false;
    }
    reply_verdict(call, &solution.verdict, (int64_t)solution.moves.count);
    if (solution.verdict.status != STATUS_SOLVED) {
        return true;
    }
    if (parts & PART_MOVES) {
        json_steps(call->out, "moves", &solution.moves);
    }
    if (parts & PART_PATH) {
        Place head = grid_place(&puzzle.grid, puzzle.body[0]);
        json_path(call->out, "path", head, &solution.moves, false);
    }
    return !(parts & PART_STATES) || write_states(call, &puzzle.grid, &trail);
}

const Operation snake_solve_operation = {.name = "snake/solve",
                                         .reply = REPLY_VERDICT,
                                         .bare_field = "grid",
                                         .takes_png = true,
                                         .fields = {SNAKE_FIELDS, NAMES("include")},
                                         .run = run};
