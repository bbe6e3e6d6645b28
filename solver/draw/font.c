#include "solver/draw/font.h"

#include "solver/core/macros.h"

#include <math.h>

// Glyphs are the paths of a round pen, in a box 56 wide and 100 high, with y downwards.
enum { GLYPH_HEIGHT = 100, PEN_WIDTH = 15, SPACING = 30, MOST_STROKES = 4, ARC_PIECE_DEGREES = 12 };
static const double HEIGHT_A_FONT_SIZE = 0.62;

// A line from (x, y) to (far_x, far_y); or, where it has a turn, an arc of the ellipse that fits
// between those corners, clockwise from `start` degrees past east.
typedef struct {
    int16_t x, y, far_x, far_y, start, turn;
} Stroke;

typedef struct {
    char character;
    int width, stroke_count;
    Stroke strokes[MOST_STROKES];
} Glyph;

#define LINE(x, y, far_x, far_y) ARC(x, y, far_x, far_y, 0, 0)
#define ARC(x, y, far_x, far_y, start, turn)                                                       \
    { x, y, far_x, far_y, start, turn }

// clang-format off
static const Glyph GLYPHS[] = {
    {'0', 56, 4, {ARC(0, 0, 56, 76, 180, 180), LINE(56, 38, 56, 62),
                  ARC(0, 24, 56, 100, 0, 180), LINE(0, 62, 0, 38)}},
    {'1', 56, 2, {LINE(10, 19, 35, 0), LINE(35, 0, 35, 100)}},
    {'2', 56, 3, {ARC(1, 0, 55, 52, 192, 203), LINE(50, 41, 1, 100), LINE(1, 100, 57, 100)}},
    {'3', 56, 3, {ARC(2, 0, 52, 47, 205, 245), LINE(21, 47, 27, 47),
                  ARC(-2, 47, 56, 100, 270, 245)}},
    {'4', 56, 3, {LINE(44, 100, 44, 0), LINE(44, 0, -2, 71), LINE(-2, 71, 60, 71)}},
    {'5', 56, 3, {LINE(51, 0, 11, 0), LINE(11, 0, 5, 47), ARC(-2, 37, 56, 100, 222, 288)}},
    {'6', 56, 3, {ARC(0, 39, 56, 100, 0, 360), LINE(0, 70, 0, 50), ARC(0, 0, 66, 100, 180, 122)}},
    {'7', 56, 2, {LINE(0, 0, 56, 0), LINE(56, 0, 18, 100)}},
    {'8', 56, 2, {ARC(4, 0, 52, 46, 0, 360), ARC(0, 46, 56, 100, 0, 360)}},
    {'9', 56, 3, {ARC(0, 0, 56, 61, 0, 360), LINE(56, 30, 56, 50), ARC(-10, 0, 56, 100, 0, 122)}},
    {'L', 50, 2, {LINE(0, 0, 0, 100), LINE(0, 100, 52, 100)}},
    {'e', 54, 2, {ARC(0, 29, 56, 100, 42, 318), LINE(0, 64, 56, 64)}},
    {'v', 50, 2, {LINE(-2, 29, 25, 100), LINE(25, 100, 52, 29)}},
    {'l', 8, 1, {LINE(6, -2, 6, 100)}},
    {' ', 20, 0, {{0}}},
};
// clang-format on

// Any other character is the space.
static const Glyph *find_glyph(char character) {
    size_t index = 0;
    while (index + 1 < COUNT_OF(GLYPHS) && GLYPHS[index].character != character) {
        index++;
    }
    return &GLYPHS[index];
}

// `along` runs from 0 to 1.
static PointF point_on(const Stroke *stroke, double along, PointF origin, double scale) {
    double angle = (stroke->start + stroke->turn * along) * M_PI / 180;
    double across = stroke->turn ? (1 + cos(angle)) / 2 : along;
    double down = stroke->turn ? (1 + sin(angle)) / 2 : along;
    return (PointF){origin.x + (stroke->x + (stroke->far_x - stroke->x) * across) * scale,
                    origin.y + (stroke->y + (stroke->far_y - stroke->y) * down) * scale};
}

static void trace(Stencil *stencil, const Stroke *stroke, PointF origin, double scale) {
    // Small print needs fewer pieces to look round.
    int pieces = 1 + (int)(stroke->turn * fmin(1, 0.3 + scale) / ARC_PIECE_DEGREES);
    PointF from = point_on(stroke, 0, origin, scale);
    for (int piece = 1; piece <= pieces; piece++) {
        PointF to = point_on(stroke, (double)piece / pieces, origin, scale);
        stencil_stroke(stencil, from, to, PEN_WIDTH * scale);
        from = to;
    }
}

void font_stencil(Stencil *stencil, const char *text, PointF center, double size) {
    double scale = size * HEIGHT_A_FONT_SIZE / GLYPH_HEIGHT, width = -SPACING;
    for (const char *character = text; *character; character++) {
        width += find_glyph(*character)->width + SPACING;
    }
    PointF origin = {center.x - width * scale / 2, center.y - GLYPH_HEIGHT * scale / 2};
    for (const char *character = text; *character; character++) {
        const Glyph *glyph = find_glyph(*character);
        for (int index = 0; index < glyph->stroke_count; index++) {
            trace(stencil, &glyph->strokes[index], origin, scale);
        }
        origin.x += (glyph->width + SPACING) * scale;
    }
}
