#include "tests/support/ask.h"

#include <stdio.h>
#include <stdlib.h>

// Keeps `memory` reachable, so that LeakSanitizer reports the product's leaks alone.
static void *keep(void *memory) {
    static void **kept;
    static size_t count;
    void **grown = count & (count - 1) ? kept : realloc(kept, (2 * count + 1) * sizeof *kept);
    assert_non_null(grown);
    assert_non_null(memory);
    kept = grown;
    kept[count++] = memory;
    return memory;
}

static Text copy_of(Text text) {
    char *copy = keep(calloc(text.size + 1, 1));
    return (Text){memcpy(copy, text.data, text.size), text.size};
}

static char *with_double_quotes(char *json) {
    for (char *at = json; *at; at++) {
        *at = *at == '\'' ? '"' : *at;
    }
    return json;
}

Answer send_bytes(const char *target, Text body) {
    return send_with_headers(target, body, NULL, NULL);
}

Answer send_with_headers(const char *target, Text body, const char *content_type,
                         const char *content_encoding) {
    const Service *service = test_service();
    QueryField query[MOST_QUERY_FIELDS];
    Request request = test_request(target, copy_of(body), query);
    request.content_type = content_type;
    request.content_encoding = content_encoding;
    if (!request.operation) {
        fail_msg("no operation for %s", target);
    }
    Reply reply;
    assert_true(api_run(service, &request, &reply));
    Answer answer = {reply.http_status, reply.media_type, reply.puzzle_status,
                     copy_of(reply_body(&reply)), NULL};
    reply_free(&reply);
    assert_int_equal(atomic_load(&service->pool->used), 0);
    if (strstr(answer.media_type, "json")) {
        answer.json = keep(cJSON_ParseWithOpts(answer.body.data, NULL, true));
    }
    return answer;
}

static Answer send_formatted(const char *target, const char *format, va_list arguments) {
    char *body = NULL;
    assert_true(vasprintf(&body, format, arguments) >= 0);
    return send_bytes(target, text_of(with_double_quotes(keep(body))));
}

Answer send_json(const char *target, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Answer answer = send_formatted(target, format, arguments);
    va_end(arguments);
    return answer;
}

const cJSON *ask(const char *target, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Answer answer = send_formatted(target, format, arguments);
    va_end(arguments);
    if (answer.status != 200 || !answer.json) {
        fail_msg("%s %s: HTTP %d %.600s", target, format, answer.status, answer.body.data);
    }
    return answer.json;
}

const cJSON *json_at(const cJSON *json, const char *path) {
    Text rest = text_of(path), part;
    while (json && text_next_token(&rest, "/", &part)) {
        int64_t index = 0;
        json = text_to_int(part, &index)
                   ? cJSON_GetArrayItem(json, (int)index)
                   : cJSON_GetObjectItemCaseSensitive(json, copy_of(part).data);
    }
    return json;
}

const char *printed(const cJSON *json) {
    return json ? keep(cJSON_PrintUnformatted(json)) : "nothing";
}

double number_at(const cJSON *json, const char *path) {
    if (!cJSON_IsNumber(json_at(json, path))) {
        fail_msg("no number at %s in %.600s", path, printed(json));
    }
    return cJSON_GetNumberValue(json_at(json, path));
}

const char *string_at(const cJSON *json, const char *path) {
    if (!cJSON_IsString(json_at(json, path))) {
        fail_msg("no string at %s in %.600s", path, printed(json));
    }
    return cJSON_GetStringValue(json_at(json, path));
}

void check_json(const cJSON *json, const char *path, const char *expected, const char *file,
                int line) {
    const cJSON *wanted = keep(cJSON_Parse(with_double_quotes(keep(strdup(expected)))));
    if (!cJSON_Compare(json_at(json, path), wanted, true)) {
        print_error("%s is %.600s, not %s, in %.600s\n", path, printed(json_at(json, path)),
                    expected, printed(json));
        _fail(file, line);
    }
}

static bool has_string(const cJSON *json, const char *path, const char *wanted) {
    const char *found = cJSON_GetStringValue(json_at(json, path));
    return found && strcmp(found, wanted) == 0;
}

void check_problem(Answer answer, const char *code, const char *pointer, const char *in_detail,
                   const char *file, int line) {
    if (answer.status == 200 || !has_string(answer.json, "code", code) ||
        (pointer && !has_string(answer.json, "pointer", pointer)) ||
        (in_detail && !strstr(string_at(answer.json, "detail"), in_detail))) {
        print_error("wanted %s at %s with \"%s\", got HTTP %d %.600s\n", code,
                    pointer ? pointer : "any field", in_detail ? in_detail : "", answer.status,
                    answer.body.data);
        _fail(file, line);
    }
}
