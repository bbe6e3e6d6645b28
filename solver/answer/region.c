#include "solver/answer/answer.h"

static bool starts_with(Text text, const char *word) {
    size_t size = strlen(word);
    return text.size >= size && text_is((Text){text.data, size}, word);
}

static Text between(const char *first, const char *end) {
    return (Text){first, (size_t)(end - first)};
}

// Of two that are nested, the inner one.
static void keep_later(Text *last, Text region) {
    if (!last->data || region.data > last->data) {
        *last = region;
    }
}

static void find_tags(Text text, Text *last) {
    const char *opened = NULL;
    for (; text.size; text = text_skip(text, 1)) {
        if (*text.data != '<') {
            continue;
        }
        if (starts_with(text, "<answer>")) {
            opened = text.data + strlen("<answer>");
        } else if (opened && starts_with(text, "</answer>")) {
            keep_later(last, between(opened, text.data));
            opened = NULL;
        }
    }
}

static void find_boxes(Text text, Text *last) {
    const char *opened = NULL;
    size_t depth = 0;
    for (; text.size; text = text_skip(text, 1)) {
        if (*text.data == '\\' && starts_with(text, "\\boxed{")) {
            text = text_skip(text, strlen("\\boxed"));
            opened = text.data + 1;
            depth = 1;
        } else if (opened && *text.data == '{') {
            depth++;
        } else if (opened && *text.data == '}' && --depth == 0) {
            keep_later(last, between(opened, text.data));
            opened = NULL;
        }
    }
}

// A fence of several lines may name a language on its first.
static Text without_language(Text code) {
    Text rest = code, first;
    if (!text_next_line(&rest, &first) || !text_trim(rest).size) {
        return code;
    }
    for (size_t at = 0; at < first.size; at++) {
        if (first.data[at] < 'a' || first.data[at] > 'z') {
            return code;
        }
    }
    Step step;
    return step_parse(first, &step) ? code : rest;
}

static void find_fences(Text text, Text *last) {
    const char *opened = NULL;
    while (text.size) {
        if (*text.data != '`' || !starts_with(text, "```")) {
            text = text_skip(text, 1);
            continue;
        }
        if (opened) {
            keep_later(last, without_language(between(opened, text.data)));
        }
        while (text.size && *text.data == '`') {
            text = text_skip(text, 1);
        }
        opened = opened ? NULL : text.data;
    }
}

static Text after_last_label(Text text) {
    Text region = text;
    for (; text.size; text = text_skip(text, 1)) {
        if (lower_case(*text.data) != 'a' || !starts_with(text, "answer")) {
            continue;
        }
        Text rest = text_skip(text, strlen("answer"));
        // As in **Answer**: and "answer":
        while (rest.size && *rest.data && strchr("*_\" ", *rest.data)) {
            rest = text_skip(rest, 1);
        }
        region = starts_with(rest, ":") ? text_skip(rest, 1) : region;
    }
    return region;
}

Text answer_region(Text text) {
    Text last = {0};
    find_tags(text, &last);
    find_boxes(text, &last);
    find_fences(text, &last);
    return last.data ? last : after_last_label(text);
}
