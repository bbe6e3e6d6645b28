// Lines of text: how wide they are, and where a paragraph breaks into them.
#pragma once

#include "solver/core/text.h"

// The width of a line, in font sizes.
typedef double MeasureLine(Text line);

// On the wide side, since whoever views an SVG picks its font.
MeasureLine line_estimate_width;

// Takes the next line of at most `width` font sizes off `rest`. It ends after a sentence if it can,
// else after a word, and is wider only where one word is.
Text line_take(Text *rest, double width, MeasureLine *measure);

// The least width at which no sentence is broken.
double line_longest_sentence(Text text, MeasureLine *measure);

size_t line_count(Text text, double width, MeasureLine *measure);
