#include "solver/picture/image.h"

#include "solver/core/arena.h"
#include "solver/grid/grid.h"

#include <inttypes.h>

bool image_create(Context *context, int64_t width, int64_t height, int channels, Image *image) {
    if (width < 1 || height < 1) {
        return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE, "The picture has no pixels.");
    }
    double pixels = (double)width * (double)height;
    if (pixels > GRID_MAX_CELLS) {
        return CONTEXT_FAIL(context, ERROR_TOO_LARGE,
                            "A picture %" PRId64 " wide and %" PRId64
                            " high has %.0f pixels; at most %d are allowed. Scale it down.",
                            width, height, pixels, GRID_MAX_CELLS);
    }
    *image = (Image){(int)width, (int)height, channels,
                     arena_resize(context, NULL, (size_t)pixels, (size_t)channels)};
    return image->pixels != NULL;
}

Rgb rgb_on_white(Rgb colour, int alpha, int full) {
    if (alpha == WHITE && full == WHITE) {
        return colour;
    }
    Rgb ink = {full - colour.red, full - colour.green, full - colour.blue};
    int64_t whole = (int64_t)full * full;
    bool is_dark = 2 * (int64_t)rgb_luma(ink) * alpha > 1000 * whole;
    // The ink of a dark colour is rounded up, and that of a light one down.
    int64_t scale = (int64_t)alpha * WHITE, up = is_dark ? whole - 1 : 0;
    return (Rgb){WHITE - (int)((ink.red * scale + up) / whole),
                 WHITE - (int)((ink.green * scale + up) / whole),
                 WHITE - (int)((ink.blue * scale + up) / whole)};
}
