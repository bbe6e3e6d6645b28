#include "api/formats/image/decoders.h"

#include "solver/core/macros.h"

typedef struct {
    const char *name, *form;
    const char *signature; // '?' stands for any byte
    size_t size;
    bool (*decode)(Context *context, Text file, Image *image);
} ImageFormat;

// Text may start with "BM", so that signature goes on to the high bytes of the header's size.
static const ImageFormat FORMATS[] = {
    {"PNG", "png", "\x89PNG\r\n\x1a\n", 8, png_decode},
    {"JPEG", "jpeg", "\xff\xd8\xff", 3, jpeg_decode},
    {"WebP", "webp", "RIFF\?\?\?\?WEBP", 12, webp_decode},
    {"GIF", "gif", "GIF8?a", 6, gif_decode},
    {"BMP", "bmp", "BM\?\?\?\?\?\?\?\?\?\?\?\?\?\0\0\0", 18, bmp_decode},
};

static const ImageFormat *format_of(Text file) {
    for (const ImageFormat *format = FORMATS; format < FORMATS + COUNT_OF(FORMATS); format++) {
        size_t at = 0;
        while (at < format->size && at < file.size &&
               (format->signature[at] == '?' || format->signature[at] == file.data[at])) {
            at++;
        }
        if (at == format->size) {
            return format;
        }
    }
    return NULL;
}

const char *image_format_name(Text file) {
    const ImageFormat *format = format_of(file);
    return format ? format->name : NULL;
}

const char *image_form_name(Text file) {
    return format_of(file)->form;
}

bool image_is_upright_jpeg(Text file) {
    const ImageFormat *format = format_of(file);
    return format && format->decode == jpeg_decode && jpeg_orientation(file) == 1;
}

bool image_decode(Context *context, Text file, Image *image) {
    const ImageFormat *format = format_of(file);
    return format ? format->decode(context, file, image)
                  : CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                                 "The picture is not a PNG, JPEG, WebP, GIF or BMP.");
}

bool decoder_fail(Context *context, const char *format_name, const char *fault) {
    return context->stop == STOP_NONE &&
           CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                        "The %s is damaged: %s. Send the whole file unchanged; with curl, use "
                        "--data-binary.",
                        format_name, fault);
}

int palette_channels(const Palette *palette) {
    for (int index = 0; index < palette->count; index++) {
        Rgb colour = palette->colours[index];
        if (colour.red != colour.green || colour.red != colour.blue) {
            return 3;
        }
    }
    return 1;
}
