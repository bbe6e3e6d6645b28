#include "solver/pegs/generate/grade.h"

#include "solver/core/arena.h"
#include "solver/pegs/generate/generate.h"

enum { MOST_TRIES = 1000, FEWEST_PEGS = 4 };

// Of the RANDOM_GAMES, grade g wins fewer than the entry g - 1, and at least the entry g.
static const int LEAST_WINS[] = {RANDOM_GAMES + 1, 60, 40, 28, 20, 14, 10, 7, 5, 3, 0};

bool pegs_generate_graded(Context *context, PegsPuzzle *puzzle, int peg_count, int grade, Rng *rng,
                          Jumps *jumps, PegsDifficulty *difficulty) {
    int holes = puzzle->board.hole_count;
    // More pegs are harder, so the count starts high and follows the misses.
    int pegs =
        peg_count ? peg_count : FEWEST_PEGS + 1 + (grade - 1) * (2 * holes / 3 - FEWEST_PEGS) / 9;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        ArenaMark mark = arena_mark(context);
        if (!pegs_generate(context, puzzle, pegs, rng, jumps) ||
            !pegs_measure(context, puzzle, rng, difficulty)) {
            return false;
        }
        arena_release(context, mark);
        bool is_too_easy = difficulty->wins >= LEAST_WINS[grade - 1];
        bool is_too_hard = difficulty->wins < LEAST_WINS[grade];
        if (!is_too_easy && !is_too_hard) {
            return true;
        }
        if (!peg_count) {
            pegs += (is_too_easy && pegs < holes - 1) - (is_too_hard && pegs > FEWEST_PEGS);
        }
    }
    return CONTEXT_FAIL(context, ERROR_UNSUITABLE_OPTION,
                        "At grade %d a random player wins %d to %d of %d games, and none of %d "
                        "positions%s was so. Change the grade%s.",
                        grade, LEAST_WINS[grade], LEAST_WINS[grade - 1] - 1, RANDOM_GAMES,
                        MOST_TRIES, peg_count ? " with this many pegs" : "",
                        peg_count ? ", or leave out 'peg_count'" : " or the board");
}
