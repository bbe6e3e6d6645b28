#include "tests/bench/pegs/memo_dfs.h"

#include "solver/core/hash.h"
#include "tests/bench/report.h"

#include <stdlib.h>

typedef struct {
    Holes pegs, all;
    Jump jump;
} Triple;

typedef struct {
    const PegsPuzzle *puzzle;
    Triple triples[PEGS_MAX_HOLES * PEGS_MAX_DIRECTIONS];
    int triple_count;
    Holes *failed;
    size_t failed_count, capacity;
    double deadline;
    bool is_late;
    Jumps *jumps;
} Search;

static Holes *find_slot(const Search *search, Holes pegs) {
    size_t slot = hash_mix(pegs) & (search->capacity - 1);
    while (search->failed[slot] && search->failed[slot] != pegs) {
        slot = (slot + 1) & (search->capacity - 1);
    }
    return &search->failed[slot];
}

static void double_set(Search *search) {
    Holes *old = search->failed;
    size_t old_capacity = search->capacity;
    search->capacity = old_capacity ? 2 * old_capacity : 1024;
    search->failed = calloc(search->capacity, sizeof *old);
    if (!search->failed) {
        abort();
    }
    for (size_t slot = 0; slot < old_capacity; slot++) {
        if (old[slot]) {
            *find_slot(search, old[slot]) = old[slot];
        }
    }
    free(old);
}

static bool wins(Search *search, Holes pegs) {
    if (pegs_is_won(search->puzzle, pegs)) {
        return true;
    }
    if (search->is_late || *find_slot(search, pegs)) {
        return false;
    }
    for (int at = 0; at < search->triple_count; at++) {
        const Triple *triple = &search->triples[at];
        if ((pegs & triple->all) == triple->pegs) {
            search->jumps->items[search->jumps->count++] = triple->jump;
            if (wins(search, pegs ^ triple->all)) {
                return true;
            }
            search->jumps->count--;
        }
    }
    *find_slot(search, pegs) = pegs;
    if (2 * ++search->failed_count > search->capacity) {
        double_set(search);
    }
    search->is_late |= search->failed_count % 8192 == 0 && bench_seconds() > search->deadline;
    return false;
}

Status memo_dfs_solve(const PegsPuzzle *puzzle, double seconds, Jumps *jumps) {
    const PegsBoard *board = &puzzle->board;
    Search search = {.puzzle = puzzle, .deadline = bench_seconds() + seconds, .jumps = jumps};
    for (int from = 0; from < board->hole_count; from++) {
        for (int direction = 0; direction < board->direction_count; direction++) {
            int over = (int)board->next[from][direction];
            int to = over == PEGS_NO_HOLE ? PEGS_NO_HOLE : (int)board->next[over][direction];
            if (to != PEGS_NO_HOLE) {
                Holes pegs = holes_of(from) | holes_of(over);
                search.triples[search.triple_count++] =
                    (Triple){pegs, pegs | holes_of(to), {(uint8_t)from, (uint8_t)to}};
            }
        }
    }
    jumps->count = 0;
    double_set(&search);
    bool is_won = wins(&search, puzzle->pegs);
    free(search.failed);
    return is_won ? STATUS_SOLVED : search.is_late ? STATUS_GAVE_UP : STATUS_UNSOLVABLE;
}
