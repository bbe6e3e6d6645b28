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
        // A number with a full stop begins an item, and does not end a sentence.
        const char *space = memrchr(rest->data, ' ', end);
        bool is_item = !space || (space > rest->data && space[-1] == '.');
        if (end == rest->size || (rest->data[end - 1] == '.' && !is_item)) {
            sentence_end = end;
        }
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
