// BMP of 1 to 32 bits a pixel: plain, with bit fields or run-length coded, from the OS/2 header
// up to V5.
#include "api/formats/image/decoders.h"

enum { FILE_HEADER = 14, CORE_HEADER = 12, INFO_HEADER = 40, HEADER_WITH_ALPHA = 56 };
enum { PLAIN, RLE8, RLE4, BIT_FIELDS, ALPHA_BIT_FIELDS = 6 };
enum { END_OF_ROW, END_OF_PICTURE, JUMP };

typedef struct {
    Context *context;
    const uint8_t *bytes;
    size_t size, start; // of the file, and where its pixels begin
    int64_t width, height;
    bool is_top_down;
    int bits;
    uint32_t coding, masks[4]; // red, green, blue and alpha
    Palette palette;
    Image image;
} Decoder;

static bool fail(const Decoder *decoder, const char *fault) {
    return decoder_fail(decoder->context, "BMP", fault);
}

// 0 past the file's end.
static uint32_t number_at(const Decoder *decoder, size_t at, int size) {
    return at + (size_t)size <= decoder->size ? read_little_endian(decoder->bytes + at, size) : 0;
}

static void read_masks(Decoder *decoder, size_t header) {
    static const uint32_t usual[2][3] = {{0x7c00, 0x3e0, 0x1f}, {0xff0000, 0xff00, 0xff}};
    if (decoder->coding == PLAIN) {
        memcpy(decoder->masks, usual[decoder->bits > 16], sizeof usual[0]);
        return;
    }
    size_t count = header >= HEADER_WITH_ALPHA || decoder->coding == ALPHA_BIT_FIELDS ? 4 : 3;
    for (size_t index = 0; index < count; index++) {
        decoder->masks[index] = number_at(decoder, FILE_HEADER + INFO_HEADER + 4 * index, 4);
    }
}

static void read_palette(Decoder *decoder, size_t header) {
    size_t entry = header == CORE_HEADER ? 3 : 4, at = FILE_HEADER + header;
    size_t most = (size_t)1 << decoder->bits, held = (decoder->start - at) / entry;
    decoder->palette.count = (int)(held < most ? held : most);
    for (int index = 0; index < decoder->palette.count; index++, at += entry) {
        const uint8_t *colour = decoder->bytes + at;
        decoder->palette.colours[index] = (Rgb){colour[2], colour[1], colour[0]};
    }
}

static bool is_known_coding(uint32_t coding, int bits) {
    switch (coding) {
    case PLAIN:
        return bits == 24 || (bits && bits <= 32 && !(bits & (bits - 1)));
    case RLE8:
    case RLE4:
        return bits == (coding == RLE8 ? 8 : 4);
    default:
        return (coding == BIT_FIELDS || coding == ALPHA_BIT_FIELDS) && (bits == 16 || bits == 32);
    }
}

static bool read_header(Decoder *decoder) {
    size_t header = number_at(decoder, FILE_HEADER, 4);
    decoder->start = number_at(decoder, 10, 4);
    if (decoder->start > decoder->size) {
        return fail(decoder, FAULT_CUT_SHORT);
    }
    if (header < CORE_HEADER || decoder->start < FILE_HEADER + header) {
        return fail(decoder, "its header is of no known size");
    }
    bool is_core = header == CORE_HEADER;
    decoder->width = (int32_t)number_at(decoder, 18, is_core ? 2 : 4);
    int64_t height = (int32_t)number_at(decoder, is_core ? 20 : 22, is_core ? 2 : 4);
    decoder->is_top_down = height < 0;
    decoder->height = height < 0 ? -height : height;
    decoder->bits = (int)number_at(decoder, is_core ? 24 : 28, 2);
    decoder->coding = header < INFO_HEADER ? PLAIN : number_at(decoder, 30, 4);
    if (!is_known_coding(decoder->coding, decoder->bits)) {
        return fail(decoder, "its pixels are of no known kind");
    }
    (decoder->bits > 8 ? read_masks : read_palette)(decoder, header);
    return true;
}

static int row_of(const Decoder *decoder, int64_t stored) {
    return (int)(decoder->is_top_down ? stored : decoder->height - 1 - stored);
}

