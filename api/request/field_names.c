// Unknown fields are refused, with the nearest known name.
#include "api/request/fields.h"

#include "api/guesses/suggest.h"
#include "api/reply/json.h"
#include "api/request/packed_rows.h"
#include "solver/core/macros.h"

#include <stdio.h>

static bool is_flat(const cJSON *json) {
    for (const cJSON *item = json->child; item; item = item->next) {
        if (item->child || is_packed_row(item)) {
            return false;
        }
    }
    return true;
}

// Only for a value that is short and flat.
static void suggest_renaming(Field member, const char *near) {
    enum { LONGEST_VALUE = 120 };
    char value[LONGEST_VALUE], fields[SUGGESTION_TEXT_SIZE];

    if (!is_flat(member.json) || field_is_given(field_of(member.call, near)) ||
        !cJSON_PrintPreallocated((cJSON *)member.json, value, sizeof value, false)) {
        return;
    }
    Buffer out = buffer_over(fields, sizeof fields);
    buffer_char(&out, '{');
    json_text(&out, NULL, text_of(member.name));
    buffer_format(&out, ":null,\"%s\":%s}%c", near, value, '\0');
    if (!out.failed) {
        suggest(member.call, SUGGEST_IF_READ, fields, "Read %s as '%s'.",
                text_quote(text_of(member.name)).string, near);
    }
}

static bool fail_unknown(Field member, const Names *lists, size_t count) {
    Text name = text_of(member.name);
    FieldLabel owner = member.parent ? field_label(*member.parent) : (FieldLabel){""};
    const char *near = names_near(name, lists, count);
    char advice[ERROR_DETAIL_SIZE / 2] = "/openapi.yaml lists those that there are.",
                                    joined[sizeof advice - 16];
    if (near) {
        snprintf(advice, sizeof advice, "The nearest name is '%s'.", near);
    } else if (member.parent) {
        names_join(lists[0], joined, sizeof joined);
        snprintf(advice, sizeof advice, "It may have %s.", joined);
    }
    if (near && !member.parent) {
        suggest_renaming(member, near);
    }
    return FIELD_FAIL(member, ERROR_UNKNOWN_FIELD, "%s is not a field of %s. %s",
                      text_quote(name).string,
                      member.parent ? owner.string : member.call->request->operation->name, advice);
}

// The query writes null as a word.
static bool check(Field member, const cJSON *object, const Names *lists, size_t count) {
    cJSON_ArrayForEach (member.json, object) {
        member.name = member.json->string;
        if (!cJSON_IsNull(member.json) && !names_contain(member.name, lists, count) &&
            !text_is(field_trimmed(member), "null")) {
            return fail_unknown(member, lists, count);
        }
    }
    return true;
}

// Each look-up walks the fields, so those that count as absent must not stay among them.
static void drop_nulls(cJSON *object) {
    for (cJSON *member = object->child, *next; member; member = next) {
        next = member->next;
        if (cJSON_IsNull(member)) {
            cJSON_DetachItemViaPointer(object, member);
        }
    }
}

bool names_check_fields(Call *call) {
    drop_nulls(call->fields);
    const Operation *operation = call->request->operation;
    Names lists[COUNT_OF(operation->fields) + 1];
    memcpy(lists, operation->fields, sizeof operation->fields);
    lists[COUNT_OF(operation->fields)] = NAMES("time_limit_ms", "node_limit", "about", "strict");
    return check((Field){.call = call}, call->fields, lists, COUNT_OF(lists));
}

bool names_check_members(const Field *object, Names known) {
    if (!cJSON_IsObject(object->json)) {
        char joined[160];
        names_join(known, joined, sizeof joined);
        return field_expected(*object, "an object whose members are %s", joined);
    }
    return check((Field){.call = object->call, .parent = object}, object->json, &known, 1);
}
