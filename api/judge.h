// What the three online judges share: text in, text out, and errors that name the case.
#pragma once

#include "api/request/fields.h"

// The members of an Operation: `{JUDGE_OPERATION("pegs/judge"), .fields = ..., .run = run}`.
#define JUDGE_OPERATION(route)                                                                     \
    .name = (route), .reply = REPLY_BYTES, .bare_field = "input", .bare_is_text = true

// Reads `input`. `what` completes "'input' is missing: give ...".
bool judge_begin(Call *call, const char *what, Text *input);

// For a case that cannot be read or finished, which must never become a guessed answer.
// `line` is 0 where the error names its own. Always false.
bool judge_fail_case(Call *call, size_t number, size_t line);
