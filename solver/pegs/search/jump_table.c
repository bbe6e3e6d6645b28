#include "solver/pegs/search/jump_table.h"

#include "solver/core/arena.h"

// Keeps the jumps from one hole, which begin at `first`, in order.
static void insert_jump(JumpTable *table, int first, BoardJump jump) {
    int at = table->count++;
    for (; at > first && table->jumps[at - 1].jump.to > jump.jump.to; at--) {
        table->jumps[at] = table->jumps[at - 1];
    }
    table->jumps[at] = jump;
    table->most_taken = jump.taken > table->most_taken ? jump.taken : table->most_taken;
}

static void add_jumps_from(JumpTable *table, const PegsPuzzle *puzzle, int from) {
    const PegsBoard *board = &puzzle->board;
    int most_taken = puzzle->jumps == JUMPS_LONG ? PEGS_MAX_HOLES : 1;
    for (int direction = 0; direction < board->direction_count; direction++) {
        Holes needed = holes_of(from);
        int to = (int)board->next[from][direction];
        for (int taken = 0; to != PEGS_NO_HOLE && taken <= most_taken; taken++) {
            if (taken) {
                Jump jump = {(uint8_t)from, (uint8_t)to};
                insert_jump(table, table->first_from[from],
                            (BoardJump){needed | holes_of(to), needed, jump, (uint8_t)taken});
            }
            needed |= holes_of(to);
            to = (int)board->next[to][direction];
        }
    }
    table->first_from[from + 1] = table->count;
}

static void find_corners(JumpTable *table, const PegsBoard *board) {
    const BoardJump *end = table->jumps + table->count;
    table->corners = board->all;
    for (const BoardJump *jump = table->jumps; jump < end; jump++) {
        table->corners &= ~jump_passes(jump);
    }
    for (const BoardJump *jump = table->jumps; jump < end; jump++) {
        table->beside_corners |=
            holes_have(table->corners, jump->jump.from) ? jump_passes(jump) : 0;
    }
}

static void fill_illegal(JumpTable *table, int word) {
    HoleTerms terms = {0};
    for (int index = 64 * word; index < 64 * (word + 1); index++) {
        uint64_t bit = (uint64_t)1 << (index % 64);
        if (index >= table->count) {
            terms.if_empty[0] |= bit;
            terms.if_peg[0] |= bit;
            continue;
        }
        terms.if_peg[table->jumps[index].jump.to] |= bit;
        for (Holes needed = table->jumps[index].needed; needed;) {
            terms.if_empty[holes_take(&needed)] |= bit;
        }
    }
    byte_table_fill(&table->illegal, word, &terms, TERMS_UNITED);
}

bool jump_table_init(Context *context, JumpTable *table, const PegsPuzzle *puzzle) {
    const PegsBoard *board = &puzzle->board;
    int most_from_a_hole = puzzle->jumps == JUMPS_LONG ? board->hole_count : board->direction_count;
    *table = (JumpTable){.most_taken = 1};
    table->jumps = ARENA_NEW(context, BoardJump, (size_t)(board->hole_count * most_from_a_hole));
    if (!table->jumps) {
        return false;
    }
    for (int from = 0; from < board->hole_count; from++) {
        add_jumps_from(table, puzzle, from);
    }
    find_corners(table, board);
    if (!byte_table_init(context, &table->illegal, board, table->count / 64 + 1)) {
        return false;
    }
    for (int word = 0; word < table->illegal.words; word++) {
        fill_illegal(table, word);
    }
    return true;
}
