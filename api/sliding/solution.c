#include "api/reply/json.h"
#include "api/reply/reply.h"
#include "api/sliding/family.h"

#include <stdio.h>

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

// Titles are for people, who count from 1.
static void write_stages(Buffer *out, const SlidingPuzzle *puzzle, const SlidingStages *stages) {
    json_open_list(out, "stages");
    for (size_t at = 0; at < stages->count; at++) {
        const SlidingStage *stage = &stages->items[at];
        char title[48] = "The last three tiles";
        if (stage->kind == STAGE_ROW) {
            snprintf(title, sizeof title, "Row %d", stage->line + 1);
        } else if (stage->kind == STAGE_COLUMN) {
            snprintf(title, sizeof title, "Column %d%s", stage->line + 1,
                     puzzle->rows > 2 ? " of the last two rows" : "");
        }
        json_open_object(out, NULL);
        json_string(out, "title", title);
        json_int(out, "steps", (int64_t)stage->steps);
        json_close_object(out);
    }
    json_close_list(out);
}

bool sliding_write_solution(Call *call, const void *puzzle, const Solution *solution,
                            unsigned parts) {
    const SlidingTask *task = puzzle;
    Steps steps = steps_of_moves(solution->moves);
    if (solution->verdict.status != STATUS_SOLVED) {
        return true;
    }
    if (solution->details) {
        write_stages(call->out, &task->puzzle, solution->details);
    }
    if (parts & SLIDING_PART_MOVES) {
        json_steps(call->out, "moves", &steps);
    }
    return (!(parts & SLIDING_PART_MOVED) || write_moved(call, &task->puzzle, &steps)) &&
           (!(parts & SLIDING_PART_STATES) || write_states(call, &task->puzzle, &steps));
}
