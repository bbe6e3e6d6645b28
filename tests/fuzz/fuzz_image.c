// The decoders: a data: URL, or else a file of the format that the first byte picks.
#include "api/formats/image/data_url.h"
#include "api/formats/image/decode.h"
#include "solver/core/arena.h"
#include "solver/core/macros.h"
#include "tests/fuzz/harness.h"

static bool unpack(Context *context, Text input, Text *file) {
    static const char *const starts[] = {"BM", "GIF89a", "\xff\xd8\xff", "RIFF"};
    if (is_data_url(input)) {
        return data_url_decode(context, input, file);
    }
    Text start = text_of(starts[fuzz_take_byte(&input) % COUNT_OF(starts)]);
    char *bytes = arena_resize(context, NULL, start.size + input.size, 1);
    if (bytes) {
        memcpy(bytes, start.data, start.size);
        memcpy(bytes + start.size, input.data, input.size);
    }
    *file = (Text){bytes, start.size + input.size};
    return bytes != NULL;
}

void fuzz_one(Context *context, Text input) {
    Text file = {0};
    Image image = {0};
    context->budget->deadline_ns = monotonic_ns() + 100 * (int64_t)NS_PER_MS;
    if (fuzz_succeeded(context,
                       unpack(context, input, &file) && image_decode(context, file, &image))) {
        REQUIRE(image.width > 0 && image.height > 0 &&
                (image.channels == 1 || image.channels == 3));
        REQUIRE(rgb_luma(image_rgb(&image, image.width - 1, image.height - 1)) <= 1000 * WHITE);
    }
}
