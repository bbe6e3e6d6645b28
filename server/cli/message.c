#include "server/cli/message.h"

#include "server/cli/progress.h"
#include "solver/core/unicode.h"

void say(const char *format, ...) {
    char line[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    progress_stop();
    fputs("puzzled: ", stderr);
    print_safely(stderr, text_of(line));
    fputc('\n', stderr);
    fflush(stderr);
}

void print_safely(FILE *out, Text text) {
    while (text.size) {
        uint32_t code = 0;
        size_t size = utf8_decode(text, &code);
        bool is_control =
            (code < ' ' && code != '\n' && code != '\t') || (code >= 0x7f && code < 0xa0);
        if (!size || is_control) {
            fputc('?', out);
        } else {
            fwrite(text.data, 1, size, out);
        }
        text = text_skip(text, size ? size : 1);
    }
}

static bool needs_no_quotes(char character) {
    char lower = lower_case(character);
    return (lower >= 'a' && lower <= 'z') || is_digit(character) ||
           (character && strchr("_-.,:/", character));
}

void print_for_shell(FILE *out, Text text) {
    size_t plain = 0;
    while (plain < text.size && needs_no_quotes(text.data[plain])) {
        plain++;
    }
    const char *quote = plain && plain == text.size ? "" : "'";
    fputs(quote, out);
    for (const char *inner; (inner = memchr(text.data, '\'', text.size));) {
        size_t before = (size_t)(inner - text.data);
        print_safely(out, (Text){text.data, before});
        fputs("'\\''", out);
        text = text_skip(text, before + 1);
    }
    print_safely(out, text);
    fputs(quote, out);
}
