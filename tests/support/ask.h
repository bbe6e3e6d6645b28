// Asks the API and checks its replies. A `target` may have a query: "maze/solve?include=text".
// In the JSON that these take, ' stands for ". What they return lasts until the program ends.
#pragma once

#include "tests/support/service.h"
#include "tests/support/unit.h"

#include <cJSON.h>

typedef struct {
    int status;
    const char *media_type, *puzzle_status;
    Text body;         // with a NUL after it
    const cJSON *json; // NULL for a picture or text
} Answer;

// Sends the bytes as they are.
Answer send_bytes(const char *target, Text body);

// Either header may be NULL.
Answer send_with_headers(const char *target, Text body, const char *content_type,
                         const char *content_encoding);

Answer send_json(const char *target, const char *format, ...) PRINTF_LIKE(2, 3);

// Must be a 200 with JSON.
const cJSON *ask(const char *target, const char *format, ...) PRINTF_LIKE(2, 3);

// By a path such as "results/0/steps"; NULL where there is nothing.
const cJSON *json_at(const cJSON *json, const char *path);

// These two must be there.
double number_at(const cJSON *json, const char *path);
const char *string_at(const cJSON *json, const char *path);

// Compact JSON, to send again.
const char *printed(const cJSON *json);

// assert_json(reply, "moves", "['R','D']")
#define assert_json(json, path, expected) check_json(json, path, expected, __FILE__, __LINE__)
void check_json(const cJSON *json, const char *path, const char *expected, const char *file,
                int line);

// `pointer` and `in_detail` may be NULL, for any.
#define assert_problem(answer, code, pointer, in_detail)                                           \
    check_problem(answer, code, pointer, in_detail, __FILE__, __LINE__)
void check_problem(Answer answer, const char *code, const char *pointer, const char *in_detail,
                   const char *file, int line);
