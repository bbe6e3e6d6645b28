#pragma once

#include "solver/core/instruction.h"
#include "solver/pegs/rules.h"

// For a jump that is legal in some position: "Jump from 4 over 2 to 1."
Instruction pegs_instruction(const PegsBoard *board, Jump jump);
