#include "solver/sliding/draw/draw.h"

#include "api/draw/drawing.h"
#include "api/sliding/family.h"

void sliding_draw_scene(Scene *scene, const void *puzzle, MoveList moves) {
    const SlidingTask *task = puzzle;
    Steps steps = steps_of_moves(moves);
    sliding_draw(scene, &task->puzzle, &steps);
}

bool sliding_draw_as_text(const Drawing *drawing, const void *puzzle, MoveList moves) {
    const SlidingTask *task = puzzle;
    Steps steps = steps_of_moves(moves);
    return sliding_draw_text(drawing_begin_text(drawing, ""), &task->puzzle, &steps);
}
