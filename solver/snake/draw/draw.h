// A snake as a picture, with the path that its head takes along the trail, which may have no steps.
#pragma once

#include "solver/draw/cells.h"
#include "solver/snake/rules.h"

void snake_draw(Scene *scene, const SnakePuzzle *puzzle, const SnakeTrail *trail);
bool snake_draw_text(Buffer *out, const SnakePuzzle *puzzle, const SnakeTrail *trail);
