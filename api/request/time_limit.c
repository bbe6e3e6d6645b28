#include "api/request/time_limit.h"

#include "api/request/upload.h"

#include <limits.h>

static const char NAME[] = "time_limit_ms";

static int limit_of(Text value) {
    int64_t limit = 0;
    bool is_valid = text_to_int(text_trim(value), &limit) && limit >= 1 && limit <= INT_MAX;
    return is_valid ? (int)limit : INT_MAX;
}

// `rest` starts at an opening quote. Leaves it after the closing one.
static Text take_string(Text *rest) {
    const char *first = rest->data + 1, *end = rest->data + rest->size, *at = first;
    for (const char *quote; (quote = memchr(at, '"', (size_t)(end - at))); at = quote + 1) {
        size_t escapes = 0;
        while (quote - escapes > first && *(quote - escapes - 1) == '\\') {
            escapes++;
        }
        if (escapes % 2 == 0) {
            *rest = (Text){quote + 1, (size_t)(end - quote - 1)};
            return (Text){first, (size_t)(quote - first)};
        }
    }
    *rest = text_skip(*rest, rest->size);
    return *rest;
}

static Text skip_spaces(Text text) {
    while (text.size && is_space(text.data[0])) {
        text = text_skip(text, 1);
    }
    return text;
}

static int limit_of_value(Text rest) {
    Text value = skip_spaces(rest);
    if (value.size && value.data[0] == '"') {
        return limit_of(take_string(&value));
    }
    text_next_token(&rest, ",}", &value);
    return text_is(value, "null") ? DEFAULT_TIME_MS : limit_of(value);
}

static int count_byte(Text text, char byte) {
    int count = 0;
    for (const char *end = text.data + text.size, *at = text.data;
         (at = memchr(at, byte, (size_t)(end - at))); at++) {
        count++;
    }
    return count;
}

// A key belongs to the innermost open object, so lists need no counting.
static int limit_of_object(Text rest) {
    int depth = 0;
    for (const char *quote; (quote = memchr(rest.data, '"', rest.size));) {
        Text between = {rest.data, (size_t)(quote - rest.data)};
        depth += count_byte(between, '{') - count_byte(between, '}');
        rest = text_skip(rest, between.size);
        Text key = take_string(&rest);
        rest = skip_spaces(rest);
        if (depth != 1 || !rest.size || rest.data[0] != ':') {
            continue;
        }
        if (text_equals(key, text_of(NAME))) {
            return limit_of_value(text_skip(rest, 1));
        }
        if (memchr(key.data, '\\', key.size)) {
            return INT_MAX;
        }
    }
    return DEFAULT_TIME_MS;
}

int time_limit_peek(const Request *request) {
    for (size_t index = 0; index < request->query_count; index++) {
        const QueryField *field = &request->query[index];
        if (text_equals(field->name, text_of(NAME))) {
            return field->value.data ? limit_of(field->value) : INT_MAX;
        }
    }
    Text body = request->body;
    if (body.size >= 3 && memcmp(body.data, "\xef\xbb\xbf", 3) == 0) {
        body = text_skip(body, 3);
    }
    body = skip_spaces(body);
    if (upload_is_wrapped(request) ||
        (body.size && ((uint8_t)body.data[0] >= 0xfe || body.data[0] == '`'))) {
        return INT_MAX;
    }
    return body.size && body.data[0] == '{' ? limit_of_object(body) : DEFAULT_TIME_MS;
}
