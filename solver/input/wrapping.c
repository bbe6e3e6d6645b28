#include "solver/input/wrapping.h"

#include "solver/core/arena.h"
#include "solver/input/guess.h"

size_t excerpt_line(const Excerpt *excerpt, const char *at) {
    return text_place(excerpt->whole, (size_t)(at - excerpt->whole.data)).line;
}

void excerpt_note_skipped(Context *context, const Excerpt *excerpt, const char *first,
                          const char *last, const char *what) {
    if (context->guesses) {
        guess_note_lines(context, excerpt_line(excerpt, first), excerpt_line(excerpt, last), what);
    }
}

// Takes a character. Outside ASCII, the first byte tells letters from shapes and emoji.
static bool is_letter_at(Text text, size_t *at, uint32_t *letter) {
    uint8_t lead = (uint8_t)text.data[(*at)++];
    *letter = (uint8_t)lower_case((char)lead);
    while (*at < text.size && (text.data[*at] & 0xc0) == 0x80) {
        *letter = *letter << 8 | (uint8_t)text.data[(*at)++];
    }
    return (*letter >= 'a' && *letter <= 'z') || (lead >= 0xc3 && lead != 0xe2 && lead < 0xef);
}

bool text_has_word(Text text) {
    uint32_t before = 0, letter = 0;
    for (size_t at = 0; at < text.size && at < WRAPPING_WINDOW;) {
        bool is_letter = is_letter_at(text, &at, &letter);
        if (is_letter && before && before != letter) {
            return true;
        }
        before = is_letter ? letter : 0;
    }
    return false;
}

static bool is_fence(Text line) {
    Text rest = text_trim(line);
    size_t ticks = 0;
    while (ticks < rest.size && rest.data[ticks] == '`') {
        ticks++;
    }
    return ticks >= 3 && !memchr(rest.data + ticks, '`', rest.size - ticks);
}

// Leaves `rest` after it, and `before` as all that it passed.
static bool find_fence(Context *context, Text *rest, size_t most, Text *before) {
    const char *first = rest->data;
    for (Text line; (size_t)(rest->data - first) < most && text_next_line(rest, &line);) {
        if (is_fence(line)) {
            *before = (Text){first, (size_t)(line.data - first)};
            return true;
        }
        if (!context_work(context, 1 + line.size / 256)) {
            break;
        }
    }
    return false;
}

static void note_prose(Context *context, const Excerpt *excerpt, Text text) {
    Text prose = text_trim(text);
    if (prose.size) {
        excerpt_note_skipped(context, excerpt, prose.data, prose.data + prose.size - 1,
                             "text outside the code fence");
    }
}

Excerpt wrapping_open_fence(Context *context, Text text) {
    Excerpt excerpt = {text, text};
    Text rest = text, above, inside;
    if (memchr(text.data, '`', text.size < WRAPPING_WINDOW ? text.size : WRAPPING_WINDOW) &&
        find_fence(context, &rest, WRAPPING_WINDOW, &above) &&
        find_fence(context, &rest, SIZE_MAX, &inside)) {
        excerpt.part = inside;
        note_prose(context, &excerpt, above);
        note_prose(context, &excerpt, rest);
    }
    return excerpt;
}

// The readers know commas, semicolons and tabs, so any other separator becomes a comma in a copy.
static bool replace_separator(Context *context, char separator, Excerpt *excerpt) {
    char *copy = ARENA_NEW(context, char, excerpt->whole.size + 1);
    if (!copy || !context_work(context, excerpt->whole.size / 32)) {
        return false;
    }
    for (size_t at = 0; at < excerpt->whole.size; at++) {
        copy[at] = excerpt->whole.data[at] == separator ? ',' : excerpt->whole.data[at];
    }
    excerpt->part.data = copy + (excerpt->part.data - excerpt->whole.data);
    excerpt->whole.data = copy;
    return true;
}

static bool drop_separator_line(Context *context, Excerpt *excerpt) {
    static const char LEAD[] = "sep=";
    Text rest = excerpt->part, line;
    while (rest.size && (is_space(rest.data[0]) || rest.data[0] == '"')) {
        rest = text_skip(rest, 1);
    }
    if (rest.size <= strlen(LEAD) || !text_is((Text){rest.data, strlen(LEAD)}, LEAD) ||
        !text_next_line(&rest, &line) || line.size == strlen(LEAD) ||
        text_has_word(text_skip(line, strlen(LEAD)))) {
        return true;
    }
    char separator = line.data[strlen(LEAD)];
    excerpt_note_skipped(context, excerpt, line.data, line.data, "Excel's note of the separator");
    excerpt->part = rest;
    return !strchr("|:^~!/", separator) || replace_separator(context, separator, excerpt);
}

bool wrapping_remove(Context *context, Text text, Excerpt *excerpt) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    if (text.size >= 3 && memcmp(text.data, BYTE_ORDER_MARK, 3) == 0) {
        text = text_skip(text, 3);
    }
    *excerpt = wrapping_open_fence(context, text);
    return drop_separator_line(context, excerpt) && context->stop == STOP_NONE;
}
