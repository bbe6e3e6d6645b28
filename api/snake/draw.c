#include "solver/snake/draw/draw.h"

#include "api/draw/drawing.h"
#include "api/snake/puzzle.h"

static bool find_trail(Drawing *drawing, const SnakePuzzle *puzzle, SnakeTrail *trail) {
    if (drawing->shows_solution) {
        SnakeSolution solution;
        return snake_solve_checked(drawing->call, puzzle, &solution, trail) &&
               drawing_take_verdict(drawing, &solution.verdict);
    }
    Replay replay;
    return snake_read_moves(drawing->call, puzzle, trail, &replay) &&
           drawing_check_moves(drawing, &replay);
}

static bool run(Call *call) {
    Drawing drawing;
    SnakePuzzle puzzle;
    SnakeTrail trail;
    if (!drawing_read(call, COLOR_BLUISH_GREEN, &drawing) || !snake_read_puzzle(call, &puzzle) ||
        !find_trail(&drawing, &puzzle, &trail)) {
        return false;
    }
    if (drawing.format == FORMAT_TEXT) {
        return snake_draw_text(drawing_begin_text(&drawing, ""), &puzzle, &trail);
    }
    snake_draw(&drawing.scene, &puzzle, &trail);
    return drawing_write_scene(&drawing);
}

const Operation snake_draw_operation = {.name = "snake/draw",
                                        .reply = REPLY_BYTES,
                                        .bare_field = "grid",
                                        .takes_png = true,
                                        .fields = {SNAKE_FIELDS, NAMES(DRAWING_NAMES)},
                                        .run = run};
