#include "tests/api/reading/suggestions.h"

#include "solver/core/buffer.h"

Answer follow(const char *target, Text body, const cJSON *suggestion) {
    char whole[1024] = "";
    Buffer out = buffer_over(whole, sizeof whole - 1);
    buffer_string(&out, target);
    const cJSON *field = NULL;
    cJSON_ArrayForEach (field, json_at(suggestion, "fields")) {
        buffer_format(&out, "%c%s=%s", strchr(whole, '?') ? '&' : '?', field->string,
                      cJSON_IsString(field) ? field->valuestring : printed(field));
    }
    assert_false(out.failed);
    return send_bytes(whole, body);
}

const char *assumed_in(Answer answer) {
    static char codes[128];
    Buffer out = buffer_over(codes, sizeof codes - 1);
    const cJSON *about = json_at(answer.json, "about"), *guess = NULL;
    cJSON_ArrayForEach (guess, json_at(about ? about : answer.json, "assumed")) {
        buffer_format(&out, "%s%s", out.size ? " " : "", string_at(guess, "code"));
    }
    codes[out.size] = '\0';
    return codes;
}
