#include "solver/pegs/draw/draw.h"

#include "api/draw/drawing.h"
#include "api/pegs/family.h"

void pegs_draw_scene(Scene *scene, const void *puzzle, MoveList moves) {
    Jumps jumps = jumps_of_moves(moves);
    pegs_draw(scene, puzzle, &jumps);
}

bool pegs_draw_as_text(const Drawing *drawing, const void *puzzle, MoveList moves) {
    Jumps jumps = jumps_of_moves(moves);
    return pegs_draw_text(drawing_begin_text(drawing, ""), puzzle, &jumps);
}
