// Unknown fields are refused, with the nearest known name.
#include "api/request/fields.h"

#include "solver/core/macros.h"

static bool check(Field member, const cJSON *object, const Names *lists, size_t count) {
    cJSON_ArrayForEach (member.json, object) {
        member.name = member.json->string;
        if (!cJSON_IsNull(member.json) && !names_contain(member.name, lists, count)) {
            Text name = text_of(member.name);
            return FIELD_FAIL(member, ERROR_UNKNOWN_FIELD,
                              "%s is not a field of %s. The nearest name is '%s'.",
                              text_quote(name).string,
                              member.parent ? field_label(*member.parent).string
                                            : member.call->request->operation->name,
                              names_nearest(name, lists, count));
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
