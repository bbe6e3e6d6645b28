#include "tests/api/picture/encode.h"

#include <stdio.h>
#include <stdlib.h>

#include <gif_lib.h>
#include <jpeglib.h>
#include <webp/encode.h>

typedef struct {
    char *data;
    size_t size;
} Written;

static Text finish(FILE *file, const Written *written) {
    fclose(file);
    return (Text){written->data, written->size};
}

Text encode_jpeg(const Image *image, JpegOptions options) {
    Written written;
    FILE *file = open_memstream(&written.data, &written.size);
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, file);
    jpeg.image_width = (JDIMENSION)image->width;
    jpeg.image_height = (JDIMENSION)image->height;
    jpeg.input_components = options.is_cmyk ? 4 : 3;
    jpeg.in_color_space = options.is_cmyk ? JCS_CMYK : JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, options.quality, TRUE);
    if (options.is_progressive) {
        jpeg_simple_progression(&jpeg);
    }
    jpeg_start_compress(&jpeg, TRUE);
    if (options.orientation) {
        uint8_t exif[] = "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0?\0\0\0\0\0\0";
        exif[24] = (uint8_t)options.orientation;
        jpeg_write_marker(&jpeg, JPEG_APP0 + 1, exif, sizeof exif);
    }
    uint8_t *row = memset(malloc((size_t)image->width * 4), WHITE, (size_t)image->width * 4);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            memcpy(row + x * jpeg.input_components, image_at(image, x, y), 3);
        }
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    free(row);
    return finish(file, &written);
}

Text encode_webp(const Image *image, bool is_lossless) {
    Written written;
    FILE *file = open_memstream(&written.data, &written.size);
    uint8_t *bytes = NULL;
    int width = image->width, height = image->height;
    size_t size = is_lossless
                      ? WebPEncodeLosslessRGB(image->pixels, width, height, 3 * width, &bytes)
                      : WebPEncodeRGB(image->pixels, width, height, 3 * width, 90, &bytes);
    fwrite(bytes, 1, size, file);
    WebPFree(bytes);
    return finish(file, &written);
}

static int write_gif_bytes(GifFileType *gif, const GifByteType *bytes, int size) {
    return (int)fwrite(bytes, 1, (size_t)size, gif->UserData);
}

Text encode_gif(const Image *image, bool is_interlaced) {
    static const int first_rows[] = {0, 4, 2, 1}, steps[] = {8, 8, 4, 2};
    Written written;
    FILE *file = open_memstream(&written.data, &written.size);
    GifColorType greys[256];
    for (int grey = 0; grey < 256; grey++) {
        greys[grey] = (GifColorType){grey, grey, grey};
    }
    ColorMapObject map = {.ColorCount = 256, .BitsPerPixel = 8, .Colors = greys};
    GifFileType *gif = EGifOpen(file, write_gif_bytes, NULL);
    EGifPutScreenDesc(gif, image->width, image->height, 8, 0, &map);
    EGifPutImageDesc(gif, 0, 0, image->width, image->height, is_interlaced, NULL);
    for (int pass = 0; pass < (is_interlaced ? 4 : 1); pass++) {
        for (int y = first_rows[pass]; y < image->height; y += is_interlaced ? steps[pass] : 1) {
            for (int x = 0; x < image->width; x++) {
                EGifPutPixel(gif, *image_at(image, x, y));
            }
        }
    }
    EGifCloseFile(gif, NULL);
    return finish(file, &written);
}

Text encode_bmp(const Image *image) {
    Written written;
    FILE *file = open_memstream(&written.data, &written.size);
    const uint32_t words[13] = {[2] = 54, 40, image->width, image->height, 24 << 16 | 1};
    fputs("BM", file);
    for (int at = 0; at < 52; at++) {
        fputc((int)(words[at / 4] >> at % 4 * 8 & 0xff), file);
    }
    for (int y = image->height - 1; y >= 0; y--) {
        for (int x = 0; x < image->width; x++) {
            const uint8_t *pixel = image_at(image, x, y);
            fwrite((uint8_t[]){pixel[2], pixel[1], pixel[0]}, 1, 3, file);
        }
        fwrite("\0\0\0", 1, (size_t)image->width % 4, file);
    }
    return finish(file, &written);
}

Text encode_data_url(Text bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Written written;
    FILE *file = open_memstream(&written.data, &written.size);
    fputs("data:image/any;base64,", file);
    for (size_t bit = 0; bit < 8 * bytes.size; bit += 6) {
        const uint8_t *pair = (const uint8_t *)bytes.data + bit / 8; // the last reads the NUL
        fputc(digits[(pair[0] << 8 | pair[1]) >> (10 - bit % 8) & 63], file);
    }
    fputs(&"=="[(bytes.size + 2) % 3], file);
    return finish(file, &written);
}
