// PNG of any colour type and depth, a row at a time, so that only the grid is ever held whole.
#include "api/formats/png_read.h"

#include "api/formats/png_hooks.h"
#include "solver/core/arena.h"

#include <png.h>

enum { WHITE = 255, PIXELS_A_POLL = 4096 };

typedef struct {
    Context *context;
    Text rest;
    png_structp png;
    png_infop info;
    uint8_t *row;
    int index_bits; // of a pixel that is looked up in `is_wall`; 0 where pixels are RGBA
    uint8_t is_wall[256];
    uint8_t walls_of_byte[256][8]; // for pixels of one bit
} Decoder;

// The pixels of one interlace pass, or all of them.
typedef struct {
    int top, left, row_step, col_step;
} Pass;

static void on_error(png_structp png, png_const_charp message) {
    Context *context = png_get_error_ptr(png);
    if (context->stop == STOP_NONE) {
        error_set(&context->error, ERROR_INVALID_PUZZLE,
                  "The PNG is damaged: %s. Send the whole file unchanged; with curl, use "
                  "--data-binary.",
                  message);
    }
    png_longjmp(png, 1);
}

static void supply(png_structp png, png_bytep bytes, size_t size) {
    Decoder *decoder = png_get_io_ptr(png);
    if (size > decoder->rest.size || !context_work(decoder->context, 1 + size / 4)) {
        png_error(png, "it ends too soon");
    }
    memcpy(bytes, decoder->rest.data, size);
    decoder->rest = text_skip(decoder->rest, size);
}

// Brightness is the luma of ITU-R BT.601, in thousandths.
static bool is_dark(uint32_t red, uint32_t green, uint32_t blue, uint32_t alpha) {
    uint32_t darkness = 1000 * WHITE - (299 * red + 587 * green + 114 * blue);
    return 2 * darkness * alpha > 1000 * WHITE * WHITE;
}

static void index_palette(Decoder *decoder) {
    png_colorp colours = NULL;
    png_bytep alphas = NULL;
    int colour_count = 0, alpha_count = 0;
    png_get_PLTE(decoder->png, decoder->info, &colours, &colour_count);
    png_get_tRNS(decoder->png, decoder->info, &alphas, &alpha_count, NULL);
    memset(decoder->is_wall, ROLE_UNKNOWN, sizeof decoder->is_wall);
    for (int index = 0; index < colour_count; index++) {
        png_color colour = colours[index];
        decoder->is_wall[index] = is_dark(colour.red, colour.green, colour.blue,
                                          index < alpha_count ? alphas[index] : WHITE);
    }
}

static void index_bytes(Decoder *decoder) {
    for (int byte = 0; byte < 256; byte++) {
        for (int bit = 0; bit < 8; bit++) {
            decoder->walls_of_byte[byte][bit] = decoder->is_wall[byte >> (7 - bit) & 1];
        }
    }
}

static void choose_pixel_format(Decoder *decoder) {
    png_structp png = decoder->png;
    int type = png_get_color_type(png, decoder->info),
        depth = png_get_bit_depth(png, decoder->info);
    bool is_plain_grey = type == PNG_COLOR_TYPE_GRAY && depth <= 8 &&
                         !png_get_valid(png, decoder->info, PNG_INFO_tRNS);
    if (is_plain_grey) {
        memset(decoder->is_wall, ROLE_WALL, (size_t)1 << (depth - 1));
        decoder->index_bits = depth;
    } else if (type == PNG_COLOR_TYPE_PALETTE) {
        index_palette(decoder);
        decoder->index_bits = depth;
    } else {
        png_set_expand(png);
        png_set_strip_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, WHITE, PNG_FILLER_AFTER);
    }
    if (decoder->index_bits == 1) {
        index_bytes(decoder);
    }
    png_read_update_info(png, decoder->info);
}

