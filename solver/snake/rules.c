#include "solver/snake/rules.h"

#include "solver/core/arena.h"

#include <stdlib.h>

static bool are_neighbours(const Grid *grid, Cell one, Cell other) {
    int apart = abs(one - other);
    return apart == 1 || apart == grid->stride;
}

// What is wrong with a part of the body, or NULL. `held` marks the parts before it.
static const char *flaw_of(const SnakePuzzle *puzzle, const uint8_t *held, int part) {
    Cell cell = puzzle->body[part];
    if (!grid_is_open(&puzzle->grid, cell)) {
        return "is a wall";
    }
    if (held[cell]) {
        return "comes twice";
    }
    if (part > 0 && !are_neighbours(&puzzle->grid, cell, puzzle->body[part - 1])) {
        return "is not beside the cell before it";
    }
    return NULL;
}

bool snake_check_body(Context *context, const SnakePuzzle *puzzle, int origin, int *part) {
    *part = 0;
    uint8_t *held = ARENA_RESIZE(context, uint8_t, NULL, (size_t)puzzle->grid.size);
    if (!held) {
        return false;
    }
    const char *flaw = NULL;
    while (*part < puzzle->length && !(flaw = flaw_of(puzzle, held, *part))) {
        held[puzzle->body[(*part)++]] = true;
    }
    arena_free(context, held);
    if (!flaw) {
        return true;
    }
    Place place = grid_place(&puzzle->grid, puzzle->body[*part]);
    return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                        "The body's cell [%d, %d] %s. A body is a list of distinct open cells, "
                        "head first, each directly above, below, left or right of the last.",
                        place.row + origin, place.col + origin, flaw);
}

// Whether the head may make this step. `held` marks the cells that it may not enter yet.
static bool check_step(const Grid *grid, const uint8_t *held, Cell head, Step step,
                       Replay *replay) {
    if (!step_is_straight(step)) {
        replay_fault(replay, "not_allowed", "A snake moves U, D, L or R, and not %s.",
                     step_name(step));
        return false;
    }
    Cell into = head + grid_offset(grid, step);
    if (grid_is_open(grid, into) && !held[into]) {
        return true;
    }
    Place from = grid_place(grid, head);
    Place to = place_after(from, step, 1);
    bool inside = grid_contains(grid, to);
    const char *reason = held[into] ? "body" : inside ? "wall" : "outside";
    const char *what = held[into] ? "held by the body" : inside ? "a wall" : "outside the grid";
    replay_fault(replay, reason, "%s from [%d, %d] leads to [%d, %d], which is %s.",
                 step_name(step), from.row, from.col, to.row, to.col, what);
    return false;
}

bool snake_replay(Context *context, const SnakePuzzle *puzzle, const Steps *moves,
                  SnakeTrail *trail, Replay *replay) {
    enum { STEPS_A_POLL = 1 << 16 };
    int length = puzzle->length, barred = snake_gap(puzzle) - 1;
    Cell *cells = ARENA_NEW(context, Cell, (size_t)length + moves->count);
    uint8_t *held = cells ? ARENA_RESIZE(context, uint8_t, NULL, (size_t)puzzle->grid.size) : NULL;
    if (!held) {
        return false;
    }
    for (int part = 0; part < length; part++) {
        cells[length - 1 - part] = puzzle->body[part];
        held[puzzle->body[part]] = part < barred;
    }
    *replay = (Replay){0};
    Cell *head = cells + length - 1;
    while (replay->steps < moves->count &&
           check_step(&puzzle->grid, held, *head, moves->items[replay->steps], replay)) {
        head[1] = *head + grid_offset(&puzzle->grid, moves->items[replay->steps]);
        head++;
        held[head[-barred]] = false;
        held[*head] = true;
        if (++replay->steps % STEPS_A_POLL == 0 && !context_is_wanted(context)) {
            return false;
        }
    }
    arena_free(context, held);
    replay->solved = !replay->fault && *head == puzzle->goal;
    *trail = (SnakeTrail){cells, length, replay->steps};
    return true;
}
