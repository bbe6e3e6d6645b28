// A multipart form whose boundary is "b", and a gzip stream that is given its header.
#include "api/formats/gzip.h"
#include "api/formats/multipart.h"
#include "solver/core/buffer.h"
#include "tests/fuzz/harness.h"

enum { MOST_BYTES = 1 << 16 };

static bool lies_in(Text part, Text whole) {
    return part.data >= whole.data && part.data + part.size <= whole.data + whole.size;
}

static void check_form(Context *context, Text input) {
    Multipart form;
    if (fuzz_succeeded(context, multipart_parse(context, input, text_of("b"), &form))) {
        REQUIRE(lies_in(form.file, input) && form.field_count <= MULTIPART_MOST_FIELDS);
        for (size_t at = 0; at < form.field_count; at++) {
            REQUIRE(lies_in(form.fields[at].name, input) && lies_in(form.fields[at].value, input));
        }
    }
}

void fuzz_one(Context *context, Text input) {
    static const char HEADER[10] = "\x1f\x8b\x08";
    check_form(context, input);
    context->error = (Error){0};
    Buffer file;
    buffer_init(&file, context, MOST_BYTES);
    buffer_append(&file, HEADER, sizeof HEADER);
    buffer_append(&file, input.data, input.size);
    buffer_char(&file, '\0');
    REQUIRE(!file.failed);
    Text type = text_of(file.data + sizeof HEADER), boundary = multipart_boundary(type.data);
    REQUIRE(!boundary.data || lies_in(boundary, type));
    Text bytes = {file.data, file.size - 1};
    if (fuzz_succeeded(context, gzip_inflate(context, &bytes, MOST_BYTES))) {
        REQUIRE(bytes.size <= MOST_BYTES && bytes.data[bytes.size] == '\0');
    }
}
