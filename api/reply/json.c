#include "api/reply/json.h"

#include "solver/core/unicode.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

void json_write_key(Buffer *out, const char *key, size_t size) {
    char last = out->size ? out->data[out->size - 1] : '[';
    size_t comma = last != '[' && last != '{' && last != ':', quoted = key ? size + 3 : 0;
    char *room = buffer_room(out, comma + quoted);
    if (!room) {
        return;
    }
    out->size += comma + quoted;
    if (comma) {
        *room++ = ',';
    }
    if (key) {
        room[0] = room[size + 1] = '"';
        memcpy(room + 1, key, size);
        room[size + 2] = ':';
    }
}

void json_null(Buffer *out, const char *key) {
    json_key(out, key);
    buffer_string(out, "null");
}

static bool is_whole(double value) {
    return fabs(value) < 1e15 && value == (double)(int64_t)value;
}

// As printf's %.12g would, but faster. False outside 0.1 to 10^11, and so near to a tie that the
// rounding of the product, at most 2^-13, could decide it.
static bool write_twelve_digits(Buffer *out, double value) {
    if (!(value >= 0.1 && value < 1e11)) {
        return false;
    }
    int places = 12;
    int64_t unit = INT64_C(1000000000000);
    for (int64_t whole = (int64_t)value; whole; whole /= 10) {
        places--;
        unit /= 10;
    }
    double scaled = value * (double)unit;
    int64_t digits = (int64_t)(scaled + 0.5), fraction = digits % unit;
    if (fabs(scaled - (double)digits) > 0.499) {
        return false;
    }
    buffer_int(out, digits / unit);
    char text[16] = ".";
    size_t size = 0;
    for (int at = places; at > 0; at--, fraction /= 10) {
        text[at] = (char)('0' + fraction % 10);
        size = !size && fraction % 10 ? (size_t)at + 1 : size;
    }
    buffer_append(out, text, size);
    return true;
}

void json_number(Buffer *out, const char *key, double value) {
    if (!isfinite(value)) {
        json_null(out, key);
    } else if (is_whole(value)) {
        json_int(out, key, (int64_t)value);
    } else {
        json_key(out, key);
        if (!write_twelve_digits(out, value)) {
            buffer_format(out, "%.12g", value);
        }
    }
}

void json_milliseconds(Buffer *out, const char *key, int64_t nanoseconds) {
    int64_t micros = nanoseconds / 1000;
    json_int(out, key, micros / 1000);
    buffer_char(out, '.');
    for (int unit = 100; unit; unit /= 10) {
        buffer_char(out, (char)('0' + micros / unit % 10));
    }
}

void json_exact_number(Buffer *out, const char *key, double value) {
    if (!isfinite(value) || is_whole(value)) {
        json_number(out, key, value);
        return;
    }
    char digits[32];
    for (int precision = 15; precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, value);
        if (strtod(digits, NULL) == value) {
            break;
        }
    }
    json_key(out, key);
    buffer_string(out, digits);
}

static bool needs_no_escape(char character) {
    return character >= ' ' && character < 0x7f && character != '"' && character != '\\';
}

// Returns how many bytes of `rest` it stands for.
static size_t write_special(Buffer *out, Text rest) {
    uint32_t code = 0;
    size_t length = utf8_decode(rest, &code);
    if (!length) {
        buffer_string(out, "\\ufffd");
        return 1;
    }
    if (code == '"' || code == '\\') {
        buffer_char(out, '\\');
        buffer_char(out, (char)code);
    } else if (code < 0xa0 || code == 0x2028 || code == 0x2029) {
        buffer_format(out, "\\u%04x", code);
    } else {
        buffer_append(out, rest.data, length);
    }
    return length;
}

void json_text(Buffer *out, const char *key, Text value) {
    json_key(out, key);
    buffer_char(out, '"');
    while (value.size) {
        size_t plain = 0;
        while (plain < value.size && needs_no_escape(value.data[plain])) {
            plain++;
        }
        buffer_append(out, value.data, plain);
        value = text_skip(value, plain);
        if (value.size) {
            value = text_skip(value, write_special(out, value));
        }
    }
    buffer_char(out, '"');
}

void json_string(Buffer *out, const char *key, const char *value) {
    json_text(out, key, text_of(value));
}
