// The search runs back from the finish, and undoes a jump in 64 positions at once. It ends with
// the positions that win within each number of jumps. From there, the smallest of the shortest wins
// is to take, at each turn, the first jump that brings the win nearer.
#include "solver/pegs/search/small_board.h"

#include "solver/core/arena.h"
#include "solver/pegs/bounds/position_class.h"
#include "solver/pegs/search/jump_table.h"

static const char ALGORITHM[] = "bfs";

// A set has a bit for each position. Its first six holes choose the bit, and the rest the word.
enum { BIT_HOLES = 6, BIT_MASK = 63 };

static bool set_has(const uint64_t *set, Holes pegs) {
    return set[pegs >> BIT_HOLES] >> (pegs & BIT_MASK) & 1;
}

// The bits of a word for which the first six holes allow the jump.
static uint64_t bits_allowing(const BoardJump *jump) {
    static const uint64_t with_peg[BIT_HOLES] = {0xaaaaaaaaaaaaaaaaU, 0xccccccccccccccccU,
                                                 0xf0f0f0f0f0f0f0f0U, 0xff00ff00ff00ff00U,
                                                 0xffff0000ffff0000U, 0xffffffff00000000U};
    uint64_t bits = UINT64_MAX;
    for (Holes holes = jump->changed & BIT_MASK; holes;) {
        int hole = holes_take(&holes);
        bits &= holes_have(jump->needed, hole) ? with_peg[hole] : ~with_peg[hole];
    }
    return bits;
}

// Adds to `before` the positions that the jump turns into one of `after`.
static void undo_jump(const BoardJump *jump, Holes all, const uint64_t *after, uint64_t *before) {
    Holes landed = jump->changed ^ jump->needed;
    uint64_t allowed = bits_allowing(jump), untouched = (all ^ jump->changed) >> BIT_HOLES;
    unsigned down = landed & BIT_MASK, up = jump->needed & BIT_MASK;
    after += landed >> BIT_HOLES;
    before += jump->needed >> BIT_HOLES;
    uint64_t word = 0;
    do {
        before[word] |= after[word] >> down << up & allowed;
        word = (word - untouched) & untouched;
    } while (word);
}

// Fills the set for one more jump than `wins`, which it follows in memory.
static bool add_a_jump(Context *context, const JumpTable *jumps, Holes all, uint64_t *wins,
                       size_t words) {
    uint64_t *next = wins + words, positions = 0;
    for (int at = 0; at < jumps->count; at++) {
        undo_jump(&jumps->jumps[at], all, wins, next);
    }
    for (size_t word = 0; word < words; word++) {
        positions += next[word] ? (uint64_t)holes_count(next[word] & ~wins[word]) : 0;
        next[word] |= wins[word];
    }
    return context_expand(context, positions) && context_work(context, words);
}

static void walk(const JumpTable *table, Holes pegs, const uint64_t *wins, size_t words,
                 Jumps *jumps) {
    for (size_t step = 0; step < jumps->count; step++) {
        const uint64_t *nearer = wins + (jumps->count - step - 1) * words;
        const BoardJump *jump = table->jumps;
        while (!jump_is_legal(jump, pegs) || !set_has(nearer, pegs ^ jump->changed)) {
            jump++;
        }
        jumps->items[step] = jump->jump;
        pegs ^= jump->changed;
    }
}

void pegs_solve_small(Context *context, const PegsPuzzle *puzzle, PegsSolution *solution) {
    *solution = (PegsSolution){.verdict = verdict_gave_up(ALGORITHM, 0)};
    size_t words = (puzzle->board.all >> BIT_HOLES) + 1;
    size_t peg_count = (size_t)holes_count(puzzle->pegs), depth = 0;
    uint64_t *wins = ARENA_NEW(context, uint64_t, peg_count * words);
    JumpTable jumps;
    if (!wins || !jump_table_init(context, &jumps, puzzle)) {
        return;
    }
    for (Holes finishes = pegs_allowed_finishes(puzzle); finishes;) {
        Holes peg = holes_of(holes_take(&finishes));
        wins[peg >> BIT_HOLES] |= (uint64_t)1 << (peg & BIT_MASK);
    }
    for (; !set_has(wins + depth * words, puzzle->pegs); depth++) {
        if (depth + 1 == peg_count) {
            solution->verdict = pegs_verdict_exhausted(ALGORITHM);
            return;
        }
        if (!add_a_jump(context, &jumps, puzzle->board.all, wins + depth * words, words)) {
            solution->verdict.lower_bound = (double)depth + 1;
            return;
        }
    }
    solution->jumps.count = depth;
    walk(&jumps, puzzle->pegs, wins, words, &solution->jumps);
    solution->verdict = verdict_optimal(ALGORITHM);
}
