#pragma once

#include "solver/core/instruction.h"
#include "solver/grid/step.h"

// "down", "up-left". Not for a portal.
const char *step_word(Step step);

// For the straight run that starts with the step `at`: "Go down 4."
Instruction steps_instruction(const Steps *steps, size_t at);
