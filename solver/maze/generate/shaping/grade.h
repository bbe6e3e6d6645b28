// Gives a perfect maze a grade, by its number of hard decisions.
#pragma once

#include "solver/maze/generate/shaping/steps.h"

enum { HIGHEST_GRADE = 10 };

// One more in a hundred rooms for each grade. Ranges three grades apart never overlap.
Range grade_decisions(int grade, Cell rooms);

// Brings `decisions` into the grade's range, or as near as the search gets. False only at a limit.
bool shape_grade(RootedTree *tree, Rng *rng, int grade, int32_t *decisions);
