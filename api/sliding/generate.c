#include "solver/sliding/generate/generate.h"
#include "api/reply/json.h"
#include "api/reply/reply.h"
#include "api/sliding/puzzle.h"

static bool read_size_and_goal(Call *call, SlidingPuzzle *puzzle) {
    *puzzle = (SlidingPuzzle){.rows = 3, .cols = 3};
    if (!sliding_read_size(call, &puzzle->rows, &puzzle->cols)) {
        return false;
    }
    if (sliding_cells(puzzle) > SLIDING_MAX_CELLS) {
        return FIELD_FAIL(field_of(call, puzzle->cols > puzzle->rows ? "cols" : "rows"),
                          ERROR_TOO_LARGE,
                          "%d rows of %d make %d cells, but at most %d are allowed.", puzzle->rows,
                          puzzle->cols, sliding_cells(puzzle), SLIDING_MAX_CELLS);
    }
    return sliding_read_goal(call, puzzle);
}

static bool scramble(Call *call, Field field, Rng *rng, SlidingPuzzle *puzzle, int64_t *steps) {
    const SlidingTables *tables = call->service->sliding_tables;
    int most = 0;
    if (!sliding_most_steps(call->context, tables, puzzle, &most)) {
        return false;
    }
    if (!field_as_int(field, steps) || *steps < 0 || *steps > most) {
        return field_expected(field, "a whole number from 0 to %d on a board of %d by %d", most,
                              puzzle->rows, puzzle->cols);
    }
    call->algorithm = sliding_cells(puzzle) <= FULL_TABLE_MOST_CELLS ? "table" : "walk";
    return sliding_scramble(call->context, tables, rng, (int)*steps, puzzle);
}

static bool shuffle(Call *call, Rng *rng, SlidingPuzzle *puzzle, int64_t *steps, Verdict *verdict) {
    SlidingSolution solution;
    if (!sliding_shuffle(call->context, rng, puzzle) ||
        !sliding_solve_checked(call, puzzle, SLIDING_AUTO, &solution)) {
        return false;
    }
    call->algorithm = "shuffle";
    *steps = (int64_t)solution.steps.count;
    *verdict = solution.verdict;
    return verdict->status == STATUS_SOLVED;
}

static bool run(Call *call) {
    SlidingPuzzle puzzle;
    uint32_t seed = 0;
    if (!read_size_and_goal(call, &puzzle) || !field_seed(call, &seed)) {
        return false;
    }
    Rng rng = rng_from(seed);
    Field wanted = field_of(call, "steps");
    int64_t steps = 0;
    Verdict verdict = {.optimal = true};
    SlidingMeasures measures;
    if (!(field_is_given(wanted) ? scramble(call, wanted, &rng, &puzzle, &steps)
                                 : shuffle(call, &rng, &puzzle, &steps, &verdict)) ||
        !sliding_measure(call->context, &puzzle, &measures)) {
        return false;
    }
    Buffer *out = call->out;
    sliding_write_puzzle(out, &puzzle);
    reply_about_begin(call, seed, measures.id);
    json_int(out, "steps", steps);
    json_bool(out, "optimal", verdict.optimal);
    if (!verdict.optimal) {
        json_number(out, "lower_bound", verdict.lower_bound);
    }
    json_int(out, "misplaced", measures.misplaced);
    json_int(out, "manhattan", measures.manhattan);
    json_int(out, "linear_conflicts", measures.linear_conflicts);
    reply_about_end(call);
    return true;
}

const Operation sliding_generate_operation = {
    .name = "sliding/generate",
    .reply = REPLY_GENERATED,
    .fields = {NAMES("rows", "cols", "steps", "goal", "seed")},
    .run = run};
