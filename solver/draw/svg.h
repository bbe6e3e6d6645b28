// Writes a scene as SVG 1.1, with presentation attributes only, and SMIL for its animation.
#pragma once

#include "solver/core/buffer.h"
#include "solver/draw/scene.h"

bool svg_write(Scene *scene, Buffer *out);

// The animation elements of one motion, for the group that holds its shapes.
void svg_write_motion(Scene *scene, const Motion *motion, Buffer *out);
