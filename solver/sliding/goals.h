// The goals that have names.
#pragma once

#include "solver/sliding/rules.h"

// The snail winds clockwise from the top left, and ends with the blank.
typedef enum { GOAL_BLANK_LAST, GOAL_BLANK_FIRST, GOAL_SNAIL, NAMED_GOAL_COUNT } NamedGoal;

Tile *sliding_named_goal(Context *context, int rows, int cols, NamedGoal goal);

// What no move changes: a board can reach exactly those with the same.
bool sliding_parity(const Tile *tiles, int rows, int cols);
