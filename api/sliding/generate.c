#include "solver/sliding/generate/generate.h"
#include "api/reply/json.h"
#include "api/sliding/family.h"
#include "solver/core/arena.h"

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

static bool shuffle(Call *call, Rng *rng, SlidingTask *task, Generated *generated) {
    Solution solution;
    if (!sliding_shuffle(call->context, rng, &task->puzzle) ||
        !family_solve(call, &SLIDING_FAMILY, task, 0, &solution)) {
        return false;
    }
    call->algorithm = "shuffle";
    generated->steps = (int64_t)solution.moves.count;
    generated->verdict = solution.verdict;
    generated->solution = solution.moves;
    return solution.verdict.status == STATUS_SOLVED;
}

bool sliding_run_generator(Call *call, uint32_t seed, Generated *generated) {
    SlidingTask *task = generated->puzzle;
    SlidingMeasures *measures = ARENA_NEW(call->context, SlidingMeasures, 1);
    Rng rng = rng_from(seed);
    Field wanted = field_of(call, "steps");
    generated->verdict = verdict_optimal(NULL);
    task->mode = field_is_given(wanted) ? SLIDING_OPTIMAL : SLIDING_AUTO;
    if (!measures || !read_size_and_goal(call, &task->puzzle) ||
        !(field_is_given(wanted) ? scramble(call, wanted, &rng, &task->puzzle, &generated->steps)
                                 : shuffle(call, &rng, task, generated)) ||
        !sliding_measure(call->context, &task->puzzle, measures)) {
        return false;
    }
    generated->id = measures->id;
    generated->measures = measures;
    return true;
}

void sliding_write_measures(Buffer *out, const Generated *generated) {
    const SlidingMeasures *measures = generated->measures;
    json_int(out, "misplaced", measures->misplaced);
    json_int(out, "manhattan", measures->manhattan);
    json_int(out, "linear_conflicts", measures->linear_conflicts);
}
