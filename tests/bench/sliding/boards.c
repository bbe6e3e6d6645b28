#include "tests/bench/sliding/boards.h"

#include "solver/core/arena.h"
#include "solver/sliding/generate/generate.h"
#include "solver/sliding/parse.h"
#include "tests/bench/report.h"
#include "tests/support/service.h"

#include <stdio.h>

Boards boards_random(Context *memory, int side, int count) {
    Boards boards = {.count = count, .puzzles = ARENA_NEW(memory, SlidingPuzzle, count)};
    Tile *goal = sliding_ordered(memory, side * side, SLIDING_BLANK_LAST);
    Rng rng = rng_from((uint64_t)side);
    for (int at = 0; at < count; at++) {
        boards.puzzles[at] = (SlidingPuzzle){side, side, .goal = goal};
        bench_require(sliding_shuffle(memory, &rng, &boards.puzzles[at]), "making boards");
    }
    return boards;
}

Boards boards_shuffled(Context *memory, int side, int count, int moves) {
    Boards boards = boards_random(memory, side, count);
    Rng rng = rng_from((uint64_t)moves);
    Step *steps = ARENA_NEW(memory, Step, moves);
    for (SlidingPuzzle *puzzle = boards.puzzles; puzzle < boards.puzzles + count; puzzle++) {
        SlidingState state;
        puzzle->tiles = puzzle->goal;
        bench_require(sliding_start(memory, puzzle, &state), "making boards");
        sliding_random_walk(&rng, &state, steps, moves);
        puzzle->tiles = state.tiles;
    }
    return boards;
}

// Under a heading, each line has an id, the columns, the goal's name, the tiles and the length.
// Half a turn, with the tiles numbered backwards, takes one goal to the other.
Boards boards_published(Context *memory, const char *name, int side, int count) {
    Boards boards = boards_random(memory, side, count);
    Text file = bench_read(name), rest = file, line, goal = {0};
    if (!text_next_line(&rest, &line)) {
        bench_report(name, "absent, so seeded random boards stand in");
        return boards;
    }
    boards.best_steps = ARENA_NEW(memory, int, count);
    for (int at = 0, cells = side * side; at < count; at++) {
        TileList list = {.tiles = boards.puzzles[at].tiles};
        bench_require(text_next_line(&rest, &line) && text_next_token(&line, "", &goal) &&
                          text_next_token(&line, "", &goal) && text_next_token(&line, "", &goal) &&
                          tile_list_parse(memory, line, &list) && list.count == cells + 1,
                      name);
        bool turns = text_is(goal, "blank_first");
        for (int cell = 0; cell < cells; cell++) {
            boards.puzzles[at].tiles[cell] =
                turns ? (Tile)((cells - list.tiles[cells - 1 - cell]) % cells) : list.tiles[cell];
        }
        boards.best_steps[at] = list.tiles[cells];
    }
    free((void *)file.data);
    return boards;
}

Boards boards_parsed(Context *memory, const char *tiles, int side) {
    Boards boards = boards_random(memory, side, 1);
    TileList list;
    bench_require(tile_list_parse(memory, text_of(tiles), &list), tiles);
    boards.puzzles->tiles = list.tiles;
    return boards;
}

// 0 where the reply lacks it.
static double number_in(const char *reply, const char *key) {
    const char *found = strstr(reply, key);
    return found ? strtod(found + strlen(key), NULL) : 0;
}

Result boards_solve(const Service *service, const Boards *boards, int index, const char *query) {
    static char body[6 * SLIDING_MAX_CELLS];
    size_t size = 0;
    for (int cell = 0; cell < sliding_cells(&boards->puzzles[index]); cell++) {
        size += (size_t)snprintf(body + size, sizeof body - size, "%d ",
                                 boards->puzzles[index].tiles[cell]);
    }
    char target[128], head[128];
    snprintf(target, sizeof target, "sliding/solve?%s", query);
    QueryField fields[MOST_QUERY_FIELDS];
    Request request = test_request(target, (Text){body, size}, fields);
    Reply reply;
    double began = bench_seconds();
    int64_t began_ns = monotonic_ns();
    bench_require(api_run(service, &request, &reply) && reply.outcome == OUTCOME_SOLVED, target);
    Result result = {.wall_seconds = (double)(monotonic_ns() - began_ns) / 1e9,
                     .seconds = bench_seconds() - began,
                     .nodes = (double)reply.nodes};
    snprintf(head, sizeof head, "%.*s", (int)reply.size, reply.data);
    reply_free(&reply);
    result.steps = number_in(head, "\"steps\":");
    result.optimal = strstr(head, "\"optimal\":true") != NULL;
    result.lower_bound = result.optimal ? result.steps : number_in(head, "\"lower_bound\":");
    bench_require(!boards->best_steps || (result.lower_bound <= boards->best_steps[index] &&
                                          boards->best_steps[index] <= result.steps),
                  "the published length lies between the lower bound and the solution");
    return result;
}
