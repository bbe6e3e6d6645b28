// Finding a field, and naming it in an error.
#include "api/request/fields.h"

#include "api/request/packed_rows.h"

#include <stdio.h>

static const cJSON *present_member(const cJSON *object, const char *name) {
    const cJSON *member = cJSON_IsObject(object) ? object->child : NULL;
    while (member && (*member->string != *name || strcmp(member->string, name) != 0)) {
        member = member->next;
    }
    return member && !cJSON_IsNull(member) ? member : NULL;
}

Field field_of(Call *call, const char *name) {
    return (Field){.call = call, .json = present_member(call->fields, name), .name = name};
}

Field field_member(const Field *object, const char *name) {
    return (Field){object->call, present_member(object->json, name), object, name, 0};
}

Field field_item(const Field *list, int index) {
    return (Field){.call = list->call, .parent = list, .index = index};
}

FieldLabel field_label(Field field) {
    FieldLabel label = field.parent ? field_label(*field.parent) : (FieldLabel){""};
    size_t used = strlen(label.string), room = sizeof label.string - used;
    if (field.name) {
        snprintf(label.string + used, room, "%s%s", used ? "." : "", field.name);
    } else {
        snprintf(label.string + used, room, "[%d]", field.index);
    }
    return label;
}

// RFC 6901.
static void write_pointer(Buffer *pointer, const Field *field) {
    if (field->parent) {
        write_pointer(pointer, field->parent);
    }
    buffer_char(pointer, '/');
    if (!field->name) {
        buffer_int(pointer, field->index);
        return;
    }
    for (const char *at = field->name; *at && !pointer->failed; at++) {
        if (*at == '~' || *at == '/') {
            buffer_string(pointer, *at == '~' ? "~0" : "~1");
        } else {
            buffer_char(pointer, *at);
        }
    }
}

void field_point_at(Field field) {
    Error *error = &field.call->context->error;
    if (error->code && !error->pointer[0]) {
        Buffer pointer = buffer_over(error->pointer, sizeof error->pointer - 1);
        write_pointer(&pointer, &field);
        error->pointer[pointer.size] = '\0';
    }
}

bool field_blame_by_name(Field field) {
    Error *error = &field.call->context->error;
    if (error->code) {
        error_prefix(error, "At '%s': ", field_label(field).string);
    }
    return field_blame(field);
}

static Quoted describe(const cJSON *json) {
    Quoted found = {""};
    if (cJSON_IsString(json)) {
        return text_quote(text_of(json->valuestring));
    }
    if (cJSON_IsNumber(json)) {
        snprintf(found.string, sizeof found.string, "%.15g", json->valuedouble);
    } else if (cJSON_IsArray(json) || is_packed_row(json)) {
        int count = is_packed_row(json) ? packed_row_count(json) : cJSON_GetArraySize(json);
        snprintf(found.string, sizeof found.string, "a list of %d item%s", count,
                 count == 1 ? "" : "s");
    } else {
        const char *truth = cJSON_IsTrue(json) ? "true" : "false";
        const char *other = cJSON_IsObject(json) ? "an object" : "null";
        snprintf(found.string, sizeof found.string, "%s", cJSON_IsBool(json) ? truth : other);
    }
    return found;
}

void field_explain(Field field, const char *format, ...) {
    char wanted[ERROR_DETAIL_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(wanted, sizeof wanted, format, arguments);
    va_end(arguments);
    error_set(&field.call->context->error, ERROR_INVALID_FIELD, "'%s' is %s, but must be %s.",
              field_label(field).string, describe(field.json).string, wanted);
    field_point_at(field);
}

bool field_require(Field field, const char *what) {
    return field.json || FIELD_FAIL(field, ERROR_MISSING_FIELD, "'%s' is missing: give %s.",
                                    field_label(field).string, what);
}

bool field_exclude(Field one, Field other) {
    return !one.json || !other.json ||
           FIELD_FAIL(other, ERROR_CONFLICTING_FIELDS,
                      "Both '%s' and '%s' are given; give only one.", field_label(one).string,
                      field_label(other).string);
}
