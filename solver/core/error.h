// Why a request was refused, and where. api/problem.c turns this into HTTP.
#pragma once

#include <stdarg.h>

typedef enum {
    ERROR_NONE,
    // The body cannot be read.
    ERROR_MALFORMED_JSON,
    ERROR_DUPLICATE_KEY,
    ERROR_NESTING_TOO_DEEP,
    ERROR_EMPTY_BODY,
    ERROR_BODY_TOO_LARGE,
    // It can be read, but is no valid puzzle or option.
    ERROR_INVALID_TEXT,
    ERROR_UNKNOWN_FIELD,
    ERROR_MISSING_FIELD,
    ERROR_INVALID_FIELD,
    ERROR_CONFLICTING_FIELDS,
    ERROR_INVALID_PUZZLE,
    ERROR_UNSUITABLE_OPTION,
    ERROR_TOO_LARGE,
    ERROR_REPLY_TOO_LARGE,
    // An operation without a verdict could not finish.
    ERROR_TIME_LIMIT,
    ERROR_NODE_LIMIT,
    ERROR_MEMORY_LIMIT,
    // The service does not take it.
    ERROR_UNAUTHORIZED,
    ERROR_NOT_FOUND,
    ERROR_METHOD_NOT_ALLOWED,
    ERROR_QUEUE_FULL,
    ERROR_MEMORY_BUSY,
    ERROR_STOPPING,
    ERROR_CANCELLED,
    // A fault of ours, such as a solution that fails its replay.
    ERROR_INTERNAL,
    ERROR_CODE_COUNT
} ErrorCode;

enum { ERROR_DETAIL_SIZE = 512, ERROR_POINTER_SIZE = 160 };

typedef struct {
    ErrorCode code;
    char detail[ERROR_DETAIL_SIZE];   // what was found, where, and what is allowed
    char pointer[ERROR_POINTER_SIZE]; // the field at fault, or empty
} Error;

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

// The first error stands: later ones are its consequences.
void error_set(Error *error, ErrorCode code, const char *format, ...) PRINTF_LIKE(3, 4);
void error_vset(Error *error, ErrorCode code, const char *format, va_list arguments);

// Puts a place, such as "Case 3: ", before the detail.
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
