#include "api/request/body.h"

#include "api/formats/file_kinds.h"
#include "api/formats/image/decode.h"
#include "api/request/grid_files.h"
#include "api/request/json_parse.h"
#include "api/request/upload.h"
#include "solver/core/arena.h"
#include "solver/core/unicode.h"
#include "solver/input/literal.h"

static char first_character(Text text) {
    Text trimmed = text_trim(text);
    return trimmed.size ? trimmed.data[0] : '\0';
}

static bool check_encoding(Context *context, Text text, ErrorCode code) {
    size_t valid = utf8_valid_size(text);
    if (valid == text.size) {
        return true;
    }
    TextPlace place = text_place(text, valid);
    return CONTEXT_FAIL(context, code,
                        "The byte 0x%02x at line %zu, column %zu is not text. Save it as UTF-8, "
                        "or as UTF-16 with a byte-order mark.",
                        (uint8_t)text.data[valid], place.line, place.column);
}

static bool fill_bare_field(Call *call, cJSON *value) {
    const char *name = call->request->operation->bare_field;
    call->fields = cJSON_CreateObject();
    return value && call->fields && cJSON_AddItemToObjectCS(call->fields, name, value);
}

static bool fill_with_bytes(Call *call, Text body) {
    cJSON *value = cJSON_CreateStringReference(body.data);
    call->bare_field = value;
    call->bare_body = body;
    return fill_bare_field(call, value);
}

static bool read_empty(Call *call, bool has_fields) {
    if (call->request->operation->reply != REPLY_GENERATED && !has_fields) {
        return CONTEXT_FAIL(call->context, ERROR_EMPTY_BODY,
                            "The body is empty. Send a JSON object of fields or the puzzle itself, "
                            "or put the fields in the query.");
    }
    call->fields = cJSON_CreateObject();
    return call->fields != NULL;
}

static bool is_grid_file(const Call *call, GridFile file) {
    return call->request->operation->takes_grid_file && grid_file_reader(file);
}

static bool refuse_kind(Call *call, const FileKind *kind) {
    const Operation *operation = call->request->operation;
    const char *advice = "Send the puzzle as plain text or JSON.";
    if (kind->class == FILE_SPREADSHEET) {
        advice = "Save the puzzle as CSV, and send that.";
    } else if (kind->class == FILE_ARCHIVE) {
        advice = "Unpack it, and send the puzzle's own file, plain or with gzip.";
    } else if (operation->takes_grid_file) {
        advice = "Export the maze as a PNG or JPEG, or send its rows as plain text.";
    }
    return CONTEXT_FAIL(call->context, kind->is_text ? ERROR_INVALID_PUZZLE : ERROR_INVALID_TEXT,
                        "The body is %s, which %s does not take. %s", kind->name, operation->name,
                        advice);
}

static bool takes_puzzle(const Operation *operation) {
    return operation->bare_field && (operation->takes_grid_file || operation->family ||
                                     strcmp(operation->bare_field, "layout") == 0);
}

static cJSON *parse_list(const Call *call, Text text) {
    return (call->request->operation->takes_grid_file ? json_parse_grid : json_parse)(call->context,
                                                                                      text);
}

// What is not JSON may be an array of another language. If not, it is still malformed JSON.
static bool read_list(Call *call, Text body) {
    Context *context = call->context;
    cJSON *list = first_character(body) == '[' ? parse_list(call, body) : json_parse(context, body);
    if (!list && context->error.code == ERROR_MALFORMED_JSON &&
        takes_puzzle(call->request->operation)) {
        Error fault = context->error;
        Text lists = {0};
        context->error.code = ERROR_NONE;
        if (literal_normalize(context, &(Excerpt){body, body}, &lists) && lists.size) {
            list = parse_list(call, lists);
        } else if (context->error.code) {
            context->error.code = ERROR_MALFORMED_JSON;
        } else if (context->stop == STOP_NONE) {
            context->error = fault;
        }
    }
    return fill_bare_field(call, list);
}

static bool read_object(Call *call, Text body) {
    cJSON *object = json_parse(call->context, body);
    if (object && is_grid_file(call, (GridFile){.json = object})) {
        return fill_bare_field(call, object);
    }
    call->fields = object;
    return object != NULL;
}

// An array literal of C starts with a brace too, but another or a digit follows it.
static bool is_object(Text body) {
    Text trimmed = text_trim(body);
    char second = trimmed.size ? first_character(text_skip(trimmed, 1)) : '\0';
    return trimmed.size && trimmed.data[0] == '{' && second != '{' && !is_digit(second);
}

