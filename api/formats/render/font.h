// The one font of PNG and PDF. It is part of the program, and any thread may use it.
#pragma once

#include "solver/core/context.h"
#include "solver/core/text.h"

// The longest line that can be measured or shown.
enum { FONT_MOST_CHARACTERS = 256 };

// Comes before the rest. Only the first call does any work.
bool font_load(Context *context);

// The first character that cannot be shown, or 0.
uint32_t font_first_missing(Text text);

// Fails with an error that names such a character.
bool font_check(Context *context, Text text);

// In font sizes.
double font_width(Text text);
