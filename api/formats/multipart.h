// multipart/form-data (RFC 7578), as curl -F and a browser's FormData write it. libmicrohttpd's
// post processor would do this on the event loop, outside the request's budget, and not inside
// gzip.
#pragma once

#include "api/api.h"

enum { MULTIPART_MOST_FIELDS = 40 };

// All point into the body.
typedef struct {
    Text file; // empty where there is none
    QueryField fields[MULTIPART_MOST_FIELDS];
    size_t field_count;
} Multipart;

// Empty unless this Content-Type, which may be NULL, is of a form and has one.
Text multipart_boundary(const char *content_type);

// The file is the part that has a file name, or is called "file".
bool multipart_parse(Context *context, Text body, Text boundary, Multipart *form);
