#include "solver/grid/instructions.h"

#include <stdio.h>

const char *step_word(Step step) {
    static const char *const words[STEP_COUNT] = {"right",    "down-right", "down", "down-left",
                                                  "left",     "up-left",    "up",   "up-right",
                                                  "upstairs", "downstairs"};
    return words[step];
}

Instruction steps_instruction(const Steps *steps, size_t at) {
    Instruction instruction = {.moves = 1};
    Step step = steps->items[at];
    if (step == STEP_PORTAL) {
        return (Instruction){"Take the portal.", 1};
    }
    while (at + instruction.moves < steps->count && steps->items[at + instruction.moves] == step) {
        instruction.moves++;
    }
    snprintf(instruction.text, sizeof instruction.text, "Go %s %zu.", step_word(step),
             instruction.moves);
    return instruction;
}
