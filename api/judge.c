#include "api/judge.h"

#include "api/reply/reply.h"

bool judge_begin(Call *call, const char *what, Text *input) {
    Field field = field_of(call, "input");
    *input = text_of("");
    call->media_type = "text/plain; charset=utf-8";
    return field_require(field, what) && field_text(field, input);
}

bool judge_fail_case(Call *call, size_t number, size_t line) {
    Error *error = &call->context->error;
    field_point_at(field_of(call, "input"));
    if (call->out->too_large) {
        reply_fail_too_large(call);
    }
    reply_fail_at_stop(call);
    if (line) {
        error_prefix(error, "Case %zu, on line %zu: ", number, line);
    } else {
        error_prefix(error, "Case %zu: ", number);
    }
    return false;
}
