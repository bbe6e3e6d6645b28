// Snake puzzles for tests and benchmarks.
#pragma once

#include "solver/core/rng.h"
#include "solver/snake/rules.h"

typedef struct {
    int rows, cols, length;
    int stone_percent;
} SnakeShape;

// Scatters stones, and then lets a snake crawl out of a random cell, at random. The goal is any
// open cell. The body is shorter than asked where it finds no room.
SnakePuzzle random_snake(Context *context, Rng *rng, SnakeShape shape);

// Up to `side` x `side` and `length`, by either tail rule, with half of the goals under the body.
SnakePuzzle random_small_snake(Context *context, Rng *rng, int side, int length);

// Lays a body to and fro over `width` columns from its head at `row`, `col`, and clears the ground
// there.
void coil_snake(Context *context, SnakePuzzle *puzzle, int row, int col, int width, int length);

// The snake fills a tunnel and faces a room of the shape's size; the goal is behind its tail.
SnakePuzzle snake_facing_room(Context *context, Rng *rng, SnakeShape shape);
