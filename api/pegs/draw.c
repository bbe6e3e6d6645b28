#include "solver/pegs/draw/draw.h"

#include "api/draw/drawing.h"
#include "api/pegs/puzzle.h"

static bool find_jumps(Drawing *drawing, const PegsPuzzle *puzzle, Jumps *jumps) {
    if (drawing->shows_solution) {
        PegsSolution solution;
        if (!pegs_solve_checked(drawing->call, puzzle, &solution)) {
            return false;
        }
        *jumps = solution.verdict.status == STATUS_SOLVED ? solution.jumps : (Jumps){0};
        return drawing_take_verdict(drawing, &solution.verdict);
    }
    GivenJumps given;
    Replay replay;
    if (!pegs_read_moves(drawing->call, &puzzle->board, &given)) {
        return false;
    }
    pegs_replay_given(puzzle, &given, &replay);
    *jumps = given.jumps;
    return drawing_check_moves(drawing, &replay);
}

static bool run(Call *call) {
    Drawing drawing;
    PegsPuzzle puzzle;
    Jumps jumps;
    if (!drawing_read(call, PEGS_PEG_COLOR, &drawing) || !pegs_read_puzzle(call, &puzzle) ||
        !find_jumps(&drawing, &puzzle, &jumps)) {
        return false;
    }
    if (drawing.format == FORMAT_TEXT) {
        return pegs_draw_text(drawing_begin_text(&drawing, ""), &puzzle, &jumps);
    }
    pegs_draw(&drawing.scene, &puzzle, &jumps);
    return drawing_write_scene(&drawing);
}

const Operation pegs_draw_operation = {.name = "pegs/draw",
                                       .reply = REPLY_BYTES,
                                       .bare_field = "layout",
                                       .fields = {PEGS_FIELDS, NAMES(DRAWING_NAMES)},
                                       .run = run};
