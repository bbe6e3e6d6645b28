#include "api/reply/json.h"
#include "api/reply/reply.h"
#include "api/snake/family.h"

static void write_body(Buffer *out, const Grid *grid, const SnakeTrail *trail, size_t steps) {
    json_open_list(out, NULL);
    for (int part = 0; part < trail->length; part++) {
        json_cell(out, NULL, grid, snake_trail_part(trail, steps, part), false);
    }
    json_close_list(out);
}

static bool write_states(Call *call, const Grid *grid, const SnakeTrail *trail) {
    Buffer *out = call->out;
    if ((trail->steps + 1) * (size_t)trail->length > out->limit / strlen("[0,0],")) {
        reply_fail_too_large(call);
        return false;
    }
    json_open_list(out, "states");
    for (size_t steps = 0; steps <= trail->steps && !out->failed; steps++) {
        write_body(out, grid, trail, steps);
        if (!context_is_wanted(call->context)) {
            return false;
        }
    }
    json_close_list(out);
    return true;
}

bool snake_write_solution(Call *call, const void *puzzle, const Solution *solution,
                          unsigned parts) {
    const SnakePuzzle *snake = puzzle;
    Steps steps = steps_of_moves(solution->moves);
    if (solution->verdict.status != STATUS_SOLVED) {
        return true;
    }
    if (parts & SNAKE_PART_MOVES) {
        json_steps(call->out, "moves", &steps);
    }
    if (parts & SNAKE_PART_PATH) {
        json_path(call->out, "path", grid_place(&snake->grid, snake->body[0]), &steps, false);
    }
    SnakeTrail trail;
    return !(parts & SNAKE_PART_STATES) ||
           (snake_trail_of(call->context, snake, solution->moves, &trail) &&
            write_states(call, &snake->grid, &trail));
}
