#include "solver/sliding/solve.h"

#include "solver/core/arena.h"
#include "solver/sliding/bounds/conflicts.h"
#include "solver/sliding/search/anytime.h"

enum { MOST_CELLS_PROVEN_UNASKED = 16 };

static Verdict wrong_parity(const char *algorithm) {
    return verdict_unsolvable(algorithm, "parity",
                              "No moves lead to this goal, since the board has the other parity. "
                              "Swapping any two tiles would make it solvable.");
}

static Verdict look_up(Context *context, const SlidingTables *tables, const Board *board,
                       Moves *moves) {
    const FullTable *table = sliding_full_table(context, tables, board);
    if (!table) {
        return verdict_gave_up("table", 0);
    }
    context->nodes++;
    if (!full_table_holds(table, board)) {
        return wrong_parity("table");
    }
    return full_table_solve(context, table, board, moves) ? verdict_optimal("table")
                                                          : verdict_gave_up("table", 0);
}

static Verdict search(Context *context, const SlidingTables *tables, const Board *board,
                      SlidingMode mode, Moves *moves) {
    bool is_solvable;
    if (!board_check_parity(context, board, &is_solvable)) {
        return verdict_gave_up("parity", 0);
    }
    bool until_proven = mode == SLIDING_OPTIMAL ||
                        (mode == SLIDING_AUTO && board->cells <= MOST_CELLS_PROVEN_UNASKED);
    return is_solvable ? anytime_solve(context, tables, board, until_proven, moves)
                       : wrong_parity("parity");
}

static SlidingSolution solve_by_rows(Context *context, const SlidingPuzzle *puzzle,
                                     const Board *board) {
    bool is_solvable;
    if (!board_check_parity(context, board, &is_solvable)) {
        return (SlidingSolution){.verdict = verdict_gave_up("parity", 0)};
    }
    if (!is_solvable) {
        return (SlidingSolution){.verdict = wrong_parity("parity")};
    }
    Conflicts conflicts;
    Steps steps = {0};
    SlidingStages *stages = ARENA_NEW(context, SlidingStages, 1);
    if (!conflicts_init(context, board, &conflicts) || !stages ||
        !rows_solve(context, puzzle, &steps, stages)) {
        return (SlidingSolution){.verdict = verdict_gave_up("rows", conflicts.estimate)};
    }
    return (SlidingSolution){verdict_solved("rows", (double)steps.count, conflicts.estimate), steps,
                             stages};
}

SlidingSolution sliding_solve(Context *context, const SlidingTables *tables,
                              const SlidingPuzzle *puzzle, SlidingMode mode) {
    Board board;
    Orientation orientation;
    Moves moves = {0};
    if (!board_from_puzzle(context, puzzle, &board, &orientation)) {
        return (SlidingSolution){.verdict = verdict_gave_up(NULL, 0)};
    }
    if (mode == SLIDING_ROWS) {
        return solve_by_rows(context, puzzle, &board);
    }
    Verdict verdict = board.cells <= FULL_TABLE_MOST_CELLS
                          ? look_up(context, tables, &board, &moves)
                          : search(context, tables, &board, mode, &moves);
    moves_rename(&moves, orientation.steps);
    return (SlidingSolution){verdict, moves, NULL};
}
