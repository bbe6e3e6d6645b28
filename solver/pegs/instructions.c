#include "solver/pegs/instructions.h"

#include "solver/core/buffer.h"

Instruction pegs_instruction(const PegsBoard *board, Jump jump) {
    enum { MOST_NAMED = 8 };
    Instruction instruction = {.moves = 1};
    Buffer out = buffer_over(instruction.text, sizeof instruction.text - 1);
    Holes passed = 0;
    pegs_find_line(board, jump, &passed);
    buffer_format(&out, "Jump from %d over ", jump.from + 1);
    if (holes_count(passed) > MOST_NAMED) {
        buffer_format(&out, "%d pegs", holes_count(passed));
        passed = 0;
    }
    // Holes are numbered in reading order, so along any line they rise or fall.
    while (passed) {
        int hole = jump.from < jump.to ? holes_first(passed) : 63 - __builtin_clzll(passed);
        passed ^= holes_of(hole);
        buffer_format(&out, "%d%s", hole + 1,
                      !passed                   ? ""
                      : holes_count(passed) > 1 ? ", "
                                                : " and ");
    }
    buffer_format(&out, " to %d.", jump.to + 1);
    return instruction;
}
