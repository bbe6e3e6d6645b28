#include "api/formats/maps/tile_data.h"

#include "solver/core/bytes.h"

#include <inttypes.h>
#include <nettle/base64.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

enum { PIECE = 64 << 10, TILE_BYTES = 4, TILE_NUMBER_MASK = (1 << 28) - 1 };

// Each decoder has room for one tile more than `wanted`, and sets `size` to the bytes that it made.
typedef struct {
    Context *context;
    uint32_t *tiles;
    size_t wanted, size;
} Output;

static bool is_full(const Output *out) {
    return out->size > out->wanted * TILE_BYTES;
}

static bool add_tile(Output *out, double number, Text written) {
    // Some exporters write the flags as the sign.
    if (!(number >= INT32_MIN && number <= UINT32_MAX) || number != (double)(int64_t)number) {
        return CONTEXT_FAIL(
            out->context, ERROR_INVALID_PUZZLE, "its tile %zu is %s, which is no tile's number.",
            out->size / TILE_BYTES, written.data ? text_quote(written).string : "a value");
    }
    out->tiles[out->size / TILE_BYTES] = (uint32_t)(int64_t)number;
    out->size += TILE_BYTES;
    return context_work(out->context, 1);
}

static bool read_csv(Text rest, Output *out) {
    for (Text token; !is_full(out) && text_next_token(&rest, ",", &token);) {
        int64_t number = 0;
        if (!add_tile(out, text_to_int(token, &number) ? (double)number : 0.5, token)) {
            return false;
        }
    }
    return true;
}

static bool read_json(const cJSON *list, Output *out) {
    for (const cJSON *item = list->child; item && !is_full(out); item = item->next) {
        if (!add_tile(out, cJSON_GetNumberValue(item), (Text){0})) {
            return false;
        }
    }
    return true;
}

static bool read_base64(TileDecoder *decoder, Text text) {
    Context *context = decoder->context;
    struct base64_decode_ctx state;
    base64_decode_init(&state);
    decoder->bytes.count = 0;
    if (!ARRAY_RESERVE(context, &decoder->bytes, text.size + 1)) {
        return false;
    }
    for (size_t at = 0;
         at < text.size && context_work(context, 1 + (text.size < PIECE ? text.size : PIECE) / 8);
         at += PIECE) {
        size_t made = 0, size = text.size - at < PIECE ? text.size - at : PIECE;
        if (!base64_decode_update(&state, &made, decoder->bytes.items + decoder->bytes.count, size,
                                  text.data + at)) {
            return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE, "its data is not base64.");
        }
        decoder->bytes.count += made;
    }
    return !context->stop;
}

static bool inflate_pieces(z_stream *stream, size_t size, Output *out) {
    size_t room = (out->wanted + 1) * TILE_BYTES;
    for (int status = Z_OK; status != Z_STREAM_END && !is_full(out);) {
        size_t left = size - stream->total_in, before = stream->total_in + out->size;
        stream->avail_in = (unsigned)(left < PIECE ? left : PIECE);
        stream->avail_out = (unsigned)(room - out->size < PIECE ? room - out->size : PIECE);
        status = inflate(stream, Z_NO_FLUSH);
        out->size = stream->total_out;
        if (status == Z_MEM_ERROR) {
            context_stop(out->context, STOP_MEMORY);
        } else if (status != Z_OK && status != Z_STREAM_END) {
            return CONTEXT_FAIL(out->context, ERROR_INVALID_PUZZLE,
                                "its compressed data is damaged: %s.",
                                stream->msg ? stream->msg : "it ends too soon");
        }
        if (!context_work(out->context, 16 + (stream->total_in + out->size - before) / 8)) {
            return false;
        }
    }
    return true;
}

static bool read_zlib(const TileDecoder *decoder, Output *out) {
    enum { ZLIB_OR_GZIP = 32 };
    z_stream stream = {.next_in = decoder->bytes.items, .next_out = (Bytef *)out->tiles};
    if (inflateInit2(&stream, MAX_WBITS + ZLIB_OR_GZIP) != Z_OK) {
        context_stop(out->context, STOP_MEMORY);
        return false;
    }
    bool is_read = inflate_pieces(&stream, decoder->bytes.count, out);
    inflateEnd(&stream);
    return is_read;
}

