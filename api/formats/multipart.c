#include "api/formats/multipart.h"

enum { LONGEST_BOUNDARY = 200, LONGEST_HEADERS = 8 << 10, MOST_PARTS = 2 * MULTIPART_MOST_FIELDS };

// Takes what stands before the next semicolon outside quotes.
static Text take_parameter(Text *rest) {
    size_t size = 0;
    for (bool in_quotes = false; size < rest->size && (in_quotes || rest->data[size] != ';');
         size++) {
        in_quotes ^= rest->data[size] == '"';
    }
    Text parameter = text_trim((Text){rest->data, size});
    *rest = text_skip(*rest, size + (size < rest->size));
    return parameter;
}

// Of a header's value, without its quotes. Its `data` is NULL where it is absent.
static Text find_parameter(Text rest, const char *name) {
    size_t size = strlen(name);
    while (rest.size) {
        Text parameter = take_parameter(&rest);
        if (parameter.size > size && parameter.data[size] == '=' &&
            text_is((Text){parameter.data, size}, name)) {
            Text value = text_skip(parameter, size + 1);
            bool is_quoted =
                value.size >= 2 && value.data[0] == '"' && value.data[value.size - 1] == '"';
            return is_quoted ? (Text){value.data + 1, value.size - 2} : value;
        }
    }
    return (Text){0};
}

Text multipart_boundary(const char *content_type) {
    if (!content_type || lower_case(*content_type) != 'm') {
        return (Text){0};
    }
    Text rest = text_of(content_type);
    return text_is(take_parameter(&rest), "multipart/form-data") ? find_parameter(rest, "boundary")
                                                                 : (Text){0};
}

static bool fail_malformed(Context *context, const char *fault) {
    return CONTEXT_FAIL(context, ERROR_MALFORMED_BODY,
                        "Content-Type says that the body is a multipart form, but %s.", fault);
}

// Leaves `rest` at the part's content.
static bool read_headers(Context *context, Text *rest, Text *disposition) {
    static const char NAME[] = "content-disposition:";
    const char *first = rest->data;
    for (Text line; rest->data - first < LONGEST_HEADERS && text_next_line(rest, &line);) {
        if (!line.size) {
            return true;
        }
        if (line.size >= strlen(NAME) && text_is((Text){line.data, strlen(NAME)}, NAME)) {
            *disposition = text_skip(line, strlen(NAME));
        }
    }
    return fail_malformed(context, "no empty line ends a part's headers");
}

static bool add_part(Context *context, Text part, Multipart *form) {
    Text disposition = {0};
    if (!read_headers(context, &part, &disposition)) {
        return false;
    }
    Text name = find_parameter(disposition, "name");
    bool is_file = find_parameter(disposition, "filename").data ||
                   find_parameter(disposition, "filename*").data || text_is(name, "file");
    if (is_file) {
        if (part.size && form->file.size) {
            return CONTEXT_FAIL(context, ERROR_CONFLICTING_FIELDS,
                                "The form has two files, but a request takes one. With curl, "
                                "-F 'NAME=<FILE' sends a file's text as a field.");
        }
        form->file = part.size ? part : form->file;
        return true;
    }
    if (!name.size) {
        return fail_malformed(context, "a part has no name");
    }
    if (form->field_count == MULTIPART_MOST_FIELDS) {
        return CONTEXT_FAIL(context, ERROR_TOO_LARGE,
                            "The form has more than the %d fields allowed.", MULTIPART_MOST_FIELDS);
    }
    form->fields[form->field_count++] = (QueryField){name, part};
    return true;
}

// `delimiter` is a line feed, two hyphens and the boundary, and only "--" or a line end may follow
// it. `before` is all up to its line end, and `rest` what follows it.
static bool find_delimiter(Context *context, Text delimiter, Text *rest, Text *before) {
    const char *first = rest->data;
    for (const char *at; (at = memmem(rest->data, rest->size, delimiter.data, delimiter.size));) {
        size_t passed = (size_t)(at - rest->data) + delimiter.size;
        *rest = text_skip(*rest, passed);
        if (!context_work(context, 1 + passed / 128)) {
            return false;
        }
        if (rest->size >= 2 && (is_space(rest->data[0]) || memcmp(rest->data, "--", 2) == 0)) {
            *before = (Text){first, (size_t)(at - first) - (at > first && at[-1] == '\r')};
            return true;
        }
    }
    return fail_malformed(context, "its boundary does not open and close it");
}

bool multipart_parse(Context *context, Text body, Text boundary, Multipart *form) {
    char bytes[3 + LONGEST_BOUNDARY] = "\n--";
    if (boundary.size > LONGEST_BOUNDARY) {
        return fail_malformed(context, "its boundary is too long");
    }
    memcpy(bytes + 3, boundary.data, boundary.size);
    Text delimiter = {bytes, 3 + boundary.size}, part = {0};
    form->file = (Text){body.data, 0};
    form->field_count = 0;
    if (body.size > delimiter.size && memcmp(body.data, bytes + 1, delimiter.size - 1) == 0) {
        body = text_skip(body, delimiter.size - 1);
    } else if (!find_delimiter(context, delimiter, &body, &part)) {
        return false;
    }
    for (int count = 0; body.data[0] != '-'; count++) {
        text_next_line(&body, &part);
        if (count == MOST_PARTS) {
            return fail_malformed(context, "it has too many parts");
        }
        if (!find_delimiter(context, delimiter, &body, &part) || !add_part(context, part, form)) {
            return false;
        }
    }
    return true;
}
