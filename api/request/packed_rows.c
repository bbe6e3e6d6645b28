#include "api/request/packed_rows.h"

#include "solver/core/macros.h"

#include <math.h>
#include <stdlib.h>

// An automaton for decimals with commas between. A state is a shift, and a byte's word holds the
// next state for each, so a step costs one shift that waits for no load (Per Vognsen's method).
enum {
    FAILED = 0,
    BEFORE = 6,
    MINUS = 12,
    ZERO = 18,
    WHOLE = 24,
    POINT = 30,
    FRACTION = 36,
    AFTER = 42
};

#define GOES(from, to) ((uint64_t)(to) << (from))
#define ENDS_NUMBER(to) (GOES(ZERO, to) | GOES(WHOLE, to) | GOES(FRACTION, to) | GOES(AFTER, to))
#define DIGIT(first)                                                                               \
    (GOES(BEFORE, first) | GOES(MINUS, first) | GOES(WHOLE, WHOLE) | GOES(POINT, FRACTION) |       \
     GOES(FRACTION, FRACTION))
#define SPACE (GOES(BEFORE, BEFORE) | ENDS_NUMBER(AFTER))

static const uint64_t TRANSITIONS[UINT8_MAX + 1] = {[' '] = SPACE,
                                                    ['\t'] = SPACE,
                                                    ['\n'] = SPACE,
                                                    ['\r'] = SPACE,
                                                    [','] = ENDS_NUMBER(BEFORE),
                                                    [']'] = ENDS_NUMBER(AFTER),
                                                    ['-'] = GOES(BEFORE, MINUS),
                                                    ['.'] = GOES(ZERO, POINT) | GOES(WHOLE, POINT),
                                                    ['0'] = DIGIT(ZERO),
                                                    ['1'] = DIGIT(WHOLE),
                                                    ['2'] = DIGIT(WHOLE),
                                                    ['3'] = DIGIT(WHOLE),
                                                    ['4'] = DIGIT(WHOLE),
                                                    ['5'] = DIGIT(WHOLE),
                                                    ['6'] = DIGIT(WHOLE),
                                                    ['7'] = DIGIT(WHOLE),
                                                    ['8'] = DIGIT(WHOLE),
                                                    ['9'] = DIGIT(WHOLE)};

enum { STATE_MASK = 63, BLOCK = 240 };

// In blocks whose count fits a byte, so that the loop vectorises widely.
static int count_commas(Text text) {
    int count = 0;
    for (size_t from = 0; from < text.size; from += BLOCK) {
        size_t size = text.size - from < BLOCK ? text.size - from : BLOCK;
        uint8_t commas = 0;
        for (size_t at = 0; at < size; at++) {
            commas += text.data[from + at] == ',';
        }
        count += commas;
    }
    return count;
}

static size_t measure_decimals(Text text, int *count) {
    const char *close = memchr(text.data, ']', text.size);
    if (!close) {
        return 0;
    }
    uint64_t state = BEFORE;
#pragma GCC unroll 8
    for (const char *at = text.data + 1; at <= close; at++) {
        state = TRANSITIONS[(uint8_t)*at] >> (state & STATE_MASK);
    }
    if ((state & STATE_MASK) != AFTER) {
        return 0;
    }
    size_t size = (size_t)(close + 1 - text.data);
    *count = 1 + count_commas((Text){text.data, size});
    return size;
}

static Text skip_spaces(Text text) {
    while (text.size && TRANSITIONS[(uint8_t)text.data[0]] == SPACE) {
        text = text_skip(text, 1);
    }
    return text;
}

static size_t digits_from(Text text, size_t at) {
    while (at < text.size && is_digit(text.data[at])) {
        at++;
    }
    return at;
}

size_t json_number_size(Text text) {
    size_t first = text.size && text.data[0] == '-', at = digits_from(text, first);
    if (at == first || (text.data[first] == '0' && at > first + 1)) {
        return 0;
    }
    if (at < text.size && text.data[at] == '.') {
        first = at + 1;
        at = digits_from(text, first);
    }
    if (at > first && at < text.size && lower_case(text.data[at]) == 'e') {
        first =
            at + 1 + (at + 1 < text.size && (text.data[at + 1] == '+' || text.data[at + 1] == '-'));
        at = digits_from(text, first);
    }
    return at > first ? at : 0;
}

