#include "solver/maze/search/bitmaps.h"

#include "solver/core/arena.h"

static bool bitmap_create(Context *context, int lines, int length, Bitmap *bitmap) {
    bitmap->pitch = (length + 2 + 7) / 8;
    size_t size = (size_t)(lines + 2) * (size_t)bitmap->pitch + 2 * (size_t)BITMAP_MARGIN_BYTES;
    uint8_t *bytes = ARENA_NEW(context, uint8_t, size);
    bitmap->first_line = bytes ? bytes + BITMAP_MARGIN_BYTES + bitmap->pitch : NULL;
    return bytes != NULL;
}

static void pack_row(const uint8_t *flags, int count, uint8_t *line) {
    int at = 0;
    for (; at + 8 <= count; at += 8) {
        line[at / 8] = pack_flags(flags + at);
    }
    for (; at < count; at++) {
        line[at / 8] |= (uint8_t)(flags[at] << at % 8);
    }
}

// Up to eight rows become one byte in each column's line.
static void pack_band(const uint8_t *flags, int stride, int rows, uint8_t *line, ptrdiff_t pitch) {
    int count = stride + 1, at = 0;
    for (; at + 8 <= count; at += 8) {
        uint64_t columns = 0;
        for (int row = 0; row < rows; row++) {
            columns |= word_at(flags + row * stride + at) << row;
        }
        for (int col = 0; col < 8; col++) {
            line[(at + col) * pitch] = (uint8_t)(columns >> 8 * col);
        }
    }
    for (; at < count; at++) {
        for (int row = 0; row < rows; row++) {
            line[at * pitch] |= (uint8_t)(flags[row * stride + at] << row);
        }
    }
}

bool bitmaps_create(Context *context, const Grid *grid, const uint8_t *flags, Bitmaps *bitmaps) {
    Bitmap *rows = &bitmaps->rows, *cols = &bitmaps->cols;
    if (!bitmap_create(context, grid->rows, grid->cols, rows) ||
        !bitmap_create(context, grid->cols, grid->rows, cols)) {
        return false;
    }
    for (int line = 0, lines = grid->rows + 2; flags && line < lines; line++) {
        const uint8_t *row = flags + line * grid->stride;
        pack_row(row, grid->cols + 2, rows->first_line + (line - 1) * rows->pitch);
        if (line % 8 == 0) {
            pack_band(row, grid->stride, lines - line < 8 ? lines - line : 8,
                      cols->first_line - cols->pitch + line / 8, cols->pitch);
        }
        if (!context_work(context, 1 + (uint64_t)grid->cols / 64)) {
            return false;
        }
    }
    return true;
}

static void bitmap_put(const Bitmap *bitmap, int line, int position, bool value) {
    uint8_t *byte = bitmap->first_line + line * bitmap->pitch + (position + 1) / 8;
    unsigned bit = 1U << (position + 1) % 8;
    *byte = (uint8_t)(value ? *byte | bit : *byte & ~bit);
}

void bitmaps_put(const Bitmaps *bitmaps, Place place, bool value) {
    bitmap_put(&bitmaps->rows, place.row, place.col, value);
    bitmap_put(&bitmaps->cols, place.col, place.row, value);
}
