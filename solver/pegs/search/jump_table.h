// Every jump that a board has room for, and a quick way to list those that are legal.
#pragma once

#include "solver/pegs/rules.h"
#include "solver/pegs/search/byte_table.h"

typedef struct {
    Holes changed; // legal where the pegs among these are `needed`, and it flips them all
    Holes needed;
    Jump jump;
    uint8_t taken; // how many pegs
} BoardJump;

typedef struct {
    BoardJump *jumps; // in order of `from`, then `to`
    int count, most_taken;
    Holes corners;                      // the holes that no jump passes over
    Holes beside_corners;               // those that a jump from a corner passes over
    int first_from[PEGS_MAX_HOLES + 1]; // where the jumps from each hole begin
    ByteTable illegal;                  // a bit for each jump
} JumpTable;

enum { MOST_LEGAL_JUMPS = PEGS_MAX_HOLES * PEGS_MAX_DIRECTIONS };

typedef struct {
    const BoardJump *items[MOST_LEGAL_JUMPS];
} LegalJumps;

bool jump_table_init(Context *context, JumpTable *table, const PegsPuzzle *puzzle);

static inline bool jump_is_legal(const BoardJump *jump, Holes pegs) {
    return (pegs & jump->changed) == jump->needed;
}

// The holes that it passes over.
static inline Holes jump_passes(const BoardJump *jump) {
    return jump->needed ^ holes_of(jump->jump.from);
}

// In the table's order. Returns how many.
static inline int jump_table_list(const JumpTable *table, Holes pegs, LegalJumps *legal) {
    int count = 0;
    for (int word = 0; word < table->illegal.words; word++) {
        for (uint64_t bits = ~byte_table_union(&table->illegal, pegs, word); bits;) {
            legal->items[count++] = &table->jumps[64 * word + holes_take(&bits)];
        }
    }
    return count;
}
