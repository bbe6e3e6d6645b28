#pragma once

#include "solver/core/context.h"
#include "solver/core/text.h"

static inline bool is_gzip(Text bytes) {
    return bytes.size >= 3 && memcmp(bytes.data, "\x1f\x8b\x08", 3) == 0;
}

// Replaces the bytes by what they hold, with a NUL after it. Inflating stops past `most` bytes.
bool gzip_inflate(Context *context, Text *bytes, size_t most);
