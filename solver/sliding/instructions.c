#include "solver/sliding/instructions.h"

#include "solver/grid/instructions.h"

#include <stdio.h>

Instruction sliding_instruction(Tile tile, Step step) {
    Instruction instruction = {.moves = 1};
    snprintf(instruction.text, sizeof instruction.text, "Slide %d %s.", tile,
             step_word(step_reverse(step)));
    return instruction;
}
