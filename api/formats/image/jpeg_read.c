// JPEG by libjpeg, turned as its EXIF says.
#include "api/formats/image/decoders.h"

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

enum {
    STRIP_ROWS = 16, // rows that are turned together, so that the writes share cache lines
    MOST_PADDING = 16,
    ORIENTATION_TAG = 0x112,
};

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    Context *context;
    void *strip, *reserved;
} Decoder;

static void on_error(j_common_ptr jpeg) {
    Decoder *decoder = jpeg->client_data;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    if (jpeg->err->msg_code == JERR_OUT_OF_MEMORY) {
        context_stop(decoder->context, STOP_MEMORY);
    }
    decoder_fail(decoder->context, "JPEG",
                 jpeg->err->msg_code == JWRN_JPEG_EOF ? FAULT_CUT_SHORT : message);
    longjmp(decoder->escape, 1);
}

// libjpeg only warns of lost pixels, and paints them grey. Odd headers and padding are harmless.
static void on_message(j_common_ptr jpeg, int level) {
    const Decoder *decoder = jpeg->client_data;
    int code = jpeg->err->msg_code;
    bool is_padding = code == JWRN_EXTRANEOUS_DATA && (decoder->jpeg.input_scan_number == 0 ||
                                                       jpeg->err->msg_parm.i[0] <= MOST_PADDING);
    if (level < 0 && !is_padding && code != JWRN_JFIF_MAJOR && code != JWRN_ADOBE_XFORM &&
        code != JWRN_NOT_SEQUENTIAL) {
        on_error(jpeg);
    }
}

// Called for each row, and in a progressive file for each row of blocks of each scan.
static void on_progress(j_common_ptr jpeg) {
    Decoder *decoder = jpeg->client_data;
    if (!context_work(decoder->context, 1 + decoder->jpeg.image_width / 2)) {
        longjmp(decoder->escape, 1);
    }
}

// From EXIF's TIFF structure; 0 past its end.
static uint32_t tiff_number(const uint8_t *tiff, size_t size, size_t at, int bytes) {
    if (at + (size_t)bytes > size) {
        return 0;
    }
    uint32_t value = read_little_endian(tiff + at, bytes);
    return tiff[0] == 'M' ? __builtin_bswap32(value) >> (32 - 8 * bytes) : value;
}

int jpeg_orientation(Text file) {
    const uint8_t *at = (const uint8_t *)file.data + 2, *end = at + file.size - 2;
    for (; end - at > 10 && at[0] == 0xff && at[1] != 0xda; at += 2 + (at[2] << 8 | at[3])) {
        ptrdiff_t length = at[2] << 8 | at[3];
        if (length + 2 > end - at) {
            break;
        }
        if (at[1] != JPEG_APP0 + 1 || length < 16 || memcmp(at + 4, "Exif\0", 6) != 0) {
            continue;
        }
        const uint8_t *tiff = at + 10;
        size_t size = (size_t)length - 8, entry = (size_t)tiff_number(tiff, size, 4, 4) + 2;
        for (uint32_t left = tiff_number(tiff, size, entry - 2, 2); left; left--, entry += 12) {
            uint32_t value = tiff_number(tiff, size, entry + 8, 2);
            if (tiff_number(tiff, size, entry, 2) == ORIENTATION_TAG && value >= 1 && value <= 8) {
                return (int)value;
            }
        }
        break;
    }
    return 1;
}

static Rgb colour_of(const struct jpeg_decompress_struct *jpeg, const uint8_t *pixel) {
    int channels = jpeg->output_components;
    if (channels < 4) {
        return (Rgb){pixel[0], pixel[channels / 2], pixel[channels - 1]};
    }
    // Adobe's programs store the inks inverted.
    int flip = jpeg->saw_Adobe_marker ? 0 : WHITE, key = pixel[3] ^ flip;
    return (Rgb){(pixel[0] ^ flip) * key / WHITE, (pixel[1] ^ flip) * key / WHITE,
                 (pixel[2] ^ flip) * key / WHITE};
}

