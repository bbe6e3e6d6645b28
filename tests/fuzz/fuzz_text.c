// Text as it is saved, and then as moves, as JSON and as an array literal.
#include "api/reply/json.h"
#include "api/request/json_parse.h"
#include "solver/core/unicode.h"
#include "solver/grid/step.h"
#include "solver/input/literal.h"
#include "tests/fuzz/harness.h"

enum { BUFFER_BYTES = 1 << 20 };

// The names of the steps that were read must read as the same steps.
static void check_moves(Context *context, Text text, bool diagonals) {
    GivenSteps given = {0}, again = {0};
    Buffer names;
    buffer_init(&names, context, BUFFER_BYTES);
    REQUIRE(steps_parse(context, text, diagonals, &given));
    REQUIRE(fuzz_is_text(text_of(given.unreadable.string)));
    for (size_t at = 0; at < given.steps.count; at++) {
        REQUIRE(given.steps.items[at] < STEP_COUNT);
        buffer_format(&names, "%s ", step_name(given.steps.items[at]));
    }
    REQUIRE(steps_parse(context, (Text){names.data, names.size}, true, &again));
    REQUIRE(again.steps.count == given.steps.count);
    for (size_t at = 0; at < given.steps.count; at++) {
        REQUIRE(again.steps.items[at] == given.steps.items[at]);
    }
}

static const cJSON *parse(Context *context, Buffer *json) {
    buffer_char(json, '\0');
    REQUIRE(!json->failed);
    json_use_memory_of(context);
    const cJSON *parsed = json_parse(context, (Text){json->data, json->size - 1});
    json_use_memory_of(NULL);
    return parsed;
}

// Any text must survive being written as a JSON string.
static void check_json(Context *context, Text text) {
    Buffer json;
    buffer_init(&json, context, BUFFER_BYTES);
    json_text(&json, NULL, text);
    const char *string = cJSON_GetStringValue(parse(context, &json));
    REQUIRE(string && text_equals(text, text_of(string)));

    buffer_reset(&json);
    buffer_append(&json, text.data, text.size);
    fuzz_succeeded(context, parse(context, &json) != NULL);
}

// Packing a matrix's rows changes no verdict on the JSON, and an array literal becomes valid JSON.
static void check_lists(Context *context, Text text) {
    json_use_memory_of(context);
    context->error = (Error){0};
    bool is_valid = json_parse(context, text) != NULL;
    Error error = context->error;
    context->error = (Error){0};
    REQUIRE(is_valid == (json_parse_grid(context, text) != NULL) &&
            error.code == context->error.code);
    context->error = (Error){0};
    Excerpt inside;
    Text lists = {0};
    if (fuzz_succeeded(context, wrapping_remove(context, text, &inside) &&
                                    literal_normalize(context, &inside, &lists))) {
        REQUIRE(!lists.size || cJSON_IsArray(json_parse(context, lists)));
    }
    json_use_memory_of(NULL);
}

void fuzz_one(Context *context, Text input) {
    REQUIRE(unicode_to_utf8(context, &input));
    input.size = utf8_valid_size(input);
    TextPlace end = text_place(input, input.size);
    REQUIRE(end.line >= 1 && end.column >= 1 && end.line + end.column <= input.size + 2);
    REQUIRE(fuzz_is_text(text_of(text_quote(input).string)));
    check_moves(context, input, false);
    check_moves(context, input, true);
    check_json(context, input);
    check_lists(context, input);
}
