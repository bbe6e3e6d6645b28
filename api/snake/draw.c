#include "solver/snake/draw/draw.h"

#include "api/draw/drawing.h"
#include "api/snake/family.h"

void snake_draw_scene(Scene *scene, const void *puzzle, MoveList moves) {
    SnakeTrail trail;
    if (snake_trail_of(scene->context, puzzle, moves, &trail)) {
        snake_draw(scene, puzzle, &trail);
    } else {
        scene->failed = true;
    }
}

bool snake_draw_as_text(const Drawing *drawing, const void *puzzle, MoveList moves) {
    SnakeTrail trail;
    return snake_trail_of(drawing->call->context, puzzle, moves, &trail) &&
           snake_draw_text(drawing_begin_text(drawing, ""), puzzle, &trail);
}