static void place_strip(const Decoder *decoder, JSAMPROW *rows, int top, int count, int orientation,
                        Image image) {
    const struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    bool is_transposed = orientation >= 5;
    bool flips_x = orientation % 4 >= 2;
    bool flips_y = orientation % 4 == 3 || orientation % 4 == 0;
    for (int col = 0; col < (int)jpeg->output_width; col++) {
        for (int row = 0; row < count; row++) {
            int x = is_transposed ? top + row : col, y = is_transposed ? col : top + row;
            image_put(&image, flips_x ? image.width - 1 - x : x, flips_y ? image.height - 1 - y : y,
                      colour_of(jpeg, rows[row] + col * jpeg->output_components));
        }
    }
}

// libjpeg holds every coefficient of a file with several scans, in memory of its own. A block of
// that size, which is never touched, counts it against the request.
static bool reserve_coefficients(Decoder *decoder) {
    size_t blocks = 0;
    for (int index = 0; index < decoder->jpeg.num_components; index++) {
        const jpeg_component_info *component = &decoder->jpeg.comp_info[index];
        blocks += (size_t)component->width_in_blocks * component->height_in_blocks;
    }
    decoder->reserved = arena_resize(decoder->context, NULL, blocks, sizeof(JBLOCK));
    return decoder->reserved != NULL;
}

static bool decode(Decoder *decoder, Text file, Image *image) {
    struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &decoder->progress;
    jpeg_mem_src(jpeg, (const uint8_t *)file.data, file.size);
    jpeg_read_header(jpeg, TRUE);
    int orientation = jpeg_orientation(file);
    JDIMENSION sides[] = {jpeg->image_width, jpeg->image_height};
    if (!image_create(decoder->context, sides[orientation >= 5], sides[orientation < 5],
                      jpeg->num_components == 1 ? 1 : 3, image) ||
        (jpeg_has_multiple_scans(jpeg) && !reserve_coefficients(decoder))) {
        return false;
    }
    if (jpeg->out_color_space == JCS_UNKNOWN) {
        return decoder_fail(decoder->context, "JPEG", "its colours are of no known kind");
    }
    jpeg_start_decompress(jpeg);
    size_t row_size = (size_t)jpeg->output_width * (size_t)jpeg->output_components;
    bool is_as_stored = orientation == 1 && jpeg->output_components == image->channels;
    decoder->strip = arena_resize(decoder->context, NULL, STRIP_ROWS, row_size);
    while (decoder->strip && jpeg->output_scanline < jpeg->output_height) {
        JSAMPROW rows[STRIP_ROWS];
        int top = (int)jpeg->output_scanline, count = 0;
        for (; count < STRIP_ROWS && jpeg->output_scanline < jpeg->output_height; count++) {
            rows[count] = is_as_stored ? image_at(image, 0, top + count)
                                       : (uint8_t *)decoder->strip + (size_t)count * row_size;
            jpeg_read_scanlines(jpeg, &rows[count], 1);
        }
        if (!is_as_stored) {
            place_strip(decoder, rows, top, count, orientation, *image);
        }
    }
    return decoder->strip && jpeg_finish_decompress(jpeg);
}

static bool decode_or_fail(Decoder *decoder, Text file, Image *image) {
    if (setjmp(decoder->escape)) {
        return false;
    }
    return decode(decoder, file, image);
}

bool jpeg_decode(Context *context, Text file, Image *image) {
    Decoder decoder = {.context = context, .progress.progress_monitor = on_progress};
    decoder.jpeg.err = jpeg_std_error(&decoder.errors);
    decoder.jpeg.client_data = &decoder;
    decoder.errors.error_exit = on_error;
    decoder.errors.emit_message = on_message;
    bool is_read = decode_or_fail(&decoder, file, image);
    jpeg_destroy_decompress(&decoder.jpeg);
    arena_free(context, decoder.strip);
    arena_free(context, decoder.reserved);
    return is_read;
}
