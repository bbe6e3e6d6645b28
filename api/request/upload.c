#include "api/request/upload.h"

#include "api/request/time_limit.h"
#include "solver/core/arena.h"

#include <limits.h>

// Some clients name a charset in Content-Encoding, where it means nothing.
static bool is_no_compression(Text coding) {
    for (Names start =
             NAMES("identity", "none", "binary", "7bit", "8bit", "text", "charset", "utf",
                   "unicode", "ucs", "ascii", "us-ascii", "ansi", "iso", "latin", "windows", "cp",
                   "ibm", "mac", "koi", "shift", "sjis", "euc", "gb", "big5");
         *start; start++) {
        if (coding.size >= strlen(*start) && text_is((Text){coding.data, strlen(*start)}, *start)) {
            return true;
        }
    }
    return false;
}

static bool check_encoding(Context *context, const char *header, bool *says_gzip) {
    Text rest = text_of(header ? header : "");
    for (Text coding; text_next_token(&rest, ",;\"", &coding);) {
        bool names_gzip = text_is(coding, "gzip") || text_is(coding, "x-gzip");
        if (names_gzip ? *says_gzip : !is_no_compression(coding)) {
            return CONTEXT_FAIL(context, ERROR_UNSUPPORTED_ENCODING,
                                "Content-Encoding is %s, but a body may only be plain, or "
                                "compressed once with gzip.",
                                text_quote(text_of(header)).string);
        }
        *says_gzip |= names_gzip;
    }
    return true;
}

static bool open_form(Call *call, Text body, Text boundary, Multipart *form) {
    Context *context = call->context;
    if (!multipart_parse(context, body, boundary, form)) {
        return false;
    }
    if (is_gzip(form->file)) {
        return gzip_inflate(context, &form->file, call->service->limits.body_bytes);
    }
    char *copy = ARENA_NEW(context, char, form->file.size + 1);
    form->file.data = copy ? memcpy(copy, form->file.data, form->file.size) : NULL;
    return copy != NULL;
}

// The time limit may be inside, where it could not be seen before.
static void heed_time_limit(Call *call, const Multipart *form) {
    Budget *budget = call->context->budget;
    Request opened = {.body = form->file,
                      .query = form->fields,
                      .query_count = form->field_count,
                      .received_ns = call->request->received_ns};
    bool was_seen = time_limit_peek(call->request) != INT_MAX;
    if (!was_seen && budget->deadline_ns != INT64_MAX) {
        int64_t deadline_ns = api_deadline(call->service, &opened);
        budget->deadline_ns = deadline_ns < budget->deadline_ns ? deadline_ns : budget->deadline_ns;
    }
}

bool upload_open(Call *call, Multipart *form) {
    const Request *request = call->request;
    Text body = form->file = request->body;
    form->field_count = 0;
    if (!upload_is_wrapped(request)) {
        return true;
    }
    bool says_gzip = false;
    if (!check_encoding(call->context, request->content_encoding, &says_gzip) ||
        (((says_gzip && body.size) || is_gzip(body)) &&
         !gzip_inflate(call->context, &body, call->service->limits.body_bytes))) {
        return false;
    }
    form->file = body;
    Text boundary = multipart_boundary(request->content_type);
    if (boundary.size && !open_form(call, body, boundary, form)) {
        return false;
    }
    heed_time_limit(call, form);
    return true;
}
