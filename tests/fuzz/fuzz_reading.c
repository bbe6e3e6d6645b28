// A file in any form, for the reader that the first byte picks. What is read must read back with no
// guess, and each suggestion must work.
#include "solver/core/buffer.h"
#include "solver/core/macros.h"
#include "tests/fuzz/harness.h"

#include <cJSON.h>
#include <stdlib.h>

static const char *const TARGETS[][2] = {
    {"maze/read", ""},
    {"sliding/read", ""},
    {"pegs/read", ""},
    {"maze/read", "?wall_bits=NESW"},
    {"maze/read", "?symbols={\"open\":[\"\",-1],\"wall\":[255,true]}"},
    {"maze/read", "?terrain={\"~\":3,\"S\":2,\"12\":null}"},
    {"pegs/read", "?symbols={\"peg\":10,\"hole\":\" \",\"none\":-1}"},
};

// A limit may end any of the requests.
static void require_answer(const char *target, Text body) {
    Reply reply;
    REQUIRE(fuzz_request(text_of(target), body, &reply));
    REQUIRE(reply.outcome != OUTCOME_INVALID);
    reply_free(&reply);
}

static void check_suggestion(const char *operation, Text body, const cJSON *fields) {
    char target[1024] = "";
    Buffer out = buffer_over(target, sizeof target - 1);
    buffer_string(&out, operation);
    bool fits_query = true;
    for (const cJSON *field = fields->child; field; field = field->next) {
        char *value = cJSON_PrintUnformatted(field);
        fits_query &= !strchr(value, '&') && !strpbrk(field->string, "&=");
        buffer_format(&out, "%c%s=%s", field == fields->child ? '?' : '&', field->string,
                      cJSON_IsString(field) ? field->valuestring : value);
        free(value);
    }
    if (fits_query) {
        require_answer(target, body);
    }
}

void fuzz_one(Context *context, Text input) {
    (void)context;
    const char *const *way = TARGETS[fuzz_take_byte(&input) % COUNT_OF(TARGETS)];
    char target[128] = "";
    Buffer out = buffer_over(target, sizeof target - 1);
    buffer_format(&out, "%s%s", way[0], way[1]);
    Reply reply;
    REQUIRE(fuzz_request(text_of(target), input, &reply));
    Text body = reply_body(&reply);
    cJSON *json = cJSON_ParseWithLength(body.data, body.size);
    const cJSON *about = cJSON_GetObjectItem(json, "about"), *suggestion = NULL;
    // An object of fields may have anything; this target is for files.
    bool is_file = !memchr(input.data, ':', input.size);
    cJSON_ArrayForEach (suggestion, cJSON_GetObjectItem(about ? about : json, "suggestions")) {
        if (is_file && !way[1][0]) {
            check_suggestion(way[0], input, cJSON_GetObjectItem(suggestion, "fields"));
        }
    }
    // A maze whose ends could not be told is given without them.
    if (about && is_file &&
        (way[0][0] != 'm' ||
         (cJSON_HasObjectItem(json, "start") && cJSON_HasObjectItem(json, "goal")))) {
        out.size = 0;
        buffer_format(&out, "%s?strict=true%c", way[0], '\0');
        require_answer(target, body);
    }
    cJSON_Delete(json);
    reply_free(&reply);
}
