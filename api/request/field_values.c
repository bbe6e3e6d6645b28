// Reading a field as one type or another.
#include "api/request/fields.h"

#include "api/request/json_parse.h"
#include "api/request/packed_rows.h"
#include "solver/core/arena.h"
#include "solver/core/rng.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

Text field_trimmed(Field field) {
    return cJSON_IsString(field.json) ? text_trim(text_of(field.json->valuestring)) : text_of("");
}

bool field_as_int(Field field, int64_t *value) {
    if (!cJSON_IsNumber(field.json)) {
        return text_to_int(field_trimmed(field), value);
    }
    double number = field.json->valuedouble;
    if (!(fabs(number) <= (double)FIELD_LARGEST_INT) || number != (double)(int64_t)number) {
        return false;
    }
    *value = (int64_t)number;
    return true;
}

bool field_int64(Field field, int64_t min, int64_t max, int64_t *value) {
    int64_t number = 0;
    if (!field.json) {
        return true;
    }
    if (!field_as_int(field, &number) || number < min || number > max) {
        return field_expected(field, "a whole number from %" PRId64 " to %" PRId64, min, max);
    }
    *value = number;
    return true;
}

bool field_int(Field field, int min, int max, int *value) {
    int64_t number = 0;
    if (!field_int64(field, min, max, &number)) {
        return false;
    }
    if (field.json) {
        *value = (int)number;
    }
    return true;
}

static double as_number(Field field) {
    if (cJSON_IsNumber(field.json)) {
        return field.json->valuedouble;
    }
    Text text = field_trimmed(field);
    char *end = NULL;
    double number = strtod(text.data, &end);
    bool is_decimal = strspn(text.data, "0123456789+-.eE") == text.size;
    return text.size && is_decimal && end == text.data + text.size ? number : NAN;
}

bool field_number(Field field, double min, double max, double *value) {
    if (!field.json) {
        return true;
    }
    double number = as_number(field);
    if (!(number >= min && number <= max)) {
        return field_expected(field, "a number from %g to %g", min, max);
    }
    *value = number;
    return true;
}

bool field_share(Field field, uint32_t *millionths) {
    double share = 0;
    if (!field_number(field, 0, 1, &share)) {
        return false;
    }
    if (field.json) {
        *millionths = (uint32_t)lround(share * SHARE_ONE);
    }
    return true;
}

bool field_bool(Field field, bool *value) {
    if (!field.json) {
        return true;
    }
    int64_t number = -1;
    field_as_int(field, &number);
    Text word = field_trimmed(field);
    bool yes = cJSON_IsTrue(field.json) || number == 1 || text_is(word, "true");
    if (!yes && !cJSON_IsFalse(field.json) && number != 0 && !text_is(word, "false")) {
        return field_expected(field, "true or false");
    }
    *value = yes;
    return true;
}

bool field_is_bare(Field field) {
    return field.json && field.json == field.call->bare_field;
}

bool field_text(Field field, Text *value) {
    if (!field.json) {
        return true;
    }
    if (!cJSON_IsString(field.json)) {
        return field_expected(field, "a string");
    }
    *value = field_is_bare(field) ? field.call->bare_body : text_of(field.json->valuestring);
    return true;
}

bool field_choice(Field field, Names names, int *index) {
    if (!field.json) {
        return true;
    }
    Text word = field_trimmed(field);
    for (int at = 0; names[at]; at++) {
        if (text_is(word, names[at])) {
            *index = at;
            return true;
        }
    }
    char joined[ERROR_DETAIL_SIZE / 2];
    names_join(names, joined, sizeof joined);
    return field_expected(field, "%s", joined);
}

// Stops one item past `most`, which is enough to refuse it.
static cJSON *split_string(Field field, size_t most) {
    Text rest = field_trimmed(field), token;
    cJSON *list = cJSON_CreateArray();
    for (size_t count = 0; list && count <= most && text_next_token(&rest, ",;", &token); count++) {
        char *string = ARENA_NEW(field.call->context, char, token.size + 1);
        if (!string || !cJSON_AddItemToArray(list, cJSON_CreateStringReference(string))) {
            return NULL;
        }
        memcpy(string, token.data, token.size);
    }
    return list;
}

bool field_list(Field *field, size_t most, size_t *count) {
    if (cJSON_IsString(field->json) || is_packed_row(field->json)) {
        field->json = is_packed_row(field->json)
                          ? json_parse(field->call->context, packed_row_text(field->json))
                          : split_string(*field, most);
        if (!field->json) {
            return false;
        }
    }
    if (field->json && !cJSON_IsArray(field->json)) {
        return field_expected(*field, "a list");
    }
    size_t size = (size_t)cJSON_GetArraySize(field->json);
    if (size > most) {
        return FIELD_FAIL(*field, ERROR_TOO_LARGE, "'%s' has more than the %zu items allowed.",
                          field_label(*field).string, most);
    }
    if (count) {
        *count = size;
    }
    return true;
}

bool field_include(Call *call, Names names, unsigned *parts) {
    enum { MOST_PARTS = 64 };
    Field list = field_of(call, "include");
    if (!field_list(&list, MOST_PARTS, NULL)) {
        return false;
    }
    *parts = list.json ? 0 : *parts;
    FIELD_EACH (item, list) {
        int part = 0;
        if (!field_choice(item, names, &part)) {
            return false;
        }
        *parts |= 1U << part;
    }
    return true;
}

bool field_seed(Call *call, uint32_t *seed) {
    int64_t given = -1;
    if (!field_int64(field_of(call, "seed"), 0, UINT32_MAX, &given)) {
        return false;
    }
    if (given >= 0) {
        *seed = (uint32_t)given;
    } else if (getentropy(seed, sizeof *seed) != 0) {
        *seed = (uint32_t)hash_mix((uint64_t)monotonic_ns());
    }
    return true;
}
