// Views of UTF-8 text, and the ways to take one apart.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *data;
    size_t size;
} Text;

static inline Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

static inline Text text_skip(Text text, size_t bytes) {
    return (Text){text.data + bytes, text.size - bytes};
}

static inline bool is_space(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static inline char lower_case(char character) {
    return character >= 'A' && character <= 'Z' ? (char)(character - 'A' + 'a') : character;
}

Text text_trim(Text text);

static inline bool text_equals(Text one, Text other) {
    return one.size == other.size && memcmp(one.data, other.data, one.size) == 0;
}

// In any letter case.
bool text_is(Text text, const char *word);

// Takes the next line off `rest`, without its end (LF, CRLF or CR). False when nothing is left.
bool text_next_line(Text *rest, Text *line);

// Takes the next token off `rest`. White space always separates, and so do `separators`.
bool text_next_token(Text *rest, const char *separators, Text *token);

// A whole number, such as "5", "-5", "5.0" or NumPy's "1.500e+01", of at most 18 digits.
bool text_to_int(Text text, int64_t *value);

typedef struct {
    size_t line, column; // from 1, and the column in characters
} TextPlace;

TextPlace text_place(Text text, size_t offset);

// The start of a user's text in quotes, for a message: `"%s", text_quote(token).string`.
typedef struct {
    char string[64];
} Quoted;

Quoted text_quote(Text text);
