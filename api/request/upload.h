// A body as it travels: perhaps compressed, and perhaps a form with the file in it.
#pragma once

#include "api/call.h"
#include "api/formats/gzip.h"
#include "api/formats/multipart.h"

// Whether upload_open has to do anything.
static inline bool upload_is_wrapped(const Request *request) {
    return request->content_encoding || is_gzip(request->body) ||
           multipart_boundary(request->content_type).size;
}

// `form->file` is the body itself, with a NUL after it, and the fields are those of a form.
bool upload_open(Call *call, Multipart *form);
