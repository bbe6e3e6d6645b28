#pragma once

#include "solver/core/buffer.h"
#include "solver/draw/scene.h"

// 8-bit RGB, or RGBA on a transparent background, with the title and resolution as metadata.
bool png_write_scene(Scene *scene, Buffer *out);
