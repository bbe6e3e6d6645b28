// The options, the verdict and the formats of a drawing.
#pragma once

#include "api/draw/formats.h"
#include "api/request/fields.h"
#include "solver/core/verdict.h"
#include "solver/draw/scene.h"

#define DRAWING_NAMES                                                                              \
    "format", "solution", "moves", "animate", "title", "cell_size", "wall_width", "dpi",           \
        "background_color", "wall_color", "path_color", "start_color", "goal_color", "piece_color"

typedef struct Drawing {
    Call *call;
    Format format;
    bool shows_solution, shows_moves; // never both
    bool shows_best;                  // the solution is proven optimal
    Scene scene;                      // empty, with the style that was asked for
} Drawing;

// `piece` is the family's usual colour for its pieces.
bool drawing_read(Call *call, Color piece, Drawing *drawing);

// One line with a NUL after it, and a space for each character that cannot be printed. It is empty
// where the field is absent or blank.
bool drawing_read_title(Field field, Text *title);

// Reports the verdict. False where the search gave up, so that there is nothing true to draw.
bool drawing_take_verdict(Drawing *drawing, const Verdict *verdict);

// False where one of the given moves is bad.
bool drawing_check_moves(const Drawing *drawing, const Replay *replay);

// Starts a reply in text with the title, if any, after `title_prefix`.
Buffer *drawing_begin_text(const Drawing *drawing, const char *title_prefix);

// Replies with the scene in its format, unless drawing it has failed.
bool drawing_write_scene(Drawing *drawing);
