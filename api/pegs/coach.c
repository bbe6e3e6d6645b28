#include "api/coach/coach.h"

#include "api/pegs/family.h"
#include "api/reply/json.h"
#include "solver/pegs/instructions.h"

#include <math.h>

static void write_move(Buffer *out, const void *move) {
    const Jump *jump = move;
    json_open_list(out, NULL);
    json_int(out, NULL, jump->from + 1);
    json_int(out, NULL, jump->to + 1);
    json_close_list(out);
}

static bool write_instructions(Call *call, const void *puzzle, MoveList moves) {
    const PegsBoard *board = &((const PegsPuzzle *)puzzle)->board;
    const Jump *jumps = moves.items;
    for (size_t at = 0; at < moves.count; at++) {
        json_string(call->out, NULL, pegs_instruction(board, jumps[at]).text);
    }
    return true;
}

static bool list_moves(Context *context, const void *listed, MoveList *moves) {
    const PegsPuzzle *puzzle = listed;
    ARRAY(Jump) jumps = {0};
    for (Holes pegs = puzzle->pegs, after; pegs;) {
        int from = holes_take(&pegs);
        for (int direction = 0; direction < puzzle->board.direction_count; direction++) {
            int to = pegs_jump_towards(puzzle, puzzle->pegs, from, direction, &after);
            if (to != PEGS_NO_HOLE &&
                !ARRAY_PUSH(context, &jumps, (Jump){(uint8_t)from, (uint8_t)to})) {
                return false;
            }
        }
    }
    *moves = (MoveList){jumps.items, jumps.count};
    return true;
}

// The peg that has just landed may jump on for no further sweep, or the sweep may end here.
static bool cost_to_go(const Lookahead *lookahead, const void *position, double *cost) {
    const PegsPuzzle *puzzle = position;
    PegsPuzzle next = *puzzle;
    next.sweeping = 0;
    if (!lookahead_search(lookahead, &next, cost)) {
        return false;
    }
    if (puzzle->minimize != MINIMIZE_SWEEPS || !puzzle->sweeping || *cost == INFINITY) {
        return true;
    }
    for (int direction = 0; direction < puzzle->board.direction_count; direction++) {
        int from = holes_first(puzzle->sweeping);
        int to = pegs_jump_towards(puzzle, puzzle->pegs, from, direction, &next.pegs);
        double onward = INFINITY;
        next.sweeping = holes_of(to);
        if (to != PEGS_NO_HOLE && !cost_to_go(lookahead, &next, &onward)) {
            return false;
        }
        *cost = fmin(*cost, onward);
    }
    return true;
}

static void settle_for_any(void *puzzle) {
    ((PegsPuzzle *)puzzle)->minimize = MINIMIZE_JUMPS;
}

const Coach PEGS_COACH = {
    .write_move = write_move,
    .write_instructions = write_instructions,
    .read_answer = pegs_read_answer,
    .list_moves = list_moves,
    .cost_to_go = cost_to_go,
    .settle_for_any = settle_for_any,
    .only_losing_is_a_mistake = true,
};
