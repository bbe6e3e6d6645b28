// Sliding tiles in the Family table.
#pragma once

#include "api/family/steps.h"
#include "api/sliding/puzzle.h"

extern const Family SLIDING_FAMILY;
extern const Coach SLIDING_COACH;

// The family's puzzle.
typedef struct {
    SlidingPuzzle puzzle;
    SlidingMode mode;
} SlidingTask;

#define SLIDING_PART_NAMES NAMES("moves", "moved", "states")
enum { SLIDING_PART_MOVES = 1 << 0, SLIDING_PART_MOVED = 1 << 1, SLIDING_PART_STATES = 1 << 2 };

// Reverses steps that have just been read, where `moving` says that they are the tile's.
bool sliding_turn_to_blank(Call *call, GivenMoves *given);

// Members of SLIDING_FAMILY, in files of their own.
bool sliding_write_solution(Call *call, const void *puzzle, const Solution *solution,
                            unsigned parts);
bool sliding_run_generator(Call *call, uint32_t seed, Generated *generated);
void sliding_write_measures(Buffer *out, const Generated *generated);
void sliding_draw_scene(Scene *scene, const void *puzzle, MoveList moves);
bool sliding_draw_as_text(const Drawing *drawing, const void *puzzle, MoveList moves);
