// The errors of requests and of the service, beside the solvers' own. reply/problem.c names them.
#pragma once

#include "solver/core/error.h"

enum {
    // The body cannot be read.
    ERROR_MALFORMED_JSON = ERROR_SOLVER_CODE_COUNT,
    ERROR_DUPLICATE_KEY,
    ERROR_NESTING_TOO_DEEP,
    ERROR_EMPTY_BODY,
    ERROR_BODY_TOO_LARGE,
    ERROR_MALFORMED_BODY,
    ERROR_UNSUPPORTED_ENCODING,
    // It can be read, but does not suit the operation.
    ERROR_UNKNOWN_FIELD,
    ERROR_INVALID_FIELD,
    ERROR_REPLY_TOO_LARGE,
    ERROR_AMBIGUOUS_INPUT,
    ERROR_UNCLEAR_PICTURE,
    // An operation without a verdict could not finish.
    ERROR_TIME_LIMIT,
    ERROR_NODE_LIMIT,
    ERROR_MEMORY_LIMIT,
    ERROR_EXHAUSTED,
    // The service does not take it.
    ERROR_UNAUTHORIZED,
    ERROR_NOT_FOUND,
    ERROR_UNKNOWN_MAP,
    ERROR_METHOD_NOT_ALLOWED,
    ERROR_QUEUE_FULL,
    ERROR_MEMORY_BUSY,
    ERROR_STOPPING,
    ERROR_CANCELLED,
    ERROR_CODE_COUNT
};
