#include "solver/core/error.h"

#include <stdio.h>
#include <string.h>

void error_vset(Error *error, ErrorCode code, const char *format, va_list arguments) {
    if (error->code == ERROR_NONE) {
        error->code = code;
        vsnprintf(error->detail, sizeof error->detail, format, arguments);
    }
}

void error_set(Error *error, ErrorCode code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error_vset(error, code, format, arguments);
    va_end(arguments);
}

void error_prefix(Error *error, const char *format, ...) {
    char rest[ERROR_DETAIL_SIZE];
    memcpy(rest, error->detail, sizeof rest);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->detail, sizeof error->detail, format, arguments);
    va_end(arguments);
    strncat(error->detail, rest, sizeof error->detail - 1 - strlen(error->detail));
}
