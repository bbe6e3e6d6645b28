// Makes boards from a seed. Only exact distances steer it, and those are the same whichever tables
// and solver find them.
#pragma once

#include "solver/core/rng.h"
#include "solver/sliding/solve.h"

// Makes and records random moves, none of which takes back the one before.
void sliding_random_walk(Rng *rng, SlidingState *state, Step *moves, int count);

// The next two take a puzzle with its size and goal, and give it tiles.

// Uniform among the solvable boards.
bool sliding_shuffle(Context *context, Rng *rng, SlidingPuzzle *puzzle);

// Exactly `steps` from the goal, which is at most what sliding_most_steps allows.
bool sliding_scramble(Context *context, const SlidingTables *tables, Rng *rng, int steps,
                      SlidingPuzzle *puzzle);

bool sliding_most_steps(Context *context, const SlidingTables *tables, const SlidingPuzzle *puzzle,
                        int *steps);

enum { SLIDING_MOST_GRADE = 10 };

typedef struct {
    int least, most;
} StepRange;

// The distances that have a grade of difficulty. It is empty where the board is too small.
StepRange sliding_grade_range(int most_steps, int grade);

// A distance in the range. Up to 9 cells each is as likely as it has boards, so that
// sliding_scramble then gives every board of the range the same chance.
bool sliding_draw_steps(Context *context, const SlidingTables *tables, const SlidingPuzzle *puzzle,
                        Rng *rng, StepRange range, int *steps);

typedef struct {
    uint64_t id;
    int misplaced, manhattan, linear_conflicts;
} SlidingMeasures;

bool sliding_measure(Context *context, const SlidingPuzzle *puzzle, SlidingMeasures *measures);
