// The formats of a picture, and the back end that writes a scene in each.
#pragma once

#include "api/request/names.h"
#include "solver/core/buffer.h"
#include "solver/draw/scene.h"

typedef enum { FORMAT_SVG, FORMAT_PNG, FORMAT_TEXT, FORMAT_PDF, FORMAT_COUNT } Format;
#define FORMAT_NAMES NAMES("svg", "png", "text", "pdf")

// Text is written by each family, so it has only a media type.
typedef struct {
    const char *media_type;
    // Sets the style's `title_width`, or refuses the title.
    bool (*measure_title)(Context *context, Style *style);
    bool (*write)(Scene *scene, Buffer *out);
} Backend;

extern const Backend BACKENDS[FORMAT_COUNT];
