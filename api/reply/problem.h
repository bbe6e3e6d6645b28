// The one place where an error becomes HTTP: an RFC 9457 problem document.
#pragma once

#include "api/api.h"

// Overwrites `reply`, and needs no memory.
void problem_reply(const Error *error, Reply *reply);
void problem_format(Reply *reply, ErrorCode code, const char *format, ...) PRINTF_LIKE(3, 4);

// The stable `code`.
const char *problem_code(ErrorCode code);
int problem_status(ErrorCode code);
