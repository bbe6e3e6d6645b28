// What the snake's operations share: its fields, and a solution that has been replayed.
#pragma once

#include "api/request/fields.h"
#include "solver/snake/solve.h"

// The puzzle's fields, for an Operation. The solver has none of its own. A bare body fills "grid",
// and may be a PNG.
extern const char *const SNAKE_FIELDS[];

bool snake_read_puzzle(Call *call, SnakePuzzle *puzzle);

// Reads `tail` alone.
bool snake_read_tail(Call *call, TailRule *tail);

// Reads `moves`, of which an absent field has none, and replays them. A bad move is no error.
bool snake_read_moves(Call *call, const SnakePuzzle *puzzle, SnakeTrail *trail, Replay *replay);

// True with any verdict. `trail` follows the solution, or has no steps where there is none.
bool snake_solve_checked(Call *call, const SnakePuzzle *puzzle, SnakeSolution *solution,
                         SnakeTrail *trail);

// The body after `steps` steps of the trail, head first.
void snake_write_body(Buffer *out, const char *key, const Grid *grid, const SnakeTrail *trail,
                      size_t steps);

// The puzzle's fields as they stand at the end of the trail.
void snake_write_puzzle(Buffer *out, const SnakePuzzle *puzzle, const SnakeTrail *trail);
