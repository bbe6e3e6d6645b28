// A GIF's first frame, by giflib, a row at a time.
#include "api/formats/image/decoders.h"

#include <gif_lib.h>

typedef struct {
    Context *context;
    Text rest;
    bool is_cut_short;
    GifFileType *gif;
    int transparent; // an index, or NO_TRANSPARENT_COLOR
} Decoder;

static int supply(GifFileType *gif, GifByteType *bytes, int size) {
    Decoder *decoder = gif->UserData;
    decoder->is_cut_short |= (size_t)size > decoder->rest.size;
    if (decoder->is_cut_short || !context_work(decoder->context, 1 + (uint64_t)size / 4)) {
        return 0;
    }
    memcpy(bytes, decoder->rest.data, (size_t)size);
    decoder->rest = text_skip(decoder->rest, (size_t)size);
    return size;
}

static bool fail(Decoder *decoder, int code) {
    if (code == D_GIF_ERR_NOT_ENOUGH_MEM && !decoder->is_cut_short) {
        context_stop(decoder->context, STOP_MEMORY);
    }
    const char *fault = decoder->is_cut_short ? FAULT_CUT_SHORT : GifErrorString(code);
    return decoder_fail(decoder->context, "GIF", fault ? fault : "it cannot be decoded");
}

static bool succeeds(Decoder *decoder, int result) {
    return result == GIF_OK || fail(decoder, decoder->gif->Error);
}

static bool read_extension(Decoder *decoder) {
    int code = 0;
    GifByteType *block = NULL;
    GraphicsControlBlock control;
    bool is_read = succeeds(decoder, DGifGetExtension(decoder->gif, &code, &block));
    if (is_read && block && code == GRAPHICS_EXT_FUNC_CODE &&
        DGifExtensionToGCB(block[0], block + 1, &control) == GIF_OK) {
        decoder->transparent = control.TransparentColor;
    }
    while (is_read && block) {
        is_read = succeeds(decoder, DGifGetExtensionNext(decoder->gif, &block));
    }
    return is_read;
}

static bool read_rows(Decoder *decoder, const Palette *palette, uint8_t *indices, Image image) {
    static const int first_rows[] = {0, 4, 2, 1}, steps[] = {8, 8, 4, 2};
    const GifImageDesc *frame = &decoder->gif->Image;
    for (int pass = 0; pass < (frame->Interlace ? 4 : 1); pass++) {
        for (int y = first_rows[pass]; y < frame->Height; y += frame->Interlace ? steps[pass] : 1) {
            if (!succeeds(decoder, DGifGetLine(decoder->gif, indices, frame->Width)) ||
                !context_work(decoder->context, 1 + (uint64_t)frame->Width / 4)) {
                return false;
            }
            for (int x = 0; x < frame->Width; x++) {
                if (indices[x] >= palette->count && indices[x] != decoder->transparent) {
                    return decoder_fail(decoder->context, "GIF", FAULT_NO_SUCH_COLOUR);
                }
                image_put(&image, frame->Left + x, frame->Top + y, palette->colours[indices[x]]);
            }
        }
    }
    return true;
}

static bool read_frame(Decoder *decoder, Image *image) {
    const GifFileType *gif = decoder->gif;
    const GifImageDesc *frame = &gif->Image;
    const ColorMapObject *map = frame->ColorMap ? frame->ColorMap : gif->SColorMap;
    if (!map || frame->Width < 1 || frame->Height < 1) {
        return fail(decoder, map ? D_GIF_ERR_NO_IMAG_DSCR : D_GIF_ERR_NO_COLOR_MAP);
    }
    Palette palette = {.count = map->ColorCount};
    for (int index = 0; index < palette.count; index++) {
        GifColorType colour = map->Colors[index];
        palette.colours[index] = (Rgb){colour.Red, colour.Green, colour.Blue};
    }
    if (decoder->transparent != NO_TRANSPARENT_COLOR) {
        palette.colours[decoder->transparent] = (Rgb){WHITE, WHITE, WHITE};
    }
    // As in browsers, the picture grows to hold a frame that sticks out.
    int right = frame->Left + frame->Width, bottom = frame->Top + frame->Height;
    if (!image_create(decoder->context, right > gif->SWidth ? right : gif->SWidth,
                      bottom > gif->SHeight ? bottom : gif->SHeight, palette_channels(&palette),
                      image)) {
        return false;
    }
    memset(image->pixels, WHITE, (size_t)(image_at(image, 0, image->height) - image->pixels));
    uint8_t *indices = ARENA_NEW(decoder->context, uint8_t, (size_t)frame->Width);
    return indices && read_rows(decoder, &palette, indices, *image);
}

static bool skip_frame(Decoder *decoder) {
    GifByteType *block = NULL;
    do {
        if (!succeeds(decoder, DGifGetCodeNext(decoder->gif, &block))) {
            return false;
        }
    } while (block);
    return context_work(decoder->context, 256);
}

// Later frames are not decoded, but the file must be whole.
static bool read_records(Decoder *decoder, Image *image) {
    bool has_frame = false;
    GifRecordType type = UNDEFINED_RECORD_TYPE;
    while (succeeds(decoder, DGifGetRecordType(decoder->gif, &type))) {
        if (type == TERMINATE_RECORD_TYPE) {
            return has_frame || fail(decoder, D_GIF_ERR_NO_IMAG_DSCR);
        }
        bool is_read = type == EXTENSION_RECORD_TYPE
                           ? read_extension(decoder)
                           : succeeds(decoder, DGifGetImageHeader(decoder->gif)) &&
                                 (has_frame ? skip_frame(decoder) : read_frame(decoder, image));
        if (!is_read) {
            return false;
        }
        has_frame |= type == IMAGE_DESC_RECORD_TYPE;
    }
    return false;
}

bool gif_decode(Context *context, Text file, Image *image) {
    Decoder decoder = {.context = context, .rest = file, .transparent = NO_TRANSPARENT_COLOR};
    int code = 0;
    decoder.gif = DGifOpen(&decoder, supply, &code);
    if (!decoder.gif) {
        return fail(&decoder, code);
    }
    bool is_read = read_records(&decoder, image);
    DGifCloseFile(decoder.gif, &code);
    return is_read;
}
