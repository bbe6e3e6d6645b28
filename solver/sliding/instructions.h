#pragma once

#include "solver/core/instruction.h"
#include "solver/sliding/rules.h"

// For the tile that slides when the blank takes `step`: "Slide 12 right."
Instruction sliding_instruction(Tile tile, Step step);