static size_t item_size(Text text) {
    static const char *const CONSTANTS[] = {"true", "false", "null"};
    if (text.size && text.data[0] == '"') {
        size_t at = 1;
        while (at < text.size && (uint8_t)text.data[at] >= ' ' && text.data[at] != '"' &&
               text.data[at] != '\\') {
            at++;
        }
        return at < text.size && text.data[at] == '"' ? at + 1 : 0;
    }
    for (size_t index = 0; text.size && text.data[0] > '9' && index < COUNT_OF(CONSTANTS);
         index++) {
        size_t size = strlen(CONSTANTS[index]);
        if (text.size >= size && memcmp(text.data, CONSTANTS[index], size) == 0) {
            return size;
        }
    }
    return json_number_size(text);
}

static size_t measure_items(Text text, int *count) {
    Text rest = text;
    for (*count = 1;; ++*count) {
        rest = skip_spaces(text_skip(rest, 1));
        size_t size = item_size(rest);
        rest = skip_spaces(text_skip(rest, size));
        if (!size || !rest.size || rest.data[0] != ',') {
            return size && rest.size && rest.data[0] == ']' ? text.size - rest.size + 1 : 0;
        }
    }
}

size_t packed_row_measure(Text text, int *count) {
    Text first = skip_spaces(text_skip(text, 1));
    size_t size = first.size && json_number_size(first) ? measure_decimals(text, count) : 0;
    return size ? size : measure_items(text, count);
}

void packed_row_store(cJSON *node, Text row, int count) {
    node->type = cJSON_Raw | cJSON_IsReference;
    node->valuestring = (char *)row.data;
    node->valuedouble = (double)row.size;
    node->valueint = count;
}

// The row is valid and ends in ']', so none of the loops below needs a bound.
static const char *after_spaces(const char *at) {
    while ((uint8_t)*at <= ' ') {
        at++;
    }
    return at;
}

Text packed_row_next(const char **at) {
    const char *first = after_spaces(*at), *end = first + 1;
    if (*first == '"') {
        while (*end++ != '"') {
        }
    }
    while ((uint8_t)*end > ' ' && *end != ',' && *end != ']') {
        end++;
    }
    *at = after_spaces(end) + 1;
    return (Text){first, (size_t)(end - first)};
}

// Up to 15 digits and their power of ten are exact doubles, so one division rounds as strtod would
// (Clinger, 1990).
static bool next_short_decimal(const char **at, double *number) {
    static const double POWERS[] = {1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    const char *first = *at + (**at == ' '), *end = first, *point = NULL;
    uint64_t digits = 0;
    for (; is_digit(*end); end++) {
        digits = digits * 10 + (uint64_t)(*end - '0');
    }
    if (*end == '.') {
        for (point = ++end; is_digit(*end); end++) {
            digits = digits * 10 + (uint64_t)(*end - '0');
        }
    }
    if (*end != ',' || (size_t)(end - first) >= COUNT_OF(POWERS)) {
        return false;
    }
    *number = point ? (double)(int64_t)digits / POWERS[end - point] : (double)(int64_t)digits;
    *at = end + 1;
    return true;
}

bool packed_row_numbers(const cJSON *row, double *numbers) {
    const char *at = packed_row_begin(row);
    for (int index = 0, count = packed_row_count(row); index < count; index++) {
        if (next_short_decimal(&at, &numbers[index])) {
            continue;
        }
        const char *rest = at;
        Text item = packed_row_next(&rest);
        at = rest;
        if (item.data[0] != 'n' && item.data[0] != '-' && !is_digit(item.data[0])) {
            return false;
        }
        numbers[index] = item.data[0] == 'n' ? NAN : strtod(item.data, NULL);
    }
    return true;
}
