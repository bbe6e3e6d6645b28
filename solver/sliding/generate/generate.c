#include "solver/sliding/generate/generate.h"

#include "solver/core/arena.h"
#include "solver/sliding/bounds/conflicts.h"

// What can be proven several times over within the default time limit. The grades of difficulty
// divide these ranges, so changing one would change the boards of their seeds.
enum {
    MOST_STEPS_ON_FOUR_BY_FOUR = 55,
    MOST_STEPS_ELSEWHERE = 40,
    MOST_STEPS_ON_STRIPS = 30,
    STRIP_LENGTH = 200,
};

// Swapping two tiles pairs each unsolvable board with a solvable one, which keeps the draw uniform.
bool sliding_shuffle(Context *context, Rng *rng, SlidingPuzzle *puzzle) {
    int cells = sliding_cells(puzzle);
    int32_t *numbers = ARENA_NEW(context, int32_t, cells);
    Tile *tiles = puzzle->tiles = ARENA_NEW(context, Tile, cells);
    if (!numbers || !tiles) {
        return false;
    }
    for (int cell = 0; cell < cells; cell++) {
        numbers[cell] = cell;
    }
    rng_shuffle(rng, numbers, (size_t)cells);
    for (int cell = 0; cell < cells; cell++) {
        tiles[cell] = (Tile)numbers[cell];
    }
    bool is_solvable;
    Board board;
    Orientation orientation;
    if (!board_from_puzzle(context, puzzle, &board, &orientation) ||
        !board_check_parity(context, &board, &is_solvable)) {
        return false;
    }
    for (int cell = 0; cell < cells && !is_solvable; cell++) {
        tiles[cell] = tiles[cell] == 1 ? 2 : tiles[cell] == 2 ? 1 : tiles[cell];
    }
    return true;
}

static SlidingPuzzle solved_form(const SlidingPuzzle *puzzle) {
    return (SlidingPuzzle){puzzle->rows, puzzle->cols, puzzle->goal, puzzle->goal};
}

static const FullTable *full_table_of_goal(Context *context, const SlidingTables *tables,
                                           const SlidingPuzzle *puzzle) {
    SlidingPuzzle solved = solved_form(puzzle);
    Board board;
    Orientation orientation;
    return board_from_puzzle(context, &solved, &board, &orientation)
               ? sliding_full_table(context, tables, &board)
               : NULL;
}

bool sliding_most_steps(Context *context, const SlidingTables *tables, const SlidingPuzzle *puzzle,
                        int *steps) {
    if (sliding_cells(puzzle) <= FULL_TABLE_MOST_CELLS) {
        const FullTable *table = full_table_of_goal(context, tables, puzzle);
        *steps = table ? table->farthest : 0;
        return table != NULL;
    }
    if (puzzle->rows > STRIP_LENGTH || puzzle->cols > STRIP_LENGTH) {
        *steps = MOST_STEPS_ON_STRIPS;
    } else {
        bool is_four_by_four = puzzle->rows == 4 && puzzle->cols == 4;
        *steps = is_four_by_four ? MOST_STEPS_ON_FOUR_BY_FOUR : MOST_STEPS_ELSEWHERE;
    }
    return true;
}

// Grade 1 is four to six steps, and the others share the rest of the range evenly.
StepRange sliding_grade_range(int most_steps, int grade) {
    enum { FEWEST = 4, MOST_OF_FIRST = 6, LATER_GRADES = SLIDING_MOST_GRADE - 1 };
    if (grade == 1) {
        return (StepRange){FEWEST, MOST_OF_FIRST};
    }
    int rest = most_steps - MOST_OF_FIRST;
    return (StepRange){MOST_OF_FIRST + 1 + rest * (grade - 2) / LATER_GRADES,
                       MOST_OF_FIRST + rest * (grade - 1) / LATER_GRADES};
}

bool sliding_draw_steps(Context *context, const SlidingTables *tables, const SlidingPuzzle *puzzle,
                        Rng *rng, StepRange range, int *steps) {
    if (sliding_cells(puzzle) > FULL_TABLE_MOST_CELLS) {
        *steps = range.least + (int)rng_below(rng, (uint32_t)(range.most - range.least + 1));
        return true;
    }
    const FullTable *table = full_table_of_goal(context, tables, puzzle);
    if (!table) {
        return false;
    }
    uint32_t boards = 0;
    for (int distance = range.least; distance <= range.most; distance++) {
        boards += table->counts[distance];
    }
    *steps = range.least;
    for (uint32_t nth = rng_below(rng, boards); nth >= table->counts[*steps]; ++*steps) {
        nth -= table->counts[*steps];
    }
    return true;
}

