#include "solver/core/text.h"

#include "solver/core/unicode.h"

#include <stdio.h>

Text text_trim(Text text) {
    while (text.size && is_space(text.data[0])) {
        text = text_skip(text, 1);
    }
    while (text.size && is_space(text.data[text.size - 1])) {
        text.size--;
    }
    return text;
}

bool text_is(Text text, const char *word) {
    size_t at = 0;
    while (at < text.size && word[at] && lower_case(text.data[at]) == lower_case(word[at])) {
        at++;
    }
    return at == text.size && !word[at];
}

// In windows, so that a text with only one kind of line end is not searched whole for the other.
static size_t line_size(Text text) {
    enum { WINDOW = 1024 };
    for (size_t at = 0; at < text.size; at += WINDOW) {
        const char *window = text.data + at;
        size_t size = text.size - at < WINDOW ? text.size - at : WINDOW;
        const char *feed = memchr(window, '\n', size);
        const char *carriage = memchr(window, '\r', feed ? (size_t)(feed - window) : size);
        if (carriage || feed) {
            return (size_t)((carriage ? carriage : feed) - text.data);
        }
    }
    return text.size;
}

bool text_next_line(Text *rest, Text *line) {
    if (!rest->size) {
        return false;
    }
    *line = (Text){rest->data, line_size(*rest)};
    *rest = text_skip(*rest, line->size);
    if (rest->size) {
        bool is_crlf = rest->size > 1 && rest->data[0] == '\r' && rest->data[1] == '\n';
        *rest = text_skip(*rest, is_crlf ? 2 : 1);
    }
    return true;
}

static bool separates(char character, const char *separators) {
    for (; *separators; separators++) {
        if (*separators == character) {
            return true;
        }
    }
    return is_space(character);
}

bool text_next_token(Text *rest, const char *separators, Text *token) {
    while (rest->size && separates(rest->data[0], separators)) {
        *rest = text_skip(*rest, 1);
    }
    *token = (Text){rest->data, 0};
    while (token->size < rest->size && !separates(rest->data[token->size], separators)) {
        token->size++;
    }
    *rest = text_skip(*rest, token->size);
    return token->size > 0;
}

static Text take_digits(Text *rest) {
    Text digits = {rest->data, 0};
    while (digits.size < rest->size && is_digit(rest->data[digits.size])) {
        digits.size++;
    }
    *rest = text_skip(*rest, digits.size);
    return digits;
}

// The digits after `lead`, where it is followed by some.
static Text take_digits_after(Text *rest, const char *lead) {
    size_t size = strlen(lead);
    if (rest->size <= size || !text_is((Text){rest->data, size}, lead) ||
        !is_digit(rest->data[size])) {
        return (Text){rest->data, 0};
    }
    *rest = text_skip(*rest, size);
    return take_digits(rest);
}

// Zeros pad it to `count` digits.
static int64_t append_digits(int64_t number, Text digits, size_t count) {
    for (size_t at = 0; at < count; at++) {
        number = number * 10 + (at < digits.size ? digits.data[at] - '0' : 0);
    }
    return number;
}

bool text_to_int(Text text, int64_t *value) {
    enum { MOST_DIGITS = 18 };
    bool negative = text.size && text.data[0] == '-';
    Text rest = text_skip(text, negative || (text.size && text.data[0] == '+'));
    Text whole = take_digits(&rest);
    Text fraction = take_digits_after(&rest, ".");
    // Only with its sign, since "1E1" may be a row of a grid.
    Text exponent = take_digits_after(&rest, "e+");
    if (!whole.size || rest.size || exponent.size > 3) {
        return false;
    }
    while (fraction.size && fraction.data[fraction.size - 1] == '0') {
        fraction.size--;
    }
    size_t shift = (size_t)append_digits(0, exponent, exponent.size);
    if (fraction.size > shift || whole.size + shift > MOST_DIGITS) {
        return false;
    }
    int64_t magnitude = append_digits(append_digits(0, whole, whole.size), fraction, shift);
    *value = negative ? -magnitude : magnitude;
    return true;
}

TextPlace text_place(Text text, size_t offset) {
    TextPlace place = {1, 1};
    for (size_t at = 0; at < offset && at < text.size; at++) {
        char byte = text.data[at];
        bool before_feed = at + 1 < text.size && text.data[at + 1] == '\n';
        if (byte == '\n' || (byte == '\r' && !before_feed)) {
            place = (TextPlace){place.line + 1, 1};
        } else if ((byte & 0xc0) != 0x80) {
            place.column++;
        }
    }
    return place;
}

Quoted text_quote(Text text) {
    enum { SHOWN_BYTES = 40 };
    Quoted quoted = {"'"};
    size_t size = 1;
    while (text.size && size <= SHOWN_BYTES) {
        uint32_t code = 0;
        size_t length = utf8_decode(text, &code);
        if (length == 0 || code < ' ' || code == 0x7f) {
            length = 1;
            size += (size_t)snprintf(quoted.string + size, 5, "\\x%02x", (uint8_t)text.data[0]);
        } else {
            memcpy(quoted.string + size, text.data, length);
            size += length;
        }
        text = text_skip(text, length);
    }
    snprintf(quoted.string + size, sizeof quoted.string - size, "%s'", text.size ? "..." : "");
    return quoted;
}
