#include "api/formats/image/data_url.h"

#include "solver/core/arena.h"

#include <strings.h>

bool is_data_url(Text text) {
    if (text.size < 6 || strncasecmp(text.data, "data:", 5) != 0) {
        return false;
    }
    // A grid's title may start so too, but has no media type or coding before a comma.
    size_t at = 5;
    while (at < text.size && at < 200 && text.data[at] != ',' && !is_space(text.data[at])) {
        at++;
    }
    return at < text.size && text.data[at] == ',' &&
           (memchr(text.data, '/', at) || memchr(text.data, ';', at));
}

enum { SKIPPED = 64, NO_DIGIT };

// Both alphabets of RFC 4648.
static void fill_digits(uint8_t digits[256]) {
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (int byte = 0; byte < 256; byte++) {
        digits[byte] = is_space((char)byte) || byte == '=' ? SKIPPED : NO_DIGIT;
    }
    for (int digit = 0; digit < SKIPPED; digit++) {
        digits[(uint8_t)alphabet[digit]] = (uint8_t)digit;
    }
    digits['-'] = digits['+'];
    digits['_'] = digits['/'];
}

bool data_url_decode(Context *context, Text url, Text *file) {
    size_t start = (size_t)((const char *)memchr(url.data, ',', url.size) - url.data) + 1;
    if (start < 8 || strncasecmp(url.data + start - 8, ";base64,", 8) != 0) {
        return CONTEXT_FAIL(
            context, ERROR_INVALID_PUZZLE,
            "A data: URL must be in base64, as in \"data:image/png;base64,iVBO...\".");
    }
    uint8_t digits[256], *bytes = arena_resize(context, NULL, url.size / 4 + 1, 3);
    if (!bytes) {
        return false;
    }
    fill_digits(digits);
    size_t size = 0;
    uint32_t held = 0, bits = 0;
    for (size_t at = start; at < url.size; at++) {
        uint8_t digit = digits[(uint8_t)url.data[at]];
        if (digit == NO_DIGIT) {
            return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                                "Byte %zu of the data: URL is no digit of base64.", at + 1);
        }
        if (digit != SKIPPED) {
            held = held << 6 | digit;
            bits += 6;
        }
        if (bits >= 8) {
            bits -= 8;
            bytes[size++] = (uint8_t)(held >> bits);
        }
        if (at % 4096 == 0 && !context_work(context, 256)) {
            return false;
        }
    }
    *file = (Text){(const char *)bytes, size};
    return true;
}
