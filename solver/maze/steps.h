// Building a path in pieces.
#pragma once

#include "solver/grid/step.h"

// Room for `extra` more steps, already counted; NULL at a limit.
uint8_t *steps_extend(Context *context, Steps *steps, size_t extra);

// For steps that were gathered from the last to the first.
void steps_reverse_order(Steps *steps);
