#include "solver/pegs/generate/difficulty.h"

#include "solver/pegs/search/jump_table.h"

static Holes play_at_random(const JumpTable *jumps, Holes pegs, Rng *rng) {
    LegalJumps legal;
    for (int count; (count = jump_table_list(jumps, pegs, &legal)) > 0;) {
        pegs ^= legal.items[rng_below(rng, (uint32_t)count)]->changed;
    }
    return pegs;
}

bool pegs_measure(Context *context, const PegsPuzzle *puzzle, Rng *rng,
                  PegsDifficulty *difficulty) {
    JumpTable jumps;
    LegalJumps legal;
    if (!jump_table_init(context, &jumps, puzzle)) {
        return false;
    }
    *difficulty = (PegsDifficulty){.opening_jumps = jump_table_list(&jumps, puzzle->pegs, &legal)};
    for (int game = 0; game < RANDOM_GAMES; game++) {
        Holes left = play_at_random(&jumps, puzzle->pegs, rng);
        difficulty->wins += pegs_is_won(puzzle, left);
        difficulty->pegs_left += holes_count(left);
        if (!context_work(context, (uint64_t)holes_count(puzzle->pegs))) {
            return false;
        }
    }
    return true;
}
