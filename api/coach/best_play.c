// Which moves keep to the best result. A move does where its cost and the least that is left after
// it add up to the least that was left before.
#include "api/coach/coach.h"
#include "api/reply/json.h"
#include "solver/core/arena.h"

#include <math.h>

// Makes the moves and finds the least total cost after them: INFINITY where one is illegal.
// `room` is for the puzzle that is left.
static bool cost_through(const Lookahead *lookahead, const void *puzzle, MoveList moves, void *room,
                         double *cost) {
    const Family *family = lookahead->family;
    Context *context = lookahead->call->context;
    ArenaMark mark = arena_mark(context);
    Play play;
    double left = INFINITY;
    bool is_known = context_work(context, 4) &&
                    family->replay(context, puzzle, moves, &play, room) &&
                    (play.replay.fault ||
                     (family->coach->cost_to_go ? family->coach->cost_to_go
                                                : lookahead_search)(lookahead, room, &left));
    arena_release(context, mark);
    *cost = is_known ? play.cost + left : INFINITY;
    return is_known;
}

typedef struct {
    Lookahead lookahead;
    void *position, *next;
    double spent, best;
} Walk;

// `taken` is the solution's own move, which needs no search.
static bool write_best_here(Walk *walk, MoveList taken) {
    Call *call = walk->lookahead.call;
    const Family *family = walk->lookahead.family;
    ArenaMark mark = arena_mark(call->context);
    MoveList moves;
    bool is_known = family->coach->list_moves(call->context, walk->position, &moves);
    json_open_list(call->out, NULL);
    for (size_t at = 0; is_known && at < moves.count; at++) {
        MoveList move = family_move(family, moves, at);
        double cost = 0;
        is_known = memcmp(move.items, taken.items, family->move_size) == 0 ||
                   cost_through(&walk->lookahead, walk->position, move, walk->next, &cost);
        if (is_known && cost_is_within(walk->spent + cost, walk->best)) {
            family->coach->write_move(call->out, move.items);
        }
    }
    json_close_list(call->out);
    arena_release(call->context, mark);
    return is_known && !call->out->failed;
}

static bool write_best_moves(Call *call, const Family *family, const void *puzzle,
                             const Solution *best) {
    Walk walk = {.lookahead = {call, family, NULL},
                 .position = family_new_puzzle(call->context, family),
                 .next = family_new_puzzle(call->context, family),
                 .best = best->cost};
    if (!walk.position || !walk.next ||
        (family->coach->prepare && !family->coach->prepare(&walk.lookahead, puzzle))) {
        return false;
    }
    memcpy(walk.position, puzzle, family->puzzle_size);
    json_open_list(call->out, "best_moves");
    for (size_t at = 0; at < best->moves.count; at++) {
        MoveList taken = family_move(family, best->moves, at);
        Play play;
        if (!write_best_here(&walk, taken) ||
            !family->replay(call->context, walk.position, taken, &play, walk.next)) {
            return false;
        }
        walk.spent += play.cost;
        memcpy(walk.position, walk.next, family->puzzle_size);
    }
    json_close_list(call->out);
    return true;
}

// The searches run in a call of their own, so that `stats` goes on naming the main one.
bool coach_write_best_moves(Call *call, const Family *family, const void *puzzle,
                            const Solution *best) {
    Call aside = *call;
    size_t size = call->out->size;
    if (best->verdict.optimal && !write_best_moves(&aside, family, puzzle, best)) {
        call->out->size = size;
    }
    return !call->context->error.code;
}

static bool keeps_best(const Lookahead *lookahead, const void *puzzle, MoveList moves, void *room,
                       double best, bool *keeps) {
    Call *call = lookahead->call;
    const Family *family = lookahead->family;
    if (!family->coach->only_losing_is_a_mistake) {
        double cost = 0;
        bool is_known = cost_through(lookahead, puzzle, moves, room, &cost);
        *keeps = cost_is_within(cost, best);
        return is_known;
    }
    Play play;
    Solution solution;
    if (!family->replay(call->context, puzzle, moves, &play, room) ||
        !coach_solve_anyhow(call, family, room, &solution)) {
        return false;
    }
    *keeps = solution.verdict.status == STATUS_SOLVED;
    return solution.verdict.status != STATUS_GAVE_UP;
}

// What is lost stays lost, so a binary search finds the most moves that keep the best result.
static bool count_sound_moves(const Lookahead *lookahead, const void *puzzle, MoveList moves,
                              double best, size_t *sound) {
    void *room = family_new_puzzle(lookahead->call->context, lookahead->family);
    size_t unsound = moves.count + 1;
    *sound = 0;
    // All of them first, since a player who asks has often made no mistake.
    for (size_t tried = moves.count; room && *sound + 1 < unsound; tried = (*sound + unsound) / 2) {
        bool keeps = false;
        if (!keeps_best(lookahead, puzzle, (MoveList){moves.items, tried}, room, best, &keeps)) {
            return false;
        }
        *(keeps ? sound : &unsound) = tried;
    }
    return room != NULL;
}

bool coach_write_first_mistake(Call *call, const Family *family, const void *puzzle, MoveList moves,
                               const Play *play, const Solution *best) {
    Call aside = *call;
    Lookahead lookahead = {&aside, family, NULL};
    bool is_gradable = best->verdict.status == STATUS_SOLVED &&
                       (best->verdict.optimal || family->coach->only_losing_is_a_mistake);
    size_t sound = 0;
    if (best->verdict.status == STATUS_UNSOLVABLE) {
        json_null(call->out, "first_mistake");
    } else if (is_gradable && count_sound_moves(&lookahead, puzzle, moves, best->cost, &sound)) {
        if (sound < moves.count || play->replay.fault) {
            json_int(call->out, "first_mistake", (int64_t)sound);
        } else {
            json_null(call->out, "first_mistake");
        }
    }
    return !call->context->error.code;
}
