#include "solver/sliding/search/reduction/rows.h"

#include "solver/sliding/search/reduction/line.h"

// The lines that are not placed yet.
typedef struct {
    int first, last;
} Span;

// The first line, unless the blank belongs there.
static int take_line(Span *span, int blank_line) {
    return span->first < blank_line ? span->first++ : span->last--;
}

// Unlike board_from_puzzle it turns nothing, since rows must stay rows.
static bool board_as_shown(Context *context, const SlidingPuzzle *puzzle, Board *board) {
    int cells = sliding_cells(puzzle);
    Tile *homes = ARENA_NEW(context, Tile, 2 * cells);
    if (!homes) {
        return false;
    }
    Tile *home_of_tile = homes + cells;
    for (int cell = 0; cell < cells; cell++) {
        home_of_tile[puzzle->goal[cell]] = (Tile)cell;
    }
    *board = (Board){puzzle->rows, puzzle->cols, cells, 0, home_of_tile[SLIDING_BLANK], homes};
    for (int cell = 0; cell < cells; cell++) {
        homes[cell] = home_of_tile[puzzle->tiles[cell]];
        board->blank = homes[cell] == board->blank_home ? cell : board->blank;
    }
    return true;
}

static bool is_block_solved(const TileMover *mover, const int corners[BLANK_DIRECTIONS]) {
    bool is_solved = true;
    for (int at = 0; at < BLANK_DIRECTIONS; at++) {
        is_solved &= corners[at] == mover->blank || mover->tile_at[corners[at]] == corners[at];
    }
    return is_solved;
}

// The twelve solvable boards of a 2x2 block lie on one cycle. Where clockwise is the longer way to
// the goal, a whole cycle back cancels those moves and leaves the shorter way.
static void turn_last_block(TileMover *mover, int top_left) {
    enum { CYCLE = 12 };
    // From each, the blank goes clockwise in the direction of that number.
    const int corners[] = {top_left, top_left + 1, top_left + mover->stride + 1,
                           top_left + mover->stride};
    int place = 0, made = 0;
    while (corners[place] != mover->blank) {
        place++;
    }
    for (; made < CYCLE && !is_block_solved(mover, corners); made++) {
        mover_slide(mover, (BlankDirection)((place + made) % BLANK_DIRECTIONS));
    }
    for (int back = 1; made > CYCLE / 2 && back <= CYCLE; back++) {
        int arrival = (place + made + CYCLE - back) % BLANK_DIRECTIONS;
        mover_slide(mover, blank_reverse((BlankDirection)arrival));
    }
}

// No stage cancels a move of the one before, whose last move took the blank out of a locked line.
bool rows_solve(Context *context, const SlidingPuzzle *puzzle, Steps *steps,
                SlidingStages *stages) {
    Board board;
    LinePlacer placer;
    TileMover *mover = &placer.mover;
    if (!board_as_shown(context, puzzle, &board) ||
        !line_placer_init(context, &board, steps, &placer)) {
        return false;
    }
    Span rows = {0, board.rows - 1}, cols = {0, board.cols - 1};
    for (SlidingStage stage = {.kind = STAGE_ROW}; stage.kind != STAGE_LAST_BLOCK;) {
        size_t before = steps->count;
        if (rows.last - rows.first > 1) {
            stage.line = take_line(&rows, board.blank_home / board.cols);
            place_line(&placer, (Line){mover_cell(mover, stage.line, 0), board.cols, BLANK_RIGHT,
                                       stage.line < rows.first ? BLANK_DOWN : BLANK_UP});
        } else if (cols.last - cols.first > 1) {
            stage.kind = STAGE_COLUMN;
            stage.line = take_line(&cols, board.blank_home % board.cols);
            place_line(&placer, (Line){mover_cell(mover, rows.first, stage.line), 2, BLANK_DOWN,
                                       stage.line < cols.first ? BLANK_RIGHT : BLANK_LEFT});
        } else {
            stage.kind = STAGE_LAST_BLOCK;
            turn_last_block(mover, mover_cell(mover, rows.first, cols.first));
        }
        stage.steps = steps->count - before;
        if (mover->failed || !ARRAY_PUSH(context, stages, stage)) {
            return false;
        }
    }
    moves_rename(steps, (const uint8_t[]){STEP_R, STEP_D, STEP_L, STEP_U});
    return true;
}
