// PNG of any colour type and depth, a row at a time.
#include "api/formats/image/decoders.h"

#include "api/formats/png_hooks.h"

#include <png.h>

typedef struct {
    Context *context;
    Text rest;
    png_structp png;
    png_infop info;
    Image *image;
    uint8_t *row;
    int depth;
    Palette palette;               // no colours where pixels are RGB, with or without alpha
    uint8_t greys_of_byte[256][8]; // for pixels of one bit
} Decoder;

// The pixels of one interlace pass, or all of them.
typedef struct {
    int top, left, row_step, col_step;
} Pass;

static void on_error(png_structp png, png_const_charp message) {
    decoder_fail(png_get_error_ptr(png), "PNG", message);
    png_longjmp(png, 1);
}

// A fault in the pixels' data is an error, but the standard says to ignore unused bytes after it.
static void on_warning(png_structp png, png_const_charp message) {
    if (!strncmp(message, "IDAT", 4) && !strstr(message, "Extra compressed data") &&
        !strstr(message, "Too many IDATs")) {
        png_error(png, message);
    }
}

static void supply(png_structp png, png_bytep bytes, size_t size) {
    Decoder *decoder = png_get_io_ptr(png);
    if (size > decoder->rest.size || !context_work(decoder->context, 1 + size / 4)) {
        png_error(png, FAULT_CUT_SHORT);
    }
    memcpy(bytes, decoder->rest.data, size);
    decoder->rest = text_skip(decoder->rest, size);
}

static void read_palette(Decoder *decoder) {
    png_colorp colours = NULL;
    png_bytep alphas = NULL;
    int alpha_count = 0;
    png_get_PLTE(decoder->png, decoder->info, &colours, &decoder->palette.count);
    png_get_tRNS(decoder->png, decoder->info, &alphas, &alpha_count, NULL);
    for (int index = 0; index < decoder->palette.count; index++) {
        Rgb colour = {colours[index].red, colours[index].green, colours[index].blue};
        decoder->palette.colours[index] =
            rgb_on_white(colour, index < alpha_count ? alphas[index] : WHITE, WHITE);
    }
}

// Returns the image's channels.
static int choose_pixel_format(Decoder *decoder) {
    png_structp png = decoder->png;
    Palette *palette = &decoder->palette;
    int type = png_get_color_type(png, decoder->info);
    decoder->depth = png_get_bit_depth(png, decoder->info);
    if (type == PNG_COLOR_TYPE_PALETTE) {
        read_palette(decoder);
    } else if (type == PNG_COLOR_TYPE_GRAY && decoder->depth <= 8 &&
               !png_get_valid(png, decoder->info, PNG_INFO_tRNS)) {
        palette->count = 1 << decoder->depth;
        for (int index = 0; index < palette->count; index++) {
            int grey = index * WHITE / (palette->count - 1);
            palette->colours[index] = (Rgb){grey, grey, grey};
        }
    } else {
        png_set_expand(png);
        png_set_gray_to_rgb(png);
        return type & PNG_COLOR_MASK_COLOR ? 3 : 1;
    }
    for (int at = 0; decoder->depth == 1 && at < 256 * 8; at++) {
        decoder->greys_of_byte[at / 8][at % 8] =
            (uint8_t)palette->colours[at / 8 >> (7 - at % 8) & 1].red;
    }
    return palette_channels(palette);
}

// `from` is a multiple of 8.
static void convert_indices(const Decoder *decoder, Pass pass, int y, int from, int to) {
    Image image = *decoder->image;
    const Palette *palette = &decoder->palette;
    bool is_bitmap =
        decoder->depth == 1 && palette->count == 2 && image.channels == 1 && pass.col_step == 1;
    int at = from;
    for (; is_bitmap && at + 8 <= to; at += 8) {
        memcpy(image_at(&image, at, y), decoder->greys_of_byte[decoder->row[at / 8]], 8);
    }
    for (; at < to; at++) {
        int index = packed_index(decoder->row, (size_t)at, decoder->depth);
        if (index >= palette->count) {
            png_error(decoder->png, FAULT_NO_SUCH_COLOUR);
        }
        image_put(&image, pass.left + at * pass.col_step, y, palette->colours[index]);
    }
}