static bool read_text(Call *call, Text body, bool has_fields) {
    const Operation *operation = call->request->operation;
    Context *context = call->context;
    char first = first_character(body);
    bool is_json = first == '{' || (first == '[' && !operation->bare_is_text);
    if (!check_encoding(context, body, is_json ? ERROR_MALFORMED_JSON : ERROR_INVALID_TEXT)) {
        return false;
    }
    if (first == '\0') {
        return read_empty(call, has_fields);
    }
    // A fence round a puzzle is left to its reader, which numbers the lines.
    Text inside = first == '`' ? wrapping_open_fence(context, body).part : body;
    if (is_object(inside) || (first == '{' && !takes_puzzle(operation))) {
        return read_object(call, inside);
    }
    if (!operation->bare_field) {
        return CONTEXT_FAIL(context, ERROR_INVALID_FIELD,
                            "The body starts with %s, but %s takes a JSON object of fields.",
                            text_quote(text_trim(body)).string, operation->name);
    }
    return is_json ? read_list(call, body) : fill_with_bytes(call, body);
}

static bool read_body(Call *call, Text body, bool has_fields) {
    if (is_grid_file(call, (GridFile){.bytes = body})) {
        return fill_with_bytes(call, body);
    }
    if (image_is_file(body)) {
        return CONTEXT_FAIL(call->context, ERROR_INVALID_TEXT,
                            "The body is a %s, but %s takes JSON or text.", image_format_name(body),
                            call->request->operation->name);
    }
    const char *saved = body.data;
    if (!unicode_to_utf8(call->context, &body)) {
        return false;
    }
    if (body.data != saved && is_grid_file(call, (GridFile){.bytes = body})) {
        return fill_with_bytes(call, body);
    }
    const FileKind *kind = file_kind_of(first_character(body) == '<' ? text_trim(body) : body);
    return kind ? refuse_kind(call, kind) : read_text(call, body, has_fields);
}

static char *query_string(Context *context, Text text) {
    if (!check_encoding(context, text, ERROR_INVALID_TEXT)) {
        return NULL;
    }
    char *string = ARENA_NEW(context, char, text.size + 1);
    return string ? memcpy(string, text.data, text.size) : NULL;
}

static cJSON *query_value(Context *context, Text value) {
    if (!value.data) {
        return cJSON_CreateTrue();
    }
    const char *string = query_string(context, value);
    if (!string) {
        return NULL;
    }
    bool is_json = string[0] == '[' || string[0] == '{';
    return is_json ? json_parse(context, value) : cJSON_CreateStringReference(string);
}

static bool stood_earlier(const QueryField *query, size_t index) {
    Text name = query[index].name;
    for (size_t at = 0; at < index; at++) {
        if (text_equals(query[at].name, name)) {
            return true;
        }
    }
    return false;
}

static bool read_query_field(Call *call, const QueryField *query, size_t index) {
    Context *context = call->context;
    const QueryField *field = &query[index];
    if (stood_earlier(query, index)) {
        return CONTEXT_FAIL(context, ERROR_DUPLICATE_KEY,
                            "It stands twice; give it once, with commas between several values.");
    }
    const char *name = query_string(context, field->name);
    cJSON *value = name ? query_value(context, field->value) : NULL;
    if (!value) {
        return false;
    }
    cJSON_DetachItemFromObjectCaseSensitive(call->fields, name);
    return cJSON_AddItemToObjectCS(call->fields, name, value);
}

// `place` is "query" or "form".
static bool read_query(Call *call, const QueryField *query, size_t count, const char *place) {
    for (size_t index = 0; index < count; index++) {
        if (!read_query_field(call, query, index)) {
            if (call->context->error.code) {
                error_prefix(&call->context->error, "In the %s, at %s: ", place,
                             text_quote(query[index].name).string);
            }
            return false;
        }
    }
    return true;
}

bool body_read(Call *call) {
    const Request *request = call->request;
    Multipart form;
    return upload_open(call, &form) &&
           read_body(call, form.file, form.field_count || request->query_count) &&
           read_query(call, form.fields, form.field_count, "form") &&
           read_query(call, request->query, request->query_count, "query");
}

bool body_adopt(Call *call, cJSON *body) {
    const Operation *operation = call->request->operation;
    if (!body || cJSON_IsObject(body)) {
        call->fields = body ? body : cJSON_CreateObject();
        return call->fields != NULL;
    }
    if (!operation->bare_field) {
        return CONTEXT_FAIL(call->context, ERROR_INVALID_FIELD,
                            "The item's 'body' must be an object of the fields of %s.",
                            operation->name);
    }
    call->fields = cJSON_CreateObject();
    return call->fields &&
           cJSON_AddItemReferenceToObject(call->fields, operation->bare_field, body);
}
