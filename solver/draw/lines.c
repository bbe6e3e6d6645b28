#include "solver/draw/lines.h"

#include "solver/core/unicode.h"

#include <string.h>

// Longer lines are hard to read, and each try at a longer one measures it again.
enum { MOST_LINE_BYTES = 200 };

static double estimate_character(uint32_t code) {
    if (code >= 0x80) {
        return code >= 0x1100 ? 1 : 0.72;
    }
    if (strchr("MWmw@%&", (int)code)) {
        return 1;
    }
    return strchr(" .,:;'!ijlft", (int)code) ? 0.34 : code >= 'A' && code <= 'Z' ? 0.72 : 0.62;
}

double line_estimate_width(Text line) {
    double width = 0;
    uint32_t code = 0;
    for (size_t size; line.size && (size = utf8_decode(line, &code));) {
        width += estimate_character(code);
        line = text_skip(line, size);
    }
    return width;
}

// For the end of a word. A number with a full stop at the very start is an item's, and ends
// nothing.
static bool ends_sentence(Text text, size_t end) {
    return end == text.size || (text.data[end - 1] == '.' && memchr(text.data, ' ', end));
}

double line_longest_sentence(Text text, MeasureLine *measure) {
    double longest = 0;
    for (size_t start = 0, end = 1; end <= text.size; end++) {
        if ((end == text.size || text.data[end] == ' ') && ends_sentence(text, end)) {
            double width = measure((Text){text.data + start, end - start});
            longest = width > longest ? width : longest;
            start = end + (end < text.size);
        }
    }
    return longest;
}

Text line_take(Text *rest, double width, MeasureLine *measure) {
    size_t word_end = 0, sentence_end = 0;
    for (size_t end = 1; end <= rest->size; end++) {
        if (end < rest->size && rest->data[end] != ' ') {
            continue;
        }
        if (word_end && (end > MOST_LINE_BYTES || measure((Text){rest->data, end}) > width)) {
            break;
        }
        word_end = end;
        sentence_end = ends_sentence(*rest, end) ? end : sentence_end;
    }
    Text line = {rest->data, sentence_end ? sentence_end : word_end};
    *rest = text_trim(text_skip(*rest, line.size));
    return line;
}

size_t line_count(Text text, double width, MeasureLine *measure) {
    size_t count = 0;
    for (; text.size; count++) {
        line_take(&text, width, measure);
    }
    return count;
}
