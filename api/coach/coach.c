#include "api/coach/coach.h"

#include "api/reply/json.h"

#include <math.h>

bool lookahead_search(const Lookahead *lookahead, const void *puzzle, double *cost) {
    Solution solution;
    if (!family_solve(lookahead->call, lookahead->family, puzzle, 0, &solution)) {
        return false;
    }
    bool is_lost = solution.verdict.status == STATUS_UNSOLVABLE;
    *cost = is_lost ? INFINITY : solution.cost;
    return is_lost || solution.verdict.optimal;
}

bool coach_solve_anyhow(Call *call, const Family *family, const void *puzzle, Solution *solution) {
    void *copy = family_new_puzzle(call->context, family);
    if (!copy) {
        return false;
    }
    memcpy(copy, puzzle, family->puzzle_size);
    if (family->coach->settle_for_any) {
        family->coach->settle_for_any(copy);
    }
    return family_solve(call, family, copy, 0, solution);
}

void coach_write_moves(Buffer *out, const char *key, const Family *family, MoveList moves) {
    json_open_list(out, key);
    for (size_t at = 0; at < moves.count && !out->failed; at++) {
        family->coach->write_move(out, family_move(family, moves, at).items);
    }
    json_close_list(out);
}

bool coach_write_instructions(Call *call, const Family *family, const void *puzzle,
                              MoveList moves) {
    json_open_list(call->out, "instructions");
    bool is_written = family->coach->write_instructions(call, puzzle, moves);
    json_close_list(call->out);
    return is_written;
}

bool coach_read_answer(Call *call, const Family *family, const void *puzzle, GivenMoves *given,
                       ReadAs *read_as) {
    Field field = field_of(call, "answer");
    Text text = text_of("");
    Answer answer;
    // A list or a number is what a model wrote, parsed by the caller or taken so from the query.
    if (cJSON_IsArray(field.json) || cJSON_IsNumber(field.json)) {
        const char *printed = cJSON_PrintUnformatted(field.json);
        if (!printed) {
            return false;
        }
        text = text_of(printed);
    } else if (!field_text(field, &text)) {
        return false;
    }
    if (!answer_scan(call->context, text, &answer) ||
        !(answer.claims_unsolvable || family->coach->read_answer(call, puzzle, &answer, given))) {
        return false;
    }
    bool has_moves = given->moves.count || given->unread.fault || answer.is_empty_list;
    *read_as = answer.claims_unsolvable ? READ_AS_UNSOLVABLE
               : has_moves              ? READ_AS_MOVES
                                        : READ_AS_NOTHING;
    return true;
}
