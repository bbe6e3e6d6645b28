// The rules of movement in a request and in a reply.
#pragma once

#include "api/maze/puzzle.h"

// By HexLayout, less one.
#define MAZE_HEX_NAMES NAMES("odd_r", "even_r", "odd_q", "even_q")

// Adds `diagonal`, `diagonal_cost` and the rules of movement that are given, and refuses one that
// the maze has already. It writes to none of the maze's arrays. maze_apply_rules must follow.
bool maze_read_rules(Call *call, MazePuzzle *puzzle);

// The fields that maze_read_rules takes back.
void maze_write_rules(Buffer *out, const MazePuzzle *puzzle);

// Refuses a maze with a rule that is not `honoured`. `what` completes "... cannot honour 'hex'".
bool maze_require_only(Call *call, const Maze *maze, RuleSet honoured, const char *what);

// How this maze's moves are written, for field_steps.
static inline unsigned maze_step_syntax(const Maze *maze) {
    return (maze->diagonal || maze->rules.hex ? STEPS_DIAGONAL : 0) |
           (maze->rules.portal_count ? STEPS_PORTAL : 0);
}
