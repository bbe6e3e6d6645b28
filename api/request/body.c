#include "api/request/body.h"

#include "api/formats/image/decode.h"
#include "api/request/grid_files.h"
#include "api/request/json_parse.h"
#include "solver/core/arena.h"
#include "solver/core/unicode.h"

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

static bool read_empty(Call *call) {
    if (call->request->operation->reply != REPLY_GENERATED && !call->request->query_count) {
        return CONTEXT_FAIL(call->context, ERROR_EMPTY_BODY,
                            "The body is empty. Send a JSON object of fields or the puzzle itself, "
                            "or put the fields in the query.");
    }
    call->fields = cJSON_CreateObject();
    return call->fields != NULL;
}

static bool is_grid_file(const Call *call, GridFile file) {
    return call->request->operation->takes_png && grid_file_reader(file);
}

static bool read_body(Call *call) {
    const Operation *operation = call->request->operation;
    Context *context = call->context;
    Text body = call->request->body;
    if (is_grid_file(call, (GridFile){.bytes = body})) {
        return fill_with_bytes(call, body);
    }
    if (image_is_file(body)) {
        return CONTEXT_FAIL(context, ERROR_INVALID_TEXT,
                            "The body is a %s, but %s takes JSON or text.", image_format_name(body),
                            operation->name);
    }
    if (!unicode_to_utf8(context, &body)) {
        return false;
    }
    char first = first_character(body);
    bool is_json = first == '{' || (first == '[' && !operation->bare_is_text);
    if (!check_encoding(context, body, is_json ? ERROR_MALFORMED_JSON : ERROR_INVALID_TEXT)) {
        return false;
    }
    if (first == '\0') {
        return read_empty(call);
    }
    if (first == '{') {
        cJSON *object = json_parse(context, body);
        if (object && is_grid_file(call, (GridFile){.json = object})) {
            return fill_bare_field(call, object);
        }
        call->fields = object;
        return object != NULL;
    }
    if (!operation->bare_field) {
        return CONTEXT_FAIL(context, ERROR_INVALID_FIELD,
                            "The body starts with %s, but %s takes a JSON object of fields.",
                            text_quote(text_trim(body)).string, operation->name);
    }
    return is_json ? fill_bare_field(call, json_parse(context, body)) : fill_with_bytes(call, body);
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

static bool read_query_field(Call *call, size_t index) {
    Context *context = call->context;
    const QueryField *field = &call->request->query[index];
    if (stood_earlier(call->request->query, index)) {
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

bool body_read(Call *call) {
    if (!read_body(call)) {
        return false;
    }
    for (size_t index = 0; index < call->request->query_count; index++) {
        if (!read_query_field(call, index)) {
            if (call->context->error.code) {
                error_prefix(&call->context->error, "In the query, at %s: ",
                             text_quote(call->request->query[index].name).string);
            }
            return false;
        }
    }
    return true;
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
