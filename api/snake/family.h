// The snake in the Family table. Its puzzle is a SnakePuzzle.
#pragma once

#include "api/family/steps.h"
#include "api/snake/puzzle.h"

extern const Family SNAKE_FAMILY;
extern const Coach SNAKE_COACH;

#define SNAKE_PART_NAMES NAMES("path", "moves", "states")
enum { SNAKE_PART_PATH = 1 << 0, SNAKE_PART_MOVES = 1 << 1, SNAKE_PART_STATES = 1 << 2 };

// The trail of moves that are legal.
bool snake_trail_of(Context *context, const SnakePuzzle *puzzle, MoveList moves, SnakeTrail *trail);

// Members of SNAKE_FAMILY, in files of their own.
bool snake_write_solution(Call *call, const void *puzzle, const Solution *solution, unsigned parts);
bool snake_run_generator(Call *call, uint32_t seed, Generated *generated);
void snake_write_measures(Buffer *out, const Generated *generated);
void snake_draw_scene(Scene *scene, const void *puzzle, MoveList moves);
bool snake_draw_as_text(const Drawing *drawing, const void *puzzle, MoveList moves);
