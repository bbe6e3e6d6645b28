#include "api/formats/gzip.h"

#include "api/errors.h"
#include "solver/core/arena.h"
#include "solver/core/buffer.h"

#define ZLIB_CONST
#include <zlib.h>

enum { PIECE = 64 << 10, GZIP_ONLY = 16 };

static void *allocate(void *context, unsigned count, unsigned size) {
    return arena_alloc(context, count, size);
}

static void keep(void *context, void *block) {
    (void)context;
    (void)block;
}

static bool fail_damaged(Context *context, const char *cause) {
    return context->stop == STOP_NONE &&
           CONTEXT_FAIL(context, ERROR_MALFORMED_BODY,
                        "The body is no whole gzip stream: %s. Send the file unchanged; with curl, "
                        "use --data-binary.",
                        cause ? cause : "it ends too soon");
}

// Input goes in by pieces too, since empty blocks take time and give no output.
static bool inflate_all(Context *context, z_stream *stream, Text rest, size_t most, Buffer *out) {
    for (int status = Z_OK; status != Z_STREAM_END || rest.size;) {
        // One file may hold several streams, end to end.
        if (status == Z_STREAM_END) {
            inflateReset(stream);
        }
        unsigned given = rest.size < PIECE ? (unsigned)rest.size : PIECE;
        unsigned room = most - out->size < PIECE ? (unsigned)(most - out->size) + 1 : PIECE;
        stream->next_in = (const Bytef *)rest.data;
        stream->avail_in = given;
        stream->next_out = (Bytef *)buffer_room(out, room);
        stream->avail_out = room;
        if (!stream->next_out) {
            return false;
        }
        status = inflate(stream, Z_NO_FLUSH);
        size_t used = given - stream->avail_in, made = room - stream->avail_out;
        rest = text_skip(rest, used);
        out->size += made;
        if (out->size > most) {
            return CONTEXT_FAIL(context, ERROR_BODY_TOO_LARGE,
                                "Once inflated, the body is larger than the %zu MiB allowed.",
                                most >> 20);
        }
        if (status != Z_OK && status != Z_STREAM_END) {
            return fail_damaged(context, stream->msg);
        }
        if (!context_work(context, 1 + used + made / 16)) {
            return false;
        }
    }
    return true;
}

bool gzip_inflate(Context *context, Text *bytes, size_t most) {
    z_stream stream = {.zalloc = allocate, .zfree = keep, .opaque = context};
    Buffer out;
    buffer_init(&out, context, most + 2);
    if (inflateInit2(&stream, MAX_WBITS + GZIP_ONLY) != Z_OK ||
        !inflate_all(context, &stream, *bytes, most, &out)) {
        return false;
    }
    buffer_char(&out, '\0');
    *bytes = (Text){out.data, out.size - 1};
    return !out.failed;
}
