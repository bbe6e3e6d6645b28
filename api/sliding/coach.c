#include "api/coach/steps.h"
#include "api/reply/json.h"
#include "api/sliding/family.h"
#include "solver/sliding/instructions.h"

static bool write_instructions(Call *call, const void *puzzle, MoveList moves) {
    const SlidingTask *task = puzzle;
    Steps steps = steps_of_moves(moves);
    SlidingState state;
    if (!sliding_start(call->context, &task->puzzle, &state)) {
        return false;
    }
    for (size_t at = 0; at < steps.count && !call->out->failed; at++) {
        Tile tile = sliding_slide(&state, steps.items[at]);
        json_string(call->out, NULL, sliding_instruction(tile, steps.items[at]).text);
    }
    return true;
}

// False, with nothing changed, where the tile is not beside the blank.
static bool slide_tile(SlidingState *state, int tile, Step *step) {
    for (*step = STEP_R; *step < STEP_NEXT_LEVEL; *step += 2) {
        Tile slid = sliding_slide(state, *step);
        if (slid != SLIDING_BLANK && slid == tile) {
            return true;
        }
        if (slid != SLIDING_BLANK) {
            sliding_slide(state, step_reverse(*step));
        }
    }
    return false;
}

static bool follow_tiles(Context *context, SlidingState *state, const AnswerNumbers *tiles,
                         GivenMoves *given) {
    Steps steps = {0};
    for (size_t at = 0; at < tiles->count && !given->unread.fault; at++) {
        AnswerNumber tile = tiles->items[at];
        Step step = STEP_R;
        if (!slide_tile(state, tile.number, &step)) {
            replay_fault(&given->unread, "not_adjacent", "Tile %d is not beside the blank.",
                         tile.number);
        } else if (tile.has_step && tile.step != step_reverse(step)) {
            replay_fault(&given->unread, "not_adjacent",
                         "The blank is not on that side of tile %d.", tile.number);
        } else if (!steps_push(context, &steps, step) || !context_work(context, 2)) {
            return false;
        }
    }
    given->moves = moves_of_steps(&steps);
    return true;
}

// "5 left" is a tile or a run. It is a tile where it is called one, or where every step comes after
// a number and the tiles of those numbers can slide so.
static bool read_answer(Call *call, const void *puzzle, const Answer *answer, GivenMoves *given) {
    const SlidingTask *task = puzzle;
    Context *context = call->context;
    SlidingState state;
    AnswerNumbers tiles;
    GivenMoves slid = {0};
    bool by_cells = false;
    if (!sliding_turn_to_blank(call, given) || !sliding_start(context, &task->puzzle, &state)) {
        return false;
    }
    StepRules rules = {.start = {0, state.blank_row, state.blank_col}};
    if (!answer_numbers(context, answer, &tiles) || !follow_tiles(context, &state, &tiles, &slid) ||
        !steps_read_answer(context, answer, &rules, given, &by_cells)) {
        return false;
    }
    size_t with_steps = 0, counted = 0;
    for (size_t at = 0; at < tiles.count; at++) {
        with_steps += tiles.items[at].has_step;
        counted += (size_t)tiles.items[at].number;
    }
    bool are_legal = tiles.count && !slid.unread.fault;
    bool has_steps = !by_cells && given->moves.count;
    if ((tiles.count && tiles.items[0].is_called_tile) || (by_cells ? are_legal : !has_steps) ||
        (are_legal && with_steps == tiles.count && counted == given->moves.count)) {
        *given = tiles.count ? slid : *given;
        return true;
    }
    return by_cells || sliding_turn_to_blank(call, given);
}

static void settle_for_any(void *puzzle) {
    ((SlidingTask *)puzzle)->mode = SLIDING_FAST;
}

const Coach SLIDING_COACH = {
    .write_move = steps_write_move,
    .write_instructions = write_instructions,
    .read_answer = read_answer,
    .list_moves = steps_list_straight,
    .settle_for_any = settle_for_any,
};
