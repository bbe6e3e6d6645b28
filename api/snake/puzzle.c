#include "api/snake/puzzle.h"

#include "api/guesses/grid_ends.h"
#include "api/guesses/grid_symbols.h"
#include "api/reply/json.h"
#include "api/request/cells.h"

static const char *const TAIL_NAMES[] = {
    [TAIL_BLOCKS] = "blocks", [TAIL_VACATES] = "vacates", NULL};

bool snake_read_tail(Call *call, TailRule *tail) {
    int chosen = TAIL_BLOCKS;
    bool read = field_choice(field_of(call, "tail"), TAIL_NAMES, &chosen);
    *tail = (TailRule)chosen;
    return read;
}

static bool read_body(Call *call, SnakePuzzle *puzzle) {
    Field body = field_of(call, "body");
    size_t length = 0;
    if (!field_require(body, "the snake's cells, head first, such as [[2, 2], [2, 3]]") ||
        !field_cells(body, &puzzle->grid, false, SNAKE_MAX_LENGTH, &puzzle->body, &length)) {
        return false;
    }
    if (!length) {
        return FIELD_FAIL(body, ERROR_INVALID_FIELD,
                          "'body' is empty, but must have 1 to %d cells, head first.",
                          SNAKE_MAX_LENGTH);
    }
    puzzle->length = (int)length;
    int part;
    return snake_check_body(call->context, puzzle, 0, &part) ||
           field_blame(field_item(&body, part));
}

static bool read_goal(Call *call, const MarkedGrid *marked, Cell *goal) {
    Field field = field_of(call, "goal");
    if (!field_is_given(field) && marked->goals.count > 1) {
        for (size_t at = 0; at < marked->goals.count && at < MOST_SUGGESTIONS; at++) {
            suggest_ends(call, SUGGEST_IF_READ, &marked->grid, END_GOAL, NO_CELL,
                         marked->goals.items[at]);
        }
        return FIELD_FAIL(field, ERROR_MISSING_FIELD,
                          "The grid marks %zu goals, but a snake has one: choose it with 'goal'.",
                          marked->goals.count);
    }
    *goal = marked->goals.count ? marked->goals.items[0] : grid_cell(&marked->grid, 0, 0);
    if (!field_is_given(field) && !marked->goals.count) {
        guess_note(call->context, GUESS_ENDS, "The goal is taken to be [0, 0].");
        suggest_ends(call, SUGGEST_IF_STRICT, &marked->grid, END_GOAL, NO_CELL, *goal);
    }
    return field_cell(field, &marked->grid, false, goal);
}

bool snake_read_puzzle(Call *call, SnakePuzzle *puzzle) {
    MarkedGrid marked;
    if (!grid_read(call, &marked)) {
        return false;
    }
    if (marked.may_be_inverted) {
        suggest_one_as_open(call, SUGGEST_IF_MENDS);
    }
    *puzzle = (SnakePuzzle){.grid = marked.grid};
    return read_body(call, puzzle) && read_goal(call, &marked, &puzzle->goal) &&
           snake_read_tail(call, &puzzle->tail);
}

void snake_write_puzzle(Buffer *out, const SnakePuzzle *puzzle) {
    json_grid(out, "grid", &puzzle->grid, false);
    json_cells(out, "body", &puzzle->grid, puzzle->body, (size_t)puzzle->length, false);
    json_cell(out, "goal", &puzzle->grid, puzzle->goal, false);
    if (puzzle->tail != TAIL_BLOCKS) {
        json_string(out, "tail", TAIL_NAMES[puzzle->tail]);
    }
}
