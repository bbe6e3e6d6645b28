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

typedef struct {
    SlidingMeasures board;
    int difficulty; // 0 unless it was asked for
} Measures;

static bool read_steps_wanted(Call *call, const SlidingPuzzle *puzzle, int most, int *steps) {
    Field field = field_of(call, "steps");
    int64_t wanted = 0;
    if (!field_as_int(field, &wanted) || wanted < 0 || wanted > most) {
        return field_expected(field, "a whole number from 0 to %d on a board of %d by %d", most,
                              puzzle->rows, puzzle->cols);
    }
    *steps = (int)wanted;
    return true;
}

static bool draw_steps(Call *call, Rng *rng, const SlidingPuzzle *puzzle, int most, int difficulty,
                       int *steps) {
    StepRange range = sliding_grade_range(most, difficulty);
    if (range.least > range.most) {
        return field_expected(field_of(call, "difficulty"),
                              "1 on a board of %d by %d, which is never more than %d steps from "
                              "its goal",
                              puzzle->rows, puzzle->cols, most);
    }
    return sliding_draw_steps(call->context, call->service->sliding_tables, puzzle, rng, range,
                              steps);
}

static bool scramble(Call *call, Rng *rng, int difficulty, SlidingTask *task,
                     Generated *generated) {
    const SlidingTables *tables = call->service->sliding_tables;
    SlidingPuzzle *puzzle = &task->puzzle;
    int most = 0, steps = 0;
    if (!sliding_most_steps(call->context, tables, puzzle, &most) ||
        !(difficulty ? draw_steps(call, rng, puzzle, most, difficulty, &steps)
                     : read_steps_wanted(call, puzzle, most, &steps))) {
        return false;
    }
    call->algorithm = sliding_cells(puzzle) <= FULL_TABLE_MOST_CELLS ? "table" : "walk";
    task->mode = SLIDING_OPTIMAL;
    generated->steps = steps;
    generated->verdict = verdict_optimal(NULL);
    return sliding_scramble(call->context, tables, rng, steps, puzzle);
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
    Measures *measures = ARENA_NEW(call->context, Measures, 1);
    Rng rng = rng_from(seed);
    Field steps = field_of(call, "steps"), difficulty = field_of(call, "difficulty");
    if (!measures || !read_size_and_goal(call, &task->puzzle) ||
        !field_exclude(steps, difficulty) ||
        !field_int(difficulty, 1, SLIDING_MOST_GRADE, &measures->difficulty)) {
        return false;
    }
    bool is_made = field_is_given(steps) || measures->difficulty
                       ? scramble(call, &rng, measures->difficulty, task, generated)
                       : shuffle(call, &rng, task, generated);
    if (!is_made || !sliding_measure(call->context, &task->puzzle, &measures->board)) {
        return false;
    }
    generated->id = measures->board.id;
    generated->measures = measures;
    return true;
}

void sliding_write_measures(Buffer *out, const Generated *generated) {
    const Measures *measures = generated->measures;
    if (measures->difficulty) {
        json_int(out, "difficulty", measures->difficulty);
    }
    json_int(out, "misplaced", measures->board.misplaced);
    json_int(out, "manhattan", measures->board.manhattan);
    json_int(out, "linear_conflicts", measures->board.linear_conflicts);
}
