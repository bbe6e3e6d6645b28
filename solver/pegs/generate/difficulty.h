// How hard a puzzle is for a player who picks every jump at random.
#pragma once

#include "solver/core/rng.h"
#include "solver/pegs/rules.h"

enum { RANDOM_GAMES = 200 };

typedef struct {
    int opening_jumps;
    int wins, pegs_left; // in all the random games together
} PegsDifficulty;

// False only at a limit.
bool pegs_measure(Context *context, const PegsPuzzle *puzzle, Rng *rng, PegsDifficulty *difficulty);
