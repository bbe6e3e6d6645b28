#include "api/family/family.h"

#include "api/guesses/assumed.h"
#include "api/reply/reply.h"
#include "solver/core/arena.h"

void *family_new_puzzle(Context *context, const Family *family) {
    return arena_alloc(context, 1, family->puzzle_size);
}

void *family_read(Call *call, const Family *family, Purpose purpose) {
    void *puzzle = family_new_puzzle(call->context, family);
    return puzzle && family->read(call, purpose, puzzle) && assumed_check_strict(call) ? puzzle
                                                                                       : NULL;
}

bool family_replay_given(Context *context, const Family *family, const void *puzzle,
                         const GivenMoves *given, Play *play, void *after) {
    if (!family->replay(context, puzzle, given->moves, play, after)) {
        return false;
    }
    if (given->unread.fault) {
        replay_fault(&play->replay, given->unread.fault, "%s", given->unread.fault_detail);
    }
    return true;
}

bool family_play(Call *call, const Family *family, const void *puzzle, MoveList *moves, Play *play,
                 void *after) {
    GivenMoves given = {0};
    if (!family->read_moves(call, puzzle, &given) ||
        !family_replay_given(call->context, family, puzzle, &given, play, after)) {
        return false;
    }
    *moves = (MoveList){given.moves.items, play->replay.steps};
    return true;
}

bool family_check(Call *call, const Family *family, const void *puzzle, Solution *solution) {
    if (solution->verdict.status != STATUS_SOLVED) {
        solution->moves = (MoveList){0};
        return true;
    }
    Play play;
    if (!family->replay(call->context, puzzle, solution->moves, &play, NULL)) {
        return false;
    }
    solution->cost = play.cost;
    return reply_check_solution(call, &play.replay);
}

bool family_solve(Call *call, const Family *family, const void *puzzle, unsigned parts,
                  Solution *solution) {
    *solution = (Solution){0};
    if (!family->solve(call, puzzle, parts, solution)) {
        return false;
    }
    if (solution->verdict.algorithm) {
        call->algorithm = solution->verdict.algorithm;
    }
    return family_check(call, family, puzzle, solution);
}

bool family_generate(Call *call, const Family *family, uint32_t seed, Generated *generated) {
    *generated = (Generated){.puzzle = family_new_puzzle(call->context, family)};
    return generated->puzzle && family->generate(call, seed, generated);
}
