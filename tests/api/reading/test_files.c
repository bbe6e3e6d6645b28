// A small file of each kind that people publish. answers.tsv gives its steps, and whether they come
// at once or by a suggestion.
#include "solver/core/buffer.h"
#include "solver/core/unicode.h"
#include "solver/input/symbols.h"
#include "tests/api/reading/suggestions.h"

#include <stdio.h>

enum { MOST_BYTES = 4096 };
enum { AS_IT_IS, ON_WINDOWS, AS_UTF16, IN_A_FENCE, WAYS };

static Text read_file(Text name, char bytes[MOST_BYTES]) {
    char path[128];
    snprintf(path, sizeof path, "tests/api/reading/files/%.*s", (int)name.size, name.data);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, MOST_BYTES, file);
    fclose(file);
    assert_in_range(size, 1, MOST_BYTES - 1);
    return (Text){bytes, size};
}

static Text saved(Text text, int way) {
    static char bytes[4 * MOST_BYTES];
    static const char *const starts[WAYS] = {"", "\xef\xbb\xbf", "\xff\xfe", "```\n"};
    if (way == AS_IT_IS || (way == IN_A_FENCE && text.data[0] == '`')) {
        return text;
    }
    Buffer out = buffer_over(bytes, sizeof bytes);
    buffer_string(&out, starts[way]);
    for (uint32_t code = 0; next_character(&text, &code);) {
        char encoded[4] = {(char)code, (char)(code >> 8)};
        if (code == '\n' && way == ON_WINDOWS && out.data[out.size - 1] != '\r') {
            buffer_char(&out, '\r');
        }
        buffer_append(&out, encoded, way == AS_UTF16 ? 2 : utf8_encode(code, encoded));
    }
    buffer_string(&out, way == IN_A_FENCE ? "\n```\n" : "");
    return (Text){bytes, out.size};
}

static bool has_steps(Answer answer, int64_t steps) {
    return json_at(answer.json, "steps") && (int64_t)number_at(answer.json, "steps") == steps;
}

static void check_file(const char *target, Text body, int64_t steps, bool is_suggested, Text name) {
    Answer answer = send_bytes(target, body);
    bool is_right = !is_suggested && has_steps(answer, steps);
    const cJSON *suggestion = NULL;
    cJSON_ArrayForEach (suggestion, json_at(answer.json, "suggestions")) {
        Answer other = follow(target, body, suggestion);
        assert_int_equal(other.status, 200);
        is_right |= is_suggested && has_steps(other, steps);
    }
    if (!is_right) {
        fail_msg("%.*s: %s", (int)name.size, name.data, answer.body.data);
    }
}

static Text next_column(Text *row) {
    const char *tab = memchr(row->data, '\t', row->size);
    Text column = {row->data, tab ? (size_t)(tab - row->data) : row->size};
    *row = text_skip(*row, column.size + (tab != NULL));
    return column;
}

TEST(each_file_gives_its_answer_however_it_was_saved) {
    char table[MOST_BYTES], bytes[MOST_BYTES], target[128];
    Text rest = read_file(text_of("answers.tsv"), table), row;
    text_next_line(&rest, &row);
    int count = 0;
    for (; text_next_line(&rest, &row); count++) {
        Text name = next_column(&row), family = next_column(&row), query = next_column(&row);
        int64_t steps = 0;
        assert_true(text_to_int(next_column(&row), &steps));
        snprintf(target, sizeof target, "%.*s/solve%s%.*s", (int)family.size, family.data,
                 query.size ? "?" : "", (int)query.size, query.data);
        for (int way = 0; way < WAYS; way++) {
            check_file(target, saved(read_file(name, bytes), way), steps, text_is(row, "suggested"),
                       name);
        }
    }
    assert_true(count >= 25);
}

RUN_TESTS(cmocka_unit_test(each_file_gives_its_answer_however_it_was_saved))