// Uniform among the boards at that distance. The state gets there along a solution played
// backwards.
static bool pick_from_table(Context *context, const SlidingTables *tables, Rng *rng, int steps,
                            const SlidingPuzzle *solved, SlidingState *state) {
    Board board;
    Orientation orientation;
    Moves moves;
    if (!board_from_puzzle(context, solved, &board, &orientation)) {
        return false;
    }
    const FullTable *table = sliding_full_table(context, tables, &board);
    if (!table) {
        return false;
    }
    full_table_board_at(table, steps, rng_below(rng, table->counts[steps]), &board);
    if (!full_table_solve(context, table, &board, &moves)) {
        return false;
    }
    while (moves.count) {
        sliding_slide(state, orientation.steps[blank_reverse(moves.items[--moves.count])]);
    }
    return true;
}

void sliding_random_walk(Rng *rng, SlidingState *state, Step *moves, int count) {
    for (int made = 0; made < count;) {
        moves[made] = (Step)(2 * rng_below(rng, BLANK_DIRECTIONS));
        bool turns_back = made && moves[made] == step_reverse(moves[made - 1]);
        made += !turns_back && sliding_slide(state, moves[made]) != SLIDING_BLANK;
    }
}

// Walks as many moves as are still missing, and so never overshoots. A walk that loses ground is
// taken back, unless that has happened so often in a row that the board may be a dead end.
static bool walk_to_distance(Context *context, const SlidingTables *tables, Rng *rng, int steps,
                             const SlidingPuzzle *solved, SlidingState *state) {
    enum { MOST_SETBACKS = 8 };
    const SlidingPuzzle puzzle = {solved->rows, solved->cols, state->tiles, solved->goal};
    Step moves[MOST_STEPS_ON_FOUR_BY_FOUR];
    for (int distance = 0, setbacks = 0; distance < steps;) {
        int count = steps - distance;
        sliding_random_walk(rng, state, moves, count);
        ArenaMark mark = arena_mark(context);
        SlidingSolution best = sliding_solve(context, tables, &puzzle, SLIDING_OPTIMAL);
        arena_release(context, mark);
        if (!best.verdict.optimal) {
            return false;
        }
        if ((int)best.steps.count >= distance || ++setbacks > MOST_SETBACKS) {
            distance = (int)best.steps.count;
            setbacks = 0;
            continue;
        }
        while (count) {
            sliding_slide(state, step_reverse(moves[--count]));
        }
    }
    return true;
}

bool sliding_scramble(Context *context, const SlidingTables *tables, Rng *rng, int steps,
                      SlidingPuzzle *puzzle) {
    SlidingPuzzle solved = solved_form(puzzle);
    SlidingState state;
    if (!sliding_start(context, &solved, &state)) {
        return false;
    }
    puzzle->tiles = state.tiles;
    return sliding_cells(puzzle) <= FULL_TABLE_MOST_CELLS
               ? pick_from_table(context, tables, rng, steps, &solved, &state)
               : walk_to_distance(context, tables, rng, steps, &solved, &state);
}

bool sliding_measure(Context *context, const SlidingPuzzle *puzzle, SlidingMeasures *measures) {
    Board board;
    Orientation orientation;
    Conflicts conflicts;
    if (!board_from_puzzle(context, puzzle, &board, &orientation) ||
        !conflicts_init(context, &board, &conflicts)) {
        return false;
    }
    *measures = (SlidingMeasures){
        .id = hash_add(hash_add(0, (uint64_t)puzzle->rows), (uint64_t)puzzle->cols),
        .manhattan = conflicts.manhattan,
        .linear_conflicts = (conflicts.estimate - conflicts.manhattan) / 2};
    for (int cell = 0; cell < board.cells; cell++) {
        Tile tile = puzzle->tiles[cell], wanted = puzzle->goal[cell];
        measures->id = hash_add(measures->id, (uint64_t)wanted << 16 | tile);
        measures->misplaced += tile != wanted && tile != SLIDING_BLANK;
    }
    return true;
}
