// A line of text in the font, as cairo takes it.
#pragma once

#include "api/formats/render/font.h"

#include <cairo.h>

// A glyph a character, from the origin along the baseline, in font sizes.
typedef struct {
    cairo_glyph_t glyphs[FONT_MOST_CHARACTERS];
    cairo_text_cluster_t clusters[FONT_MOST_CHARACTERS];
    int count, bytes;
    double width;
    uint32_t first_missing;
} GlyphRun;

void font_shape(Text text, GlyphRun *run);

// Makes it the current font, unhinted.
void font_select(cairo_t *cairo);
