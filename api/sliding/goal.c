#include "api/sliding/goal.h"

#include "api/guesses/suggest.h"

#include <stdio.h>

// By NamedGoal.
static const char *const GOAL_NAMES[] = {"blank_last", "blank_first", "snail", NULL};

bool sliding_read_named_goal(Field field, SlidingPuzzle *puzzle) {
    NamedGoal goal = GOAL_BLANK_LAST;
    while (field_is_given(field) && !text_is(field_trimmed(field), GOAL_NAMES[goal])) {
        if (++goal == NAMED_GOAL_COUNT) {
            return field_expected(field,
                                  "blank_last, blank_first, snail or an arrangement of the tiles");
        }
    }
    puzzle->goal = sliding_named_goal(field.call->context, puzzle->rows, puzzle->cols, goal);
    return puzzle->goal != NULL;
}

// -1 where the goal cannot be reached.
static int tiles_in_place(const SlidingPuzzle *puzzle, const Tile *goal, bool parity) {
    int count = 0;
    for (int cell = 0; cell < sliding_cells(puzzle); cell++) {
        count += puzzle->tiles[cell] == goal[cell];
    }
    return sliding_parity(goal, puzzle->rows, puzzle->cols) == parity ? count : -1;
}

bool sliding_suggest_goals(Call *call, const SlidingPuzzle *puzzle) {
    static const char *const DETAILS[] = {
        [GOAL_BLANK_FIRST] = "Take the goal to be the blank first, and then the tiles in order.",
        [GOAL_SNAIL] = "Take the goal to be the tiles in a clockwise spiral, with the blank last."};
    int rows = puzzle->rows, cols = puzzle->cols, in_place[NAMED_GOAL_COUNT];
    bool parity = sliding_parity(puzzle->tiles, rows, cols);
    if (field_is_given(field_of(call, "goal")) ||
        parity == sliding_parity(puzzle->goal, rows, cols)) {
        return true;
    }
    for (NamedGoal goal = GOAL_BLANK_FIRST; goal < NAMED_GOAL_COUNT; goal++) {
        const Tile *tiles = sliding_named_goal(call->context, rows, cols, goal);
        if (!tiles) {
            return false;
        }
        in_place[goal] = tiles_in_place(puzzle, tiles, parity);
    }
    bool is_snail_nearer = in_place[GOAL_SNAIL] > in_place[GOAL_BLANK_FIRST];
    for (int rank = 0; rank < 2; rank++) {
        NamedGoal goal = is_snail_nearer == (rank == 0) ? GOAL_SNAIL : GOAL_BLANK_FIRST;
        char fields[32];
        snprintf(fields, sizeof fields, "{\"goal\":\"%s\"}", GOAL_NAMES[goal]);
        if (in_place[goal] >= 0) {
            suggest(call, SUGGEST_CHECKED, fields, "%s", DETAILS[goal]);
        }
    }
    return true;
}
