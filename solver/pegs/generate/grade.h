// Makes positions until one is as hard for a random player as a grade says.
#pragma once

#include "solver/pegs/generate/difficulty.h"

// As pegs_generate and pegs_measure, for a grade from 1 to 10. With a `peg_count` of 0 the grade
// chooses that too. An error where no such position turns up.
bool pegs_generate_graded(Context *context, PegsPuzzle *puzzle, int peg_count, int grade, Rng *rng,
                          Jumps *jumps, PegsDifficulty *difficulty);
