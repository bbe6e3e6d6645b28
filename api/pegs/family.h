// Peg solitaire in the Family table. Its puzzle is a PegsPuzzle, and a move is a Jump.
#pragma once

#include "api/coach/coach.h"
#include "api/pegs/puzzle.h"

extern const Family PEGS_FAMILY;
extern const Coach PEGS_COACH;

#define PEGS_PART_NAMES NAMES("moves", "states")
enum { PEGS_PART_MOVES = 1 << 0, PEGS_PART_STATES = 1 << 1 };

// A copy, in the request's memory.
bool moves_of_jumps(Context *context, const Jumps *jumps, MoveList *moves);

// The first move past the longest game is illegal, so none after it is kept.
Jumps jumps_of_moves(MoveList moves);

// Members of PEGS_FAMILY, in files of their own.
bool pegs_read_moves(Call *call, const void *puzzle, GivenMoves *given);
bool pegs_read_answer(Call *call, const void *puzzle, const Answer *answer, GivenMoves *given);
bool pegs_write_solution(Call *call, const void *puzzle, const Solution *solution, unsigned parts);
bool pegs_run_generator(Call *call, uint32_t seed, Generated *generated);
void pegs_write_measures(Buffer *out, const Generated *generated);
void pegs_draw_scene(Scene *scene, const void *puzzle, MoveList moves);
bool pegs_draw_as_text(const Drawing *drawing, const void *puzzle, MoveList moves);
