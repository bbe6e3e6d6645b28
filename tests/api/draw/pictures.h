// What the tests of `draw` share.
#pragma once

#include "solver/core/rng.h"
#include "tests/support/ask.h"

#define SMALL_MAZE "'grid':['#####','#S..#','###.#','#G..#','#####']"

typedef struct {
    const char *target;
    const char *fields; // of a solvable puzzle, without the braces
} SamplePuzzle;

enum { SAMPLE_PUZZLE_COUNT = 4 };
extern const SamplePuzzle SAMPLE_PUZZLES[SAMPLE_PUZZLE_COUNT];

// The body of an answer that must be a 200.
const char *picture_of(Answer answer);

int occurrences(const char *text, const char *part);

enum { RANDOM_GRID_SIDE = 12 };

typedef struct {
    int rows, cols;
    char cells[RANDOM_GRID_SIDE][RANDOM_GRID_SIDE + 1];
    char json[RANDOM_GRID_SIDE * (RANDOM_GRID_SIDE + 3) + 2];
} RandomGrid;

// Of '#' and '.', with the top left cell open.
RandomGrid random_grid(Rng *rng);
