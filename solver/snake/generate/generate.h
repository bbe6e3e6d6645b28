// Solvable puzzles in which the body is in the head's way.
#pragma once

#include "solver/snake/rules.h"

typedef struct {
    int rows, cols;
    int length;       // less than the number of cells
    uint32_t density; // the chance of a stone on each other cell, in millionths
    TailRule tail;
    uint32_t seed;
    int difficulty; // a grade from 1 to 10, or 0 for any
} SnakeRecipe;

typedef struct {
    SnakePuzzle puzzle;
    uint64_t id;
    int steps;  // the fewest, proven
    int detour; // how many of them the body is to blame for
} GeneratedSnake;

bool snake_generate(Context *context, const SnakeRecipe *recipe, GeneratedSnake *made);
