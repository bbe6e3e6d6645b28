#include "solver/core/unicode.h"

#include "solver/core/arena.h"

static bool is_surrogate(uint32_t code) {
    return code >= 0xd800 && code <= 0xdfff;
}

static inline size_t decode(Text text, uint32_t *code) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (!text.size) {
        return 0;
    }
    uint8_t lead = (uint8_t)text.data[0];
    if (lead < 0x80) {
        *code = lead;
        return 1;
    }
    size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc0 || lead > 0xf4 || length > text.size) {
        return 0;
    }
    *code = lead & (0x7fU >> length);
    for (size_t at = 1; at < length; at++) {
        if ((text.data[at] & 0xc0) != 0x80) {
            return 0;
        }
        *code = *code << 6 | (text.data[at] & 0x3f);
    }
    return *code < smallest[length] || *code > 0x10ffff || is_surrogate(*code) ? 0 : length;
}

size_t utf8_decode(Text text, uint32_t *code) {
    return decode(text, code);
}

size_t utf8_encode(uint32_t code, char *bytes) {
    static const uint8_t lead[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t at = length - 1; at > 0; at--, code >>= 6) {
        bytes[at] = (char)(0x80 | (code & 0x3f));
    }
    bytes[0] = (char)(lead[length] | code);
    return length;
}

enum { BLOCK = 64 };

// Without an early exit, so that it vectorises.
static bool is_plain_ascii(const char *block) {
    uint8_t others = 0;
    for (size_t at = 0; at < BLOCK; at++) {
        others |= (int8_t)block[at] <= 0;
    }
    return !others;
}

size_t utf8_valid_size(Text text) {
    size_t at = 0;
    while (at < text.size) {
        size_t end = text.size - at < BLOCK ? text.size : at + BLOCK;
        if (end - at == BLOCK && is_plain_ascii(text.data + at)) {
            at = end;
        }
        while (at < end) {
            uint32_t code = 0;
            size_t length = decode(text_skip(text, at), &code);
            if (!length || !code) {
                return at;
            }
            at += length;
        }
    }
    return at;
}

static uint32_t utf16_unit(Text text, size_t at, bool big_endian) {
    const uint8_t *bytes = (const uint8_t *)text.data + at;
    return (uint32_t)bytes[!big_endian] << 8 | bytes[big_endian];
}

static bool convert_utf16(Context *context, Text *text, bool big_endian) {
    char *converted = arena_resize(context, NULL, text->size / 2 * 3 + 2, 1);
    if (!converted) {
        return false;
    }
    size_t size = 0, at = 2;
    for (; at + 2 <= text->size; at += 2) {
        uint32_t code = utf16_unit(*text, at, big_endian);
        uint32_t next = at + 4 <= text->size ? utf16_unit(*text, at + 2, big_endian) : 0;
        if ((code & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
            code = 0x10000 + ((code & 0x3ff) << 10 | (next & 0x3ff));
            at += 2;
        }
        size += utf8_encode(code, converted + size);
    }
    if (at < text->size) {
        converted[size++] = (char)0xff;
    }
    *text = (Text){arena_resize(context, converted, size + 1, 1), size};
    return text->data != NULL;
}

static bool starts_with(Text text, const char *mark) {
    return text.size >= strlen(mark) && memcmp(text.data, mark, strlen(mark)) == 0;
}

bool unicode_to_utf8(Context *context, Text *text) {
    if (starts_with(*text, "\xef\xbb\xbf")) {
        *text = text_skip(*text, 3);
        return true;
    }
    bool big_endian = starts_with(*text, "\xfe\xff");
    return !(big_endian || starts_with(*text, "\xff\xfe")) ||
           convert_utf16(context, text, big_endian);
}