// `from` is a multiple of 8.
static void convert_indices(const Decoder *decoder, size_t from, size_t to, size_t step,
                            uint8_t *restrict walls) {
    const uint8_t *restrict row = decoder->row;
    size_t bits = (size_t)decoder->index_bits, at = from;
    for (; bits == 1 && step == 1 && at + 8 <= to; at += 8) {
        memcpy(walls + at, decoder->walls_of_byte[row[at / 8]], 8);
    }
    for (; bits == 8 && at < to; at++) {
        walls[at * step] = decoder->is_wall[row[at]];
    }
    for (; at < to; at++) {
        unsigned index = row[at * bits / 8] >> (8 - bits - at * bits % 8) & ((1U << bits) - 1);
        walls[at * step] = decoder->is_wall[index];
    }
    if (memchr(walls + from * step, ROLE_UNKNOWN, (to - from - 1) * step + 1)) {
        png_error(decoder->png, "a pixel has a colour that the palette lacks");
    }
}

static void convert_colours(const Decoder *decoder, size_t from, size_t to, size_t step,
                            uint8_t *restrict walls) {
    const uint8_t *restrict row = decoder->row;
    for (size_t at = from; at < to; at++) {
        const uint8_t *pixel = row + 4 * at;
        walls[at * step] = is_dark(pixel[0], pixel[1], pixel[2], pixel[3]);
    }
}

static bool read_pass(Decoder *decoder, Pass pass, Grid *grid) {
    size_t pixels = (size_t)((grid->cols - pass.left + pass.col_step - 1) / pass.col_step);
    for (int row = pass.top; pixels && row < grid->rows; row += pass.row_step) {
        png_read_row(decoder->png, decoder->row, NULL);
        for (size_t from = 0; from < pixels; from += PIXELS_A_POLL) {
            size_t to = pixels - from < PIXELS_A_POLL ? pixels : from + PIXELS_A_POLL;
            (decoder->index_bits ? convert_indices
                                 : convert_colours)(decoder, from, to, (size_t)pass.col_step,
                                                    grid->walls + grid_cell(grid, row, pass.left));
            if (!context_work(decoder->context, 1 + (to - from) / 8)) {
                return false;
            }
        }
    }
    return true;
}

static bool read_pixels(Decoder *decoder, Grid *grid) {
    if (png_get_interlace_type(decoder->png, decoder->info) == PNG_INTERLACE_NONE) {
        return read_pass(decoder, (Pass){0, 0, 1, 1}, grid);
    }
    for (int index = 0; index < PNG_INTERLACE_ADAM7_PASSES; index++) {
        Pass pass = {PNG_PASS_START_ROW(index), PNG_PASS_START_COL(index),
                     PNG_PASS_ROW_OFFSET(index), PNG_PASS_COL_OFFSET(index)};
        if (!read_pass(decoder, pass, grid)) {
            return false;
        }
    }
    return true;
}

static bool decode(Decoder *decoder, MarkedGrid *marked) {
    png_structp png = decoder->png;
    png_set_read_fn(png, decoder, supply);
    // The grid's own limit is checked below, before libpng allocates a row.
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Text and colour profiles are skipped unread; damage that could change a pixel is an error.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_set_check_for_invalid_index(png, 0); // convert_indices does that, and faster
    png_read_info(png, decoder->info);
    png_set_benign_errors(png, false);
    if (!marked_grid_create(decoder->context, 1, png_get_image_height(png, decoder->info),
                            png_get_image_width(png, decoder->info), false, marked)) {
        return false;
    }
    choose_pixel_format(decoder);
    decoder->row = arena_resize(decoder->context, NULL, png_get_rowbytes(png, decoder->info), 1);
    if (!decoder->row || !read_pixels(decoder, &marked->grid)) {
        return false;
    }
    png_read_end(png, NULL);
    return true;
}

static bool decode_or_fail(Decoder *decoder, MarkedGrid *marked) {
    if (setjmp(png_jmpbuf(decoder->png))) {
        return false;
    }
    return decode(decoder, marked);
}

bool png_read_grid(Context *context, Text file, MarkedGrid *marked) {
    Decoder decoder = {.context = context, .rest = file};
    decoder.png =
        png_create_read_struct_2(PNG_LIBPNG_VER_STRING, context, on_error, hook_ignore_warning,
                                 context, hook_allocate, hook_release);
    decoder.info = png_create_info_struct(decoder.png);
    bool is_read = decoder.info && decode_or_fail(&decoder, marked);
    png_destroy_read_struct(&decoder.png, &decoder.info, NULL);
    arena_free(context, decoder.row);
    return is_read && marked_grid_close_margin(context, marked);
}
