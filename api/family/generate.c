// A limit never shapes a puzzle: one that is not finished is an error. Where a limit only cuts
// short the search for its best solution, the puzzle is sent, and `about` says so.
#include "api/coach/coach.h"
#include "api/family/operations.h"
#include "api/reply/json.h"
#include "api/reply/reply.h"

enum { PART_SOLUTION = 1 << 0, PART_BEST_MOVES = 1 << 1, PART_OF_FAMILY = 1 << 2 };

static bool write_solution(Call *call, const Family *family, const Generated *generated,
                           unsigned parts) {
    Call aside = *call; // `stats` goes on naming the generator
    Solution solution = {.verdict = generated->verdict, .moves = generated->solution};
    solution.verdict.status = STATUS_SOLVED;
    bool is_at_hand = (int64_t)solution.moves.count == generated->steps;
    // Only a limit keeps the solver from the length that the generator has proven.
    if (!(is_at_hand ? family_check(&aside, family, generated->puzzle, &solution)
                     : family_solve(&aside, family, generated->puzzle, 0, &solution)) ||
        (int64_t)solution.moves.count != generated->steps) {
        return false;
    }
    coach_write_moves(call->out, "moves", family, solution.moves);
    return !(parts & PART_BEST_MOVES) ||
           coach_write_best_moves(call, family, generated->puzzle, &solution);
}

bool family_run_generate(Call *call) {
    const Family *family = family_variant(call, call->request->operation->family);
    uint32_t seed = 0;
    unsigned parts = 0;
    Generated generated;
    if (!field_seed(call, &seed) ||
        !field_include(call, NAMES("solution", "best_moves", family->about_part), &parts) ||
        !family_generate(call, family, seed, &generated) ||
        !family->write(call, generated.puzzle)) {
        return false;
    }
    reply_about_begin(call, seed, generated.id);
    reply_steps(call, &generated.verdict, generated.steps);
    if (generated.difficulty) {
        json_int(call->out, "difficulty", generated.difficulty);
    }
    family->write_measures(call->out, &generated);
    if ((parts & PART_OF_FAMILY && !family->write_about_part(call, &generated)) ||
        (parts & ~PART_OF_FAMILY && !write_solution(call, family, &generated, parts))) {
        return false;
    }
    reply_about_end(call);
    return true;
}
