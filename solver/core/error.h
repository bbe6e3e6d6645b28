// Why a request was refused, and where. api/reply/problem.c turns this into HTTP.
#pragma once

#include <stdarg.h>

// One of these, or one that a layer above numbers on from ERROR_SOLVER_CODE_COUNT.
typedef int ErrorCode;

enum {
    ERROR_NONE,
    ERROR_INVALID_TEXT,
    ERROR_MISSING_FIELD,
    ERROR_CONFLICTING_FIELDS,
    ERROR_INVALID_PUZZLE,
    ERROR_UNSUITABLE_OPTION,
    ERROR_TOO_LARGE,
    ERROR_INTERNAL, // a fault of ours, such as a solution that fails its replay
    ERROR_SOLVER_CODE_COUNT
};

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