static void convert_colours(const Decoder *decoder, Pass pass, int y, int from, int to) {
    Image image = *decoder->image;
    bool is_deep = decoder->depth == 16;
    int channels = png_get_channels(decoder->png, decoder->info), full = is_deep ? 0xffff : WHITE;
    const uint8_t *bytes = decoder->row + ((size_t)from * (size_t)channels << is_deep);
    for (int at = from; at < to; at++) {
        int samples[4] = {[3] = full};
        for (int channel = 0; channel < channels; channel++, bytes += 1 + is_deep) {
            samples[channel] = is_deep ? bytes[0] << 8 | bytes[1] : bytes[0];
        }
        Rgb colour = {samples[0], samples[1], samples[2]};
        image_put(&image, pass.left + at * pass.col_step, y,
                  !is_deep && samples[3] == WHITE ? colour
                                                  : rgb_on_white(colour, samples[3], full));
    }
}

static bool read_pass(Decoder *decoder, Pass pass) {
    const Image *image = decoder->image;
    int pixels = (image->width - pass.left + pass.col_step - 1) / pass.col_step;
    bool is_as_stored = pass.col_step == 1 && decoder->depth == 8 &&
                        png_get_color_type(decoder->png, decoder->info) ==
                            (image->channels == 1 ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB);
    for (int y = pass.top; pixels && y < image->height; y += pass.row_step) {
        png_read_row(decoder->png, is_as_stored ? image_at(image, 0, y) : decoder->row, NULL);
        for (int from = 0; from < pixels; from += PIXELS_A_POLL) {
            int to = pixels - from < PIXELS_A_POLL ? pixels : from + PIXELS_A_POLL;
            if (!is_as_stored) {
                (decoder->palette.count ? convert_indices : convert_colours)(decoder, pass, y, from,
                                                                             to);
            }
            if (!context_work(decoder->context, 1 + (uint64_t)(to - from) / 8)) {
                return false;
            }
        }
    }
    return true;
}

static bool read_pixels(Decoder *decoder) {
    if (png_get_interlace_type(decoder->png, decoder->info) == PNG_INTERLACE_NONE) {
        return read_pass(decoder, (Pass){0, 0, 1, 1});
    }
    for (int index = 0; index < PNG_INTERLACE_ADAM7_PASSES; index++) {
        Pass pass = {PNG_PASS_START_ROW(index), PNG_PASS_START_COL(index),
                     PNG_PASS_ROW_OFFSET(index), PNG_PASS_COL_OFFSET(index)};
        if (!read_pass(decoder, pass)) {
            return false;
        }
    }
    return true;
}

static bool decode(Decoder *decoder) {
    png_structp png = decoder->png;
    png_set_read_fn(png, decoder, supply);
    // The image's own limit is checked below, before libpng allocates a row.
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Text and colour profiles are skipped unread; damage that could change a pixel is an error.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_set_check_for_invalid_index(png, 0); // convert_indices does that, and faster
    png_set_benign_errors(png, true);
    png_read_info(png, decoder->info);
    if (!image_create(decoder->context, png_get_image_width(png, decoder->info),
                      png_get_image_height(png, decoder->info), choose_pixel_format(decoder),
                      decoder->image)) {
        return false;
    }
    png_read_update_info(png, decoder->info);
    decoder->row = arena_resize(decoder->context, NULL, png_get_rowbytes(png, decoder->info), 1);
    if (!decoder->row || !read_pixels(decoder)) {
        return false;
    }
    png_read_end(png, NULL);
    return true;
}

static bool decode_or_fail(Decoder *decoder) {
    if (setjmp(png_jmpbuf(decoder->png))) {
        return false;
    }
    return decode(decoder);
}

bool png_decode(Context *context, Text file, Image *image) {
    Decoder decoder = {.context = context, .rest = file, .image = image};
    decoder.png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, context, on_error, on_warning,
                                           context, hook_allocate, hook_release);
    decoder.info = png_create_info_struct(decoder.png);
    bool is_read = decoder.info && decode_or_fail(&decoder);
    png_destroy_read_struct(&decoder.png, &decoder.info, NULL);
    arena_free(context, decoder.row);
    return is_read;
}
