#include "api/guesses/assumed.h"

#include "api/guesses/suggest.h"
#include "api/reply/json.h"
#include "api/reply/problem.h"
#include "api/request/fields.h"

static Text detail_of(const Guesses *guesses, GuessCode code) {
    return (Text){guesses->details[code], guesses->made.sizes[code]};
}

static bool has_guesses(const Guesses *guesses) {
    static const GuessMark none = {0};
    return memcmp(guesses->made.sizes, none.sizes, sizeof none.sizes) != 0;
}

bool assumed_read_strict(Call *call) {
    return field_bool(field_of(call, "strict"), &call->readings->is_strict);
}

bool assumed_check_strict(Call *call) {
    if (!call_is_strict(call) || !has_guesses(&call->readings->guesses)) {
        return true;
    }
    char details[ERROR_DETAIL_SIZE - 64];
    Buffer out = buffer_over(details, sizeof details);
    for (GuessCode code = 0; code < GUESS_CODE_COUNT; code++) {
        Text detail = detail_of(&call->readings->guesses, code);
        if (detail.size && detail.size < out.capacity - out.size) {
            buffer_char(&out, ' ');
            buffer_append(&out, detail.data, detail.size);
        }
    }
    if (!call->context->error.code) {
        suggest(call, SUGGEST_IF_STRICT, "{\"strict\":false}", "Accept what was guessed.");
    }
    return CONTEXT_FAIL(call->context, ERROR_AMBIGUOUS_INPUT,
                        "The request is strict, but reading it takes a guess.%.*s", (int)out.size,
                        details);
}

static void write_suggestions(Buffer *out, const Readings *readings, size_t count) {
    json_open_list(out, "suggestions");
    for (size_t index = 0; index < count; index++) {
        json_open_object(out, NULL);
        json_string(out, "detail", readings->alternatives[index].detail);
        json_key(out, "fields");
        buffer_string(out, readings->alternatives[index].fields);
        json_close_object(out);
    }
    json_close_list(out);
}

void assumed_write(Call *call) {
    Readings *readings = call->readings;
    if (!readings || readings->is_trial) {
        return;
    }
    Buffer *out = call->out;
    if (has_guesses(&readings->guesses)) {
        json_open_list(out, "assumed");
        for (GuessCode code = 0; code < GUESS_CODE_COUNT; code++) {
            if (readings->guesses.made.sizes[code]) {
                json_open_object(out, NULL);
                json_string(out, "code", guess_name(code));
                json_text(out, "detail", detail_of(&readings->guesses, code));
                json_close_object(out);
            }
        }
        json_close_list(out);
    }
    if (readings->count && assumed_check_strict(call)) {
        suggestions_settle(call);
        if (readings->count) {
            write_suggestions(out, readings, readings->count);
        }
    }
}

const char *assumed_form(const Call *call) {
    const char *form = guess_mark(call->context).form;
    return form ? form : "fields";
}

void assumed_list_details(const Call *call, char details[PROBLEM_SIZE]) {
    const Guesses *guesses = &call->readings->guesses;
    Buffer out = buffer_over(details, PROBLEM_SIZE - 1);
    for (GuessCode code = 0; code < GUESS_CODE_COUNT; code++) {
        if (guesses->made.sizes[code]) {
            buffer_append(&out, guesses->details[code], guesses->made.sizes[code]);
            buffer_char(&out, '\n');
        }
    }
    details[out.size] = '\0';
}

void assumed_list_codes(const Call *call, char codes[ASSUMED_CODES_SIZE]) {
    Buffer out = buffer_over(codes, ASSUMED_CODES_SIZE - 1);
    for (GuessCode code = 0; code < GUESS_CODE_COUNT; code++) {
        if (call->readings->guesses.made.sizes[code]) {
            buffer_string(&out, out.size ? ", " : "");
            buffer_string(&out, guess_name(code));
        }
    }
    codes[out.size] = '\0';
}

void assumed_settle_refusal(Call *call) {
    ErrorCode code = call->context->error.code;
    if (code && call->fields && problem_status(code) == 422) {
        suggestions_settle(call);
    }
}

void assumed_add_to_problem(const Call *call, Reply *reply) {
    static const char END[] = "}\n";
    const Readings *readings = call->readings;
    bool applies = readings->is_settled && reply->outcome == OUTCOME_INVALID;
    size_t count = applies ? readings->count : 0;
    for (bool fits = !count; !fits; count--) {
        Buffer out = buffer_over(reply->problem, sizeof reply->problem);
        out.size = reply->size - strlen(END);
        if (count) {
            write_suggestions(&out, readings, count);
        }
        buffer_string(&out, END);
        fits = !out.failed;
        reply->size = fits ? out.size : reply->size;
    }
}