// Run-length coders fill the padding of a row too, so a pixel past the edge is dropped.
static bool put_index(Decoder *decoder, int64_t x, int64_t stored_row, int index) {
    if (x >= decoder->width || stored_row >= decoder->height) {
        return true;
    }
    if (index >= decoder->palette.count) {
        return fail(decoder, FAULT_NO_SUCH_COLOUR);
    }
    image_put(&decoder->image, (int)x, row_of(decoder, stored_row),
              decoder->palette.colours[index]);
    return true;
}

static int channel_of(uint32_t pixel, uint32_t mask) {
    return mask ? (int)(((uint64_t)(pixel & mask) * WHITE + mask / 2) / mask) : 0;
}

static Rgb colour_of(const Decoder *decoder, const uint8_t *bytes) {
    if (decoder->coding == PLAIN && decoder->bits > 16) {
        return (Rgb){bytes[2], bytes[1], bytes[0]};
    }
    const uint32_t *masks = decoder->masks;
    uint32_t pixel = read_little_endian(bytes, decoder->bits / 8);
    Rgb colour = {channel_of(pixel, masks[0]), channel_of(pixel, masks[1]),
                  channel_of(pixel, masks[2])};
    return masks[3] ? rgb_on_white(colour, channel_of(pixel, masks[3]), WHITE) : colour;
}

static bool read_rows(Decoder *decoder) {
    size_t stride = ((size_t)decoder->width * (size_t)decoder->bits + 31) / 32 * 4;
    if (stride * (size_t)decoder->height > decoder->size - decoder->start) {
        return fail(decoder, FAULT_CUT_SHORT);
    }
    for (int y = 0; y < decoder->height; y++) {
        const uint8_t *row = decoder->bytes + decoder->start + (size_t)y * stride;
        for (int x = 0; x < decoder->width; x++) {
            if (decoder->bits > 8) {
                image_put(&decoder->image, x, row_of(decoder, y),
                          colour_of(decoder, row + (size_t)x * (size_t)decoder->bits / 8));
            } else if (!put_index(decoder, x, y, packed_index(row, (size_t)x, decoder->bits))) {
                return false;
            }
            if (x % 8 == 0 && !context_work(decoder->context, 1)) {
                return false;
            }
        }
    }
    return true;
}

// Pixels that the runs skip are transparent.
static bool read_runs(Decoder *decoder) {
    Image *image = &decoder->image;
    memset(image->pixels, WHITE, (size_t)(image_at(image, 0, image->height) - image->pixels));
    const uint8_t *at = decoder->bytes + decoder->start, *end = decoder->bytes + decoder->size;
    int64_t x = 0, y = 0;
    while (end - at >= 2 && context_work(decoder->context, 1 + at[0] / 8 + at[1] / 8)) {
        bool is_repeat = at[0] != 0;
        int code = at[1], count = is_repeat ? at[0] : code > JUMP ? code : 0;
        int extra = is_repeat ? 0 : code == JUMP ? 2 : (count * decoder->bits + 15) / 16 * 2;
        if (end - at < 2 + extra) {
            break;
        }
        for (size_t done = 0; done < (size_t)count; done++) {
            int index = is_repeat ? packed_index(at + 1, done % (8 / decoder->bits), decoder->bits)
                                  : packed_index(at + 2, done, decoder->bits);
            if (!put_index(decoder, x++, y, index)) {
                return false;
            }
        }
        if (!count && code == END_OF_PICTURE) {
            return true;
        }
        if (!count) {
            x = code == JUMP ? x + at[2] : 0;
            y += code == JUMP ? at[3] : 1;
        }
        at += 2 + extra;
    }
    return fail(decoder, FAULT_CUT_SHORT);
}

bool bmp_decode(Context *context, Text file, Image *image) {
    Decoder decoder = {.context = context, .bytes = (const uint8_t *)file.data, .size = file.size};
    if (!read_header(&decoder) ||
        !image_create(context, decoder.width, decoder.height,
                      decoder.bits > 8 ? 3 : palette_channels(&decoder.palette), &decoder.image)) {
        return false;
    }
    *image = decoder.image;
    return decoder.coding == RLE8 || decoder.coding == RLE4 ? read_runs(&decoder)
                                                            : read_rows(&decoder);
}
