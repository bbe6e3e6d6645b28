// Jumps are tried in order, so the queue holds the positions of each depth in the order of their
// smallest routes, and the first win to be met has the smallest of the shortest.
#include "solver/pegs/small_board.h"

#include "solver/core/arena.h"
#include "solver/pegs/jump_table.h"
#include "solver/pegs/position_class.h"

static const char ALGORITHM[] = "bfs";

typedef struct {
    uint16_t pegs, parent;
    Jump jump;
} Visit;

static void retrace(const Visit *queue, size_t last, Jumps *jumps) {
    for (size_t at = last; at; at = queue[at].parent) {
        jumps->count++;
    }
    for (size_t at = last, step = jumps->count; at; at = queue[at].parent) {
        jumps->items[--step] = queue[at].jump;
    }
}

void pegs_solve_small(Context *context, const PegsPuzzle *puzzle, PegsSolution *solution) {
    *solution = (PegsSolution){.verdict = verdict_gave_up(ALGORITHM, 0)};
    JumpTable jumps;
    size_t capacity = 0, count = 1;
    bool *seen = ARENA_NEW(context, bool, puzzle->board.all + 1);
    Visit *queue = arena_reserve(context, NULL, &capacity, 1, sizeof *queue);
    if (!seen || !queue || !jump_table_init(context, &jumps, puzzle)) {
        return;
    }
    queue[0].pegs = (uint16_t)puzzle->pegs;
    for (size_t at = 0; at < count; at++) {
        Holes pegs = queue[at].pegs;
        if (pegs_is_won(puzzle, pegs)) {
            retrace(queue, at, &solution->jumps);
            solution->verdict = verdict_optimal(ALGORITHM);
            return;
        }
        LegalJumps legal;
        size_t legal_count = (size_t)jump_table_list(&jumps, pegs, &legal);
        if (count + legal_count > capacity) {
            queue = arena_reserve(context, queue, &capacity, count + legal_count, sizeof *queue);
        }
        if (!queue || !context_expand(context, 1)) {
            return;
        }
        for (size_t choice = 0; choice < legal_count; choice++) {
            Holes after = pegs ^ legal.items[choice]->changed;
            queue[count] = (Visit){(uint16_t)after, (uint16_t)at, legal.items[choice]->jump};
            count += !seen[after];
            seen[after] = true;
        }
    }
    solution->verdict = pegs_verdict_exhausted(ALGORITHM);
}
