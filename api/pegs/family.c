#include "api/pegs/family.h"

#include "api/family/operations.h"
#include "api/reply/json.h"
#include "solver/core/arena.h"
#include "solver/pegs/draw/draw.h"

bool moves_of_jumps(Context *context, const Jumps *jumps, MoveList *moves) {
    Jumps *copy = ARENA_NEW(context, Jumps, 1);
    if (copy) {
        *copy = *jumps;
        *moves = (MoveList){copy->items, copy->count};
    }
    return copy != NULL;
}

Jumps jumps_of_moves(MoveList moves) {
    Jumps jumps = {.count = moves.count < PEGS_MAX_HOLES ? moves.count : PEGS_MAX_HOLES};
    if (jumps.count) {
        memcpy(jumps.items, moves.items, jumps.count * sizeof(Jump));
    }
    return jumps;
}

static bool read_puzzle(Call *call, Purpose purpose, void *puzzle) {
    (void)purpose;
    int leaves_fewest = 0;
    if (!pegs_read_puzzle(call, puzzle) ||
        !field_choice(field_of(call, "leave"), NAMES("one", "fewest"), &leaves_fewest)) {
        return false;
    }
    if (leaves_fewest) {
        ((PegsPuzzle *)puzzle)->minimize = MINIMIZE_PEGS;
        ((PegsPuzzle *)puzzle)->finish = PEGS_ANYWHERE;
    }
    return true;
}

static bool write_puzzle(Call *call, const void *puzzle) {
    pegs_write_puzzle(call->out, puzzle);
    return true;
}

static bool replay(Context *context, const void *played, MoveList moves, Play *play, void *after) {
    (void)context;
    const PegsPuzzle *puzzle = played;
    Jumps jumps = jumps_of_moves(moves);
    Holes pegs = pegs_replay(puzzle, &jumps, &play->replay);
    jumps.count = play->replay.steps;
    play->cost = pegs_cost(puzzle, &jumps);
    if (puzzle->minimize == MINIMIZE_PEGS) {
        // Any game will do, and each peg that it takes lowers its cost.
        play->replay.solved = !play->replay.fault;
        play->cost = holes_count(pegs) - holes_count(puzzle->pegs);
    }
    PegsPuzzle *left = after;
    if (left) {
        *left = *puzzle;
        left->pegs = pegs;
        left->sweeping = jumps.count ? holes_of(jumps.items[jumps.count - 1].to) : left->sweeping;
    }
    return true;
}

static void write_play(Buffer *out, MoveList moves, const Play *play) {
    (void)play;
    Jumps jumps = jumps_of_moves(moves);
    json_int(out, "sweeps", pegs_count_sweeps(&jumps, jumps.count));
}

static const char *best_cost_key(const void *puzzle) {
    return ((const PegsPuzzle *)puzzle)->minimize == MINIMIZE_SWEEPS ? "best_sweeps" : NULL;
}

static bool solve(Call *call, const void *puzzle, unsigned parts, Solution *solution) {
    (void)parts;
    PegsSolution found = {0};
    pegs_solve(call->context, puzzle, &found);
    solution->verdict = found.verdict;
    return found.verdict.status != STATUS_SOLVED ||
           moves_of_jumps(call->context, &found.jumps, &solution->moves);
}

const Family PEGS_FAMILY = {
    .name = "pegs",
    .puzzle_size = sizeof(PegsPuzzle),
    .move_size = sizeof(Jump),
    .read = read_puzzle,
    .write = write_puzzle,
    .read_moves = pegs_read_moves,
    .moves_wanted = "the jumps to replay, as a list of [from, to]",
    .replay = replay,
    .write_play = write_play,
    .best_cost_key = best_cost_key,
    .part_names = PEGS_PART_NAMES,
    .default_parts = PEGS_PART_MOVES,
    .solve = solve,
    .write_solution = pegs_write_solution,
    .coach = &PEGS_COACH,
    .generate = pegs_run_generator,
    .write_measures = pegs_write_measures,
    .draw = pegs_draw_scene,
    .draw_text = pegs_draw_as_text,
    .piece_color = PEGS_PEG_COLOR,
};

const Operation pegs_solve_operation = {SOLVE_OPERATION("pegs", PEGS_FAMILY),
                                        .bare_field = "layout",
                                        .fields = {PEGS_FIELDS, NAMES("leave"), SOLVE_FIELDS}};

const Operation pegs_verify_operation = {VERIFY_OPERATION("pegs", PEGS_FAMILY),
                                         .bare_field = "layout",
                                         .fields = {PEGS_FIELDS, VERIFY_FIELDS}};

const Operation pegs_generate_operation = {
    GENERATE_OPERATION("pegs", PEGS_FAMILY),
    .fields = {NAMES("board", "peg_count", "jumps", "minimize", "difficulty"), GENERATE_FIELDS}};

const Operation pegs_draw_operation = {DRAW_OPERATION("pegs", PEGS_FAMILY), .bare_field = "layout",
                                       .fields = {PEGS_FIELDS, NAMES("leave"), DRAW_FIELDS}};

const Operation pegs_read_operation = {READ_OPERATION("pegs", PEGS_FAMILY), .bare_field = "layout",
                                       .fields = {PEGS_FIELDS}};
