// WebP by libwebp: a still picture, or an animation's first frame.
#include "api/formats/image/decoders.h"

#include <webp/decode.h>
#include <webp/demux.h>

enum { BYTES_A_POLL = 16 << 10, LOSSLESS = 2 };

static bool fail(Context *context, VP8StatusCode status) {
    if (status == VP8_STATUS_OUT_OF_MEMORY) {
        context_stop(context, STOP_MEMORY);
    }
    bool is_short = status == VP8_STATUS_SUSPENDED || status == VP8_STATUS_NOT_ENOUGH_DATA;
    return decoder_fail(context, "WebP", is_short ? FAULT_CUT_SHORT : "it cannot be decoded");
}

// The library is shown a little more of the file each time, so that it can be stopped.
static bool decode_into(Context *context, WebPData frame, WebPDecBuffer *buffer) {
    WebPIDecoder *decoder = WebPINewDecoder(buffer);
    VP8StatusCode status = decoder ? VP8_STATUS_SUSPENDED : VP8_STATUS_OUT_OF_MEMORY;
    for (size_t shown = 0;
         status == VP8_STATUS_SUSPENDED && shown < frame.size && context_poll(context);) {
        shown = frame.size - shown < BYTES_A_POLL ? frame.size : shown + BYTES_A_POLL;
        status = WebPIUpdate(decoder, frame.bytes, shown);
    }
    WebPIDelete(decoder);
    return status == VP8_STATUS_OK || fail(context, status);
}

static bool lay_on_white(Context *context, const WebPIterator *frame, const uint8_t *rgba,
                         Image image) {
    memset(image.pixels, WHITE, (size_t)image.width * (size_t)image.height * 3);
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++, rgba += 4) {
            image_put(&image, frame->x_offset + x, frame->y_offset + y,
                      rgb_on_white((Rgb){rgba[0], rgba[1], rgba[2]}, rgba[3], WHITE));
        }
        if (!context_work(context, 1 + (uint64_t)frame->width / 8)) {
            return false;
        }
    }
    return true;
}

static bool decode_frame(Context *context, const WebPIterator *frame, Image *image) {
    WebPBitstreamFeatures features;
    VP8StatusCode status = WebPGetFeatures(frame->fragment.bytes, frame->fragment.size, &features);
    if (status != VP8_STATUS_OK || features.width != frame->width ||
        features.height != frame->height || frame->x_offset + frame->width > image->width ||
        frame->y_offset + frame->height > image->height) {
        return fail(context, status);
    }
    bool is_direct =
        !frame->has_alpha && frame->width == image->width && frame->height == image->height;
    size_t pixels = (size_t)frame->width * (size_t)frame->height;
    int channels = is_direct ? 3 : 4;
    // libwebp holds lossless pixels, and alpha, in memory of its own. A block of that size, which
    // is never touched, counts it against the request.
    size_t held = features.format == LOSSLESS ? 4 : frame->has_alpha ? 5 : 0;
    void *reserved = arena_resize(context, NULL, pixels, held);
    uint8_t *decoded = is_direct ? image->pixels : arena_resize(context, NULL, pixels, 4);
    WebPDecBuffer buffer = {
        .colorspace = is_direct ? MODE_RGB : MODE_RGBA,
        .is_external_memory = true,
        .u.RGBA = {decoded, frame->width * channels, pixels * (size_t)channels},
    };
    bool is_read = reserved && decoded && decode_into(context, frame->fragment, &buffer) &&
                   (is_direct || lay_on_white(context, frame, decoded, *image));
    arena_free(context, reserved);
    arena_free(context, is_direct ? NULL : decoded);
    return is_read;
}

bool webp_decode(Context *context, Text file, Image *image) {
    WebPData data = {(const uint8_t *)file.data, file.size};
    if (read_little_endian(data.bytes + 4, 4) > file.size - 8) {
        return fail(context, VP8_STATUS_NOT_ENOUGH_DATA);
    }
    WebPDemuxer *demuxer = WebPDemux(&data);
    WebPIterator frame;
    bool is_read = demuxer && WebPDemuxGetFrame(demuxer, 1, &frame)
                       ? image_create(context, WebPDemuxGetI(demuxer, WEBP_FF_CANVAS_WIDTH),
                                      WebPDemuxGetI(demuxer, WEBP_FF_CANVAS_HEIGHT), 3, image) &&
                             decode_frame(context, &frame, image)
                       : fail(context, VP8_STATUS_BITSTREAM_ERROR);
    WebPDemuxDelete(demuxer);
    return is_read;
}
