// What the decoders share. Each takes a file that starts as its format does.
#pragma once

#include "api/formats/image/decode.h"
#include "solver/core/arena.h"

bool png_decode(Context *context, Text file, Image *image);
bool jpeg_decode(Context *context, Text file, Image *image);
bool webp_decode(Context *context, Text file, Image *image);
bool gif_decode(Context *context, Text file, Image *image);
bool bmp_decode(Context *context, Text file, Image *image);

// As EXIF numbers it, from 1 for upright to 8.
int jpeg_orientation(Text file);

// Blames the file, unless a limit has stopped the decoder. It is false.
bool decoder_fail(Context *context, const char *format_name, const char *fault);

#define FAULT_CUT_SHORT "it ends too soon"
#define FAULT_NO_SUCH_COLOUR "a pixel has a colour that the palette lacks"

typedef struct {
    Rgb colours[256];
    int count;
} Palette;

// 1 where every colour is a grey, or else 3.
int palette_channels(const Palette *palette);

// The pixel at this place in a row of 1, 2, 4 or 8 bits a pixel, which start at a byte's top.
static inline int packed_index(const uint8_t *row, size_t at, int bits) {
    size_t bit = at * (size_t)bits;
    return row[bit / 8] >> (8 - bits - (int)(bit % 8)) & ((1 << bits) - 1);
}

static inline uint32_t read_little_endian(const uint8_t *bytes, int size) {
    uint32_t value = 0;
    while (size--) {
        value = value << 8 | bytes[size];
    }
    return value;
}

// A long row is converted in parts of this many pixels, with a poll after each.
enum { PIXELS_A_POLL = 4096 };