// In one call, which needs no window of its own, however large a one the frame asks for.
static bool read_zstd(TileDecoder *decoder, Output *out) {
    size_t room = (out->wanted + 1) * TILE_BYTES;
    if (!context_work(out->context, (room + decoder->bytes.count) / 16)) {
        return false;
    }
    decoder->zstd = decoder->zstd ? decoder->zstd : ZSTD_createDCtx();
    if (!decoder->zstd) {
        context_stop(out->context, STOP_MEMORY);
        return false;
    }
    size_t made = ZSTD_decompressDCtx(decoder->zstd, out->tiles, room, decoder->bytes.items,
                                      decoder->bytes.count);
    out->size = ZSTD_isError(made) ? room : made;
    return !ZSTD_isError(made) || ZSTD_getErrorCode(made) == ZSTD_error_dstSize_tooSmall ||
           CONTEXT_FAIL(out->context, ERROR_INVALID_PUZZLE, "its compressed data is damaged: %s.",
                        ZSTD_getErrorName(made));
}

static bool read_binary(TileDecoder *decoder, const TilePatch *patch, Output *out) {
    if (!read_base64(decoder, patch->text)) {
        return false;
    }
    if (patch->encoding == TILES_BASE64) {
        out->size = decoder->bytes.count;
        memcpy(out->tiles, decoder->bytes.items, is_full(out) ? 0 : out->size);
    } else if (!(patch->encoding == TILES_ZLIB ? read_zlib(decoder, out)
                                               : read_zstd(decoder, out))) {
        return false;
    }
    for (size_t at = 0; out->size == out->wanted * TILE_BYTES && at < out->wanted; at++) {
        out->tiles[at] = (uint32_t)word_of_bytes(&out->tiles[at], TILE_BYTES);
    }
    return true;
}

static bool check_size(const TilePatch *patch, const Output *out) {
    if (is_full(out)) {
        return CONTEXT_FAIL(out->context, ERROR_INVALID_PUZZLE,
                            "its data holds more than its %" PRId64 " by %" PRId64 " tiles.",
                            patch->width, patch->height);
    }
    return out->size == out->wanted * TILE_BYTES ||
           CONTEXT_FAIL(out->context, ERROR_INVALID_PUZZLE,
                        "its data holds %zu tiles, but it is %" PRId64 " by %" PRId64 ".",
                        out->size / TILE_BYTES, patch->width, patch->height);
}

const uint32_t *tile_decode(TileDecoder *decoder, const TileMap *map, const TilePatch *patch) {
    if (patch->encoding == TILES_WORDS) {
        return patch->words;
    }
    Context *context = decoder->context;
    size_t wanted = (size_t)(patch->width * patch->height);
    if (!ARRAY_RESERVE(context, &decoder->tiles, wanted + 1)) {
        return NULL;
    }
    Output out = {context, decoder->tiles.items, wanted, 0};
    bool is_read = patch->encoding == TILES_CSV    ? read_csv(patch->text, &out)
                   : patch->encoding == TILES_JSON ? read_json(patch->json, &out)
                                                   : read_binary(decoder, patch, &out);
    if (is_read && check_size(patch, &out)) {
        for (size_t at = 0; at < wanted; at++) {
            out.tiles[at] &= TILE_NUMBER_MASK;
        }
        return out.tiles;
    }
    Quoted name = text_quote(text_of(map->layers.items[patch->layer].name));
    if (context->error.code && map->is_infinite) {
        error_prefix(&context->error,
                     "In the layer %s, at the chunk with x %" PRId64 " and y %" PRId64 ": ",
                     name.string, patch->x, patch->y);
    } else if (context->error.code) {
        error_prefix(&context->error, "In the layer %s: ", name.string);
    }
    return NULL;
}

void tile_decoder_free(TileDecoder *decoder) {
    ZSTD_freeDCtx(decoder->zstd);
    ARRAY_FREE(decoder->context, &decoder->tiles);
    ARRAY_FREE(decoder->context, &decoder->bytes);
}
