#include "api/family/operations.h"

static bool find_moves(Drawing *drawing, const Family *family, const void *puzzle,
                       MoveList *moves) {
    if (drawing->shows_solution) {
        Solution solution;
        if (!family_solve(drawing->call, family, puzzle, 0, &solution)) {
            return false;
        }
        *moves = solution.moves;
        return drawing_take_verdict(drawing, &solution.verdict);
    }
    Play play;
    return !drawing->shows_moves ||
           (family_play(drawing->call, family, puzzle, moves, &play, NULL) &&
            drawing_check_moves(drawing, &play.replay));
}

static bool check_animation(const Drawing *drawing, const Family *family, MoveList moves) {
    size_t most = family->most_animated_moves;
    return !drawing->scene.style.is_animated || !most || moves.count <= most ||
           FIELD_FAIL(field_of(drawing->call, "animate"), ERROR_TOO_LARGE,
                      "There are %zu moves, but an animation may have at most %zu. Leave out "
                      "'animate' for a strip of boards along the way.",
                      moves.count, most);
}

bool family_run_draw(Call *call) {
    const Family *family = family_variant(call, call->request->operation->family);
    Drawing drawing;
    if (!drawing_read(call, family->piece_color, &drawing)) {
        return false;
    }
    bool has_moves = drawing.shows_solution || drawing.shows_moves;
    const void *puzzle = family_read(call, family, has_moves ? PURPOSE_SHOW_MOVES : PURPOSE_SHOW);
    MoveList moves = {0};
    if (!puzzle || !find_moves(&drawing, family, puzzle, &moves) ||
        !check_animation(&drawing, family, moves)) {
        return false;
    }
    if (drawing.format == FORMAT_TEXT) {
        return family->draw_text(&drawing, puzzle, moves);
    }
    family->draw(&drawing.scene, puzzle, moves);
    return drawing_write_scene(&drawing);
}
