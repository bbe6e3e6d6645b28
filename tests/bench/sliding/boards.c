#include "tests/bench/sliding/boards.h"

#include "solver/core/arena.h"
#include "solver/sliding/generate/generate.h"
#include "solver/sliding/parse.h"
#include "tests/bench/report.h"

#include <stdlib.h>

Boards boards_seeded(Context *memory, int side, int count, SlidingOrder order) {
    Boards boards = {.count = count, .puzzles = ARENA_NEW(memory, SlidingPuzzle, count)};
    Tile *goal = sliding_ordered(memory, side * side, order);
    Rng rng = rng_from((uint64_t)side);
    for (int at = 0; at < count; at++) {
        boards.puzzles[at] = (SlidingPuzzle){side, side, .goal = goal};
        bench_require(sliding_shuffle(memory, &rng, &boards.puzzles[at]), "making boards");
    }
    return boards;
}

// Under a heading, each line has an id, the columns, the goal's name, the tiles and the length.
Boards boards_published(Context *memory, const char *name, int side, int count,
                        SlidingOrder order) {
    Boards boards = boards_seeded(memory, side, count, order);
    Text file = bench_read(name), rest = file, line, word;
    if (!text_next_line(&rest, &line)) {
        bench_report(name, "absent, so seeded random boards stand in");
        return boards;
    }
    boards.best_steps = ARENA_NEW(memory, int, count);
    for (int at = 0; at < count; at++) {
        TileList list = {.tiles = boards.puzzles[at].tiles};
        bench_require(text_next_line(&rest, &line) && text_next_token(&line, "", &word) &&
                          text_next_token(&line, "", &word) && text_next_token(&line, "", &word) &&
                          tile_list_parse(memory, line, &list) && list.count == side * side + 1,
                      name);
        boards.puzzles[at].tiles = list.tiles;
        boards.best_steps[at] = list.tiles[side * side];
    }
    free((void *)file.data);
    return boards;
}

Result boards_solve(const Boards *boards, int index, const SlidingTables *tables, SlidingMode mode,
                    int time_limit_ms) {
    const SlidingPuzzle *puzzle = &boards->puzzles[index];
    Context context;
    context_init(&context);
    context.budget->deadline_ns = monotonic_ns() + (int64_t)time_limit_ms * NS_PER_MS;
    double began = bench_seconds();
    SlidingSolution solution = sliding_solve(&context, tables, puzzle, mode);
    Result result = {.seconds = bench_seconds() - began,
                     .nodes = (double)context.nodes,
                     .steps = (double)solution.steps.count,
                     .optimal = solution.verdict.optimal};
    result.lower_bound = result.optimal ? result.steps : solution.verdict.lower_bound;
    Replay replay;
    SlidingState end;
    bench_require(sliding_replay(&context, puzzle, &solution.steps, &replay, &end) && replay.solved,
                  "the moves solve the board");
    bench_require(!boards->best_steps || (result.lower_bound <= boards->best_steps[index] &&
                                          boards->best_steps[index] <= result.steps),
                  "the published length lies between the lower bound and the solution");
    context_free(&context);
    return result;
}
