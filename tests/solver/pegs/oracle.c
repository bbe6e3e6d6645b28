#include "tests/solver/pegs/oracle.h"

#include "solver/pegs/layout.h"
#include "solver/pegs/named.h"

#include <stdlib.h>

typedef struct {
    int from, to;
    Holes passed;
} Line;

typedef struct Known {
    Holes pegs;
    unsigned __int128 wins;
    int jumps, sweeps;
    Holes best_openers; // the pegs that can begin a win in the fewest sweeps
    struct Known *next;
} Known;

enum { BUCKETS = 1 << 15 };

typedef struct {
    const PegsPuzzle *puzzle;
    Line lines[PEGS_MAX_HOLES * PEGS_MAX_HOLES];
    int line_count;
    Known *buckets[BUCKETS];
} Oracle;

// The holes between two that are a jump apart, or 0.
static Holes passed_between(const PegsPuzzle *puzzle, int from, int to) {
    const PegsBoard *board = &puzzle->board;
    HolePlace start = board->places[from];
    int rows = board->places[to].row - start.row, cols = board->places[to].col - start.col;
    bool is_square = board->lattice == LATTICE_SQUARE;
    int length = rows ? abs(rows) : abs(cols) / (is_square ? 1 : 2);
    if ((rows && abs(cols) != (is_square ? 0 : length)) || length < 2 ||
        (length > 2 && puzzle->jumps == JUMPS_SINGLE)) {
        return 0;
    }
    Holes passed = 0;
    for (int hole = 0; hole < board->hole_count; hole++) {
        for (int step = 1; step < length; step++) {
            if (board->places[hole].row == start.row + rows / length * step &&
                board->places[hole].col == start.col + cols / length * step) {
                passed |= holes_of(hole);
            }
        }
    }
    return holes_count(passed) == length - 1 ? passed : 0;
}

static Holes play(Line line, Holes pegs) {
    bool is_legal = line.passed && (pegs & line.passed) == line.passed &&
                    holes_have(pegs, line.from) && !holes_have(pegs, line.to);
    return is_legal ? pegs ^ line.passed ^ holes_of(line.from) ^ holes_of(line.to) : 0;
}

Holes pegs_oracle_after(const PegsPuzzle *puzzle, Holes pegs, int from, int to) {
    return play((Line){from, to, passed_between(puzzle, from, to)}, pegs);
}

static void learn_from(Known *known, Line line, const Known *after) {
    if (!after->wins) {
        return;
    }
    int sweeps = after->sweeps + !holes_have(after->best_openers, line.to);
    known->wins += after->wins;
    known->jumps = after->jumps + 1 < known->jumps ? after->jumps + 1 : known->jumps;
    if (sweeps < known->sweeps) {
        known->sweeps = sweeps;
        known->best_openers = 0;
    }
    known->best_openers |= sweeps == known->sweeps ? holes_of(line.from) : 0;
}

static const Known *study(Oracle *oracle, Holes pegs) {
    Known **bucket = &oracle->buckets[hash_mix(pegs) % BUCKETS];
    for (const Known *known = *bucket; known; known = known->next) {
        if (known->pegs == pegs) {
            return known;
        }
    }
    Known *known = malloc(sizeof *known);
    if (!known) {
        abort();
    }
    int finish = oracle->puzzle->finish;
    bool is_won = holes_count(pegs) == 1 && (finish == PEGS_ANYWHERE || holes_have(pegs, finish));
    int cost = is_won ? 0 : ORACLE_NEVER;
    *known = (Known){.pegs = pegs, .wins = is_won, .jumps = cost, .sweeps = cost, .next = *bucket};
    *bucket = known;
    for (int at = 0; at < oracle->line_count; at++) {
        Holes after = play(oracle->lines[at], pegs);
        if (after) {
            learn_from(known, oracle->lines[at], study(oracle, after));
        }
    }
    return known;
}

static Jumps smallest_win(Oracle *oracle, Holes pegs) {
    Jumps jumps = {0};
    for (int at = 0; at < oracle->line_count; at++) {
        Line line = oracle->lines[at];
        Holes after = play(line, pegs);
        if (after && study(oracle, after)->jumps + 1 == study(oracle, pegs)->jumps) {
            jumps.items[jumps.count++] = (Jump){(uint8_t)line.from, (uint8_t)line.to};
            pegs = after;
            at = -1;
        }
    }
    return jumps;
}

