// A peg board as a picture. `jumps` are legal, and there may be none.
#pragma once

#include "solver/core/buffer.h"
#include "solver/draw/scene.h"
#include "solver/pegs/rules.h"

enum { PEGS_PEG_COLOR = 0x333333 };

void pegs_draw(Scene *scene, const PegsPuzzle *puzzle, const Jumps *jumps);
bool pegs_draw_text(Buffer *out, const PegsPuzzle *puzzle, const Jumps *jumps);
