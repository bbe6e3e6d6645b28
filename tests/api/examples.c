#include "tests/api/examples.h"

#include <ctype.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

static const char HEX_DIGITS[] = "0123456789abcdef";
static const char BASE64_DIGITS[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static void require(bool holds, const char *problem, const char *subject) {
    if (!holds) {
        fprintf(stderr, "%s: %.200s\n", problem, subject);
        exit(EXIT_FAILURE);
    }
}

static Context *lasting_memory(void) {
    static Context context;
    static bool is_ready;
    if (!is_ready) {
        context_init(&context);
        is_ready = true;
    }
    return &context;
}

// Zeroed, with room for a NUL.
static char *new_string(size_t size) {
    char *string = ARENA_NEW(lasting_memory(), char, size + 1);
    require(string != NULL, "Out of memory", "examples");
    return string;
}

static Text read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    require(size >= 0 && fseek(file, 0, SEEK_SET) == 0, "Cannot open", path);
    char *bytes = new_string((size_t)size);
    require(fread(bytes, 1, (size_t)size, file) == (size_t)size, "Cannot read", path);
    fclose(file);
    return (Text){bytes, (size_t)size};
}

static Text decode(const char *encoded, const char *digits, int bits_a_digit) {
    char *bytes = new_string(strlen(encoded));
    size_t size = 0;
    unsigned pending = 0;
    int bits = 0;
    for (const char *at = encoded; *at; at++) {
        int character = (unsigned char)*at;
        if (isspace(character) || character == '=') {
            continue;
        }
        const char *digit = strchr(digits, digits == HEX_DIGITS ? tolower(character) : character);
        require(digit != NULL, "Not a digit", at);
        pending = (pending & 0xff) << bits_a_digit | (unsigned)(digit - digits);
        bits += bits_a_digit;
        if (bits >= 8) {
            bits -= 8;
            bytes[size++] = (char)(pending >> bits);
        }
    }
    require(bits < bits_a_digit, "The digits end within a byte", encoded);
    return (Text){bytes, size};
}

// What follows `word` and one white space, or NULL where the body does not begin so.
static const char *after_word(const char *body, const char *word) {
    size_t size = strlen(word);
    return strncmp(body, word, size) == 0 && isspace((unsigned char)body[size]) ? body + size + 1
                                                                                : NULL;
}

static Text read_body(const char *body) {
    const char *path = after_word(body, "@file"), *hex = after_word(body, "@hex"),
               *base64 = after_word(body, "@base64");
    if (path) {
        return read_file(path);
    }
    if (hex) {
        return decode(hex, HEX_DIGITS, 4);
    }
    return base64 ? decode(base64, BASE64_DIGITS, 6) : text_of(body);
}

// Cuts the text at the first `separator`, and returns what follows it.
static char *split(char *text, const char *separator) {
    char *found = strstr(text, separator);
    if (!found) {
        return text + strlen(text);
    }
    *found = '\0';
    return found + strlen(separator);
}

static void add_examples(Examples *examples, Text text) {
    while (text.size && text.data[text.size - 1] == '\n') {
        text.size--;
    }
    char *rest = memcpy(new_string(text.size), text.data, text.size);
    while (*rest) {
        char *paragraph = rest + strspn(rest, "\n");
        rest = split(paragraph, "\n\n");
        if (*paragraph != '#') {
            Example example = {paragraph, read_body(split(paragraph, "\n"))};
            require(ARRAY_PUSH(lasting_memory(), examples, example), "Out of memory", paragraph);
        }
    }
}

Examples examples_parse(Text text) {
    Examples examples = {0};
    add_examples(&examples, text);
    return examples;
}

Examples examples_read(const char *prefix) {
    char pattern[256];
    snprintf(pattern, sizeof pattern, "tests/api/requests/%s*.txt", prefix);
    glob_t files;
    require(glob(pattern, 0, NULL, &files) == 0, "No such file", pattern);
    Examples examples = {0};
    for (size_t at = 0; at < files.gl_pathc; at++) {
        add_examples(&examples, read_file(files.gl_pathv[at]));
    }
    globfree(&files);
    require(examples.count > 0, "No requests in", pattern);
    return examples;
}
