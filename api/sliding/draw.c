#include "solver/sliding/draw/draw.h"

#include "api/draw/drawing.h"
#include "api/sliding/puzzle.h"

enum { MOST_ANIMATED_MOVES = 20000 };

static bool find_moves(Drawing *drawing, const SlidingPuzzle *puzzle, Steps *moves) {
    Call *call = drawing->call;
    SlidingMode mode = SLIDING_AUTO;
    if (!sliding_read_mode(call, &mode)) {
        return false;
    }
    if (drawing->shows_solution) {
        SlidingSolution solution;
        if (!sliding_solve_checked(call, puzzle, mode, &solution)) {
            return false;
        }
        *moves = solution.verdict.status == STATUS_SOLVED ? solution.steps : (Steps){0};
        return drawing_take_verdict(drawing, &solution.verdict);
    }
    Replay replay;
    SlidingState end;
    return sliding_read_moves(call, puzzle, moves, &replay, &end) &&
           drawing_check_moves(drawing, &replay);
}

static bool run(Call *call) {
    Drawing drawing;
    SlidingPuzzle puzzle;
    Steps moves;
    if (!drawing_read(call, SLIDING_TILE_COLOR, &drawing) || !sliding_read_puzzle(call, &puzzle) ||
        !find_moves(&drawing, &puzzle, &moves)) {
        return false;
    }
    if (drawing.format == FORMAT_TEXT) {
        return sliding_draw_text(drawing_begin_text(&drawing, ""), &puzzle, &moves);
    }
    if (drawing.scene.style.is_animated && moves.count > MOST_ANIMATED_MOVES) {
        return FIELD_FAIL(field_of(call, "animate"), ERROR_TOO_LARGE,
                          "There are %zu moves, but an animation may have at most %d. Leave out "
                          "'animate' for a strip of boards along the way.",
                          moves.count, MOST_ANIMATED_MOVES);
    }
    sliding_draw(&drawing.scene, &puzzle, &moves);
    return drawing_write_scene(&drawing);
}

const Operation sliding_draw_operation = {.name = "sliding/draw",
                                          .reply = REPLY_BYTES,
                                          .bare_field = "tiles",
                                          .fields = {SLIDING_FIELDS, NAMES(DRAWING_NAMES)},
                                          .run = run};