PegsTruth pegs_oracle(const PegsPuzzle *puzzle) {
    Oracle *oracle = calloc(1, sizeof *oracle);
    if (!oracle) {
        abort();
    }
    oracle->puzzle = puzzle;
    for (int from = 0; from < puzzle->board.hole_count; from++) {
        for (int to = 0; to < puzzle->board.hole_count; to++) {
            Line line = {from, to, passed_between(puzzle, from, to)};
            oracle->lines[oracle->line_count] = line;
            oracle->line_count += line.passed != 0;
        }
    }
    const Known *start = study(oracle, puzzle->pegs);
    PegsTruth truth = {start->wins, start->jumps, start->sweeps,
                       smallest_win(oracle, puzzle->pegs)};
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
        for (Known *known = oracle->buckets[bucket], *next; known; known = next) {
            next = known->next;
            free(known);
        }
    }
    free(oracle);
    return truth;
}

PegsPuzzle pegs_named(const char *name) {
    PegsPuzzle puzzle;
    for (int at = 0; at < PEGS_NAMED_COUNT; at++) {
        if (strcmp(PEGS_NAMED_BOARDS[at].name, name) == 0) {
            pegs_set_up_named(&PEGS_NAMED_BOARDS[at], &puzzle);
            return puzzle;
        }
    }
    abort();
}

PegsPuzzle pegs_vacancy(const char *name, int hole, int finish) {
    PegsPuzzle puzzle = pegs_named(name);
    puzzle.pegs ^= holes_of(hole - 1);
    puzzle.finish = finish ? finish - 1 : PEGS_ANYWHERE;
    return puzzle;
}

PegsPuzzle pegs_from_layout(const char *rows, Lattice lattice) {
    Context context;
    context_init(&context);
    LayoutReader reader = {.board.lattice = lattice};
    for (const char *row = rows; *row; row += *row == '/') {
        size_t size = strcspn(row, "/");
        if (!layout_read_row(&context, &reader, (Text){row, size})) {
            abort();
        }
        row += size;
    }
    if (!layout_finish(&context, &reader)) {
        abort();
    }
    return (PegsPuzzle){.board = reader.board, .pegs = reader.pegs, .finish = PEGS_ANYWHERE};
}

// A rectangle or a trapezium, perhaps with holes missing.
static PegsBoard random_board(Rng *rng) {
    PegsBoard board = {.lattice = (Lattice)rng_below(rng, 2)};
    int rows = 1 + (int)rng_below(rng, 8);
    int cols = 1 + (int)rng_below(rng, 8);
    int growth = board.lattice == LATTICE_TRIANGLE ? 2 * (int)rng_below(rng, 2) - 1 : 0;
    uint32_t missing = rng_below(rng, 2) * SHARE_ONE / 6;
    for (int row = 0; row < rows; row++, cols += growth) {
        for (int at = 0; at < cols && board.hole_count < PEGS_MAX_HOLES; at++) {
            if (!board.hole_count || !rng_chance(rng, missing)) {
                board.places[board.hole_count++] = (HolePlace){row, growth ? 2 * at - cols : at};
            }
        }
    }
    pegs_board_link(&board);
    return board;
}

static Holes play_backwards(const PegsPuzzle *puzzle, Rng *rng, int finish, int most_pegs) {
    const PegsBoard *board = &puzzle->board;
    Holes empty = board->all ^ holes_of(finish);
    for (int tries = 0; tries < 60 * board->hole_count; tries++) {
        int from = (int)rng_below(rng, (uint32_t)board->hole_count);
        int to = (int)rng_below(rng, (uint32_t)board->hole_count);
        Holes after = pegs_oracle_after(puzzle, empty, from, to);
        empty = after && holes_count(board->all ^ after) <= most_pegs ? after : empty;
    }
    return board->all ^ empty;
}

PegsPuzzle pegs_random_puzzle(Rng *rng, int most_pegs) {
    PegsPuzzle puzzle = {.board = random_board(rng)};
    if (rng_below(rng, 4) == 0) {
        pegs_set_up_named(&PEGS_NAMED_BOARDS[rng_below(rng, PEGS_NAMED_COUNT)], &puzzle);
    }
    uint32_t holes = (uint32_t)puzzle.board.hole_count;
    puzzle.jumps = rng_below(rng, 3) ? JUMPS_SINGLE : JUMPS_LONG;
    int finish = (int)rng_below(rng, holes);
    bool starts_full = puzzle.board.all > 1 && (int)holes <= most_pegs + 3 && rng_below(rng, 2);
    puzzle.pegs = starts_full ? puzzle.board.all ^ holes_of(finish)
                              : play_backwards(&puzzle, rng, finish, most_pegs);
    Holes spoiled = puzzle.pegs ^ holes_of((int)rng_below(rng, holes));
    puzzle.pegs = spoiled && rng_below(rng, 4) == 0 ? spoiled : puzzle.pegs;
    const int finishes[] = {PEGS_ANYWHERE, finish, (int)rng_below(rng, holes)};
    puzzle.finish = finishes[rng_below(rng, 3)];
    return puzzle;
}
