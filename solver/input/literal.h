// Arrays as programs write them: literals of C, Java, Go, JavaScript and Python, with a
// declaration, comments or a trailing comma; NumPy's print; and one printed list a line.
#pragma once

#include "solver/input/wrapping.h"

// Rewrites it with square brackets, commas and double quotes alone, which is how JSON spells the
// same lists. `lists` stays empty where the text is no literal. False at a limit, or where it
// begins as a literal of rows and then goes wrong.
bool literal_normalize(Context *context, const Excerpt *excerpt, Text *lists);
