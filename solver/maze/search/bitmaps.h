// One level at a bit a cell, twice: by rows and by columns. A scan in any of the four directions
// then reads 56 cells at once.
#pragma once

#include "solver/core/bytes.h"
#include "solver/grid/grid.h"

// A window may reach this far before the first line and past the last.
enum { BITMAP_MARGIN_BYTES = 8 };

// Lines and positions both run from -1, since the frame is there too.
typedef struct {
    uint8_t *first_line;
    ptrdiff_t pitch; // bytes from a line to the next
} Bitmap;

typedef struct {
    Bitmap rows, cols;
} Bitmaps;

// `flags` has a 0 or 1 for each cell, and 1 on the frame. With NULL, no bit is set.
bool bitmaps_create(Context *context, const Grid *grid, const uint8_t *flags, Bitmaps *bitmaps);

void bitmaps_put(const Bitmaps *bitmaps, Place place, bool value);

// Where a scan from a cell, by a straight step, finds its bits.
typedef struct {
    const uint8_t *line;
    ptrdiff_t pitch;
    int position;
} BitCursor;

static inline BitCursor bitmaps_cursor(const Bitmaps *bitmaps, Place place, Step step) {
    bool by_row = step == STEP_R || step == STEP_L;
    const Bitmap *bitmap = by_row ? &bitmaps->rows : &bitmaps->cols;
    return (BitCursor){bitmap->first_line + (by_row ? place.row : place.col) * bitmap->pitch,
                       bitmap->pitch, by_row ? place.col : place.row};
}

static inline bool step_is_forward(Step step) {
    return step < STEP_L;
}

enum { WINDOW_CELLS = 56 };

// A window holds the cell at `position` and the 56 that come after it: from the lowest bit up when
// going forward, and from the highest down when going back.
static inline uint64_t window_at(const uint8_t *line, int position, bool forward) {
    unsigned bit = (unsigned)position + 1;
    return forward ? word_at(line + bit / 8) >> bit % 8
                   : word_at(line + bit / 8 - 7) << (7 - bit % 8);
}

// How far on the first set cell is, the window's own aside; 0 where there is none.
static inline int window_first(uint64_t window, bool forward) {
    const uint64_t cells = (UINT64_C(1) << WINDOW_CELLS) - 1;
    window &= forward ? cells << 1 : cells << (63 - WINDOW_CELLS);
    return !window ? 0 : forward ? __builtin_ctzll(window) : __builtin_clzll(window);
}

// The number of straight steps to the next set cell.
static inline int bitmaps_distance(const Bitmaps *bitmaps, Place place, Step step) {
    BitCursor cursor = bitmaps_cursor(bitmaps, place, step);
    bool forward = step_is_forward(step);
    for (int passed = 0;; passed += WINDOW_CELLS) {
        int position = cursor.position + (forward ? passed : -passed);
        int first = window_first(window_at(cursor.line, position, forward), forward);
        if (first) {
            return passed + first;
        }
    }
}
