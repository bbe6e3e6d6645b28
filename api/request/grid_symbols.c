#include "api/request/grid_symbols.h"

// In the order of Role.
static const char *const ROLE_NAMES[] = {"open", "wall", "start", "goal", NULL};

static bool read_characters(Field field, Text *characters) {
    static const char digits[] = "0123456789";
    int64_t digit = -1;
    if (cJSON_IsString(field.json)) {
        *characters = text_of(field.json->valuestring);
    } else if (field_as_int(field, &digit) && digit >= 0 && digit <= 9) {
        *characters = (Text){digits + digit, 1};
    }
    Text rest = *characters;
    size_t count = 0;
    for (uint32_t code = 0; count <= MOST_SYMBOLS_A_ROLE && next_character(&rest, &code); count++) {
        if (code < ' ') {
            return field_expected(field, "characters that can be printed");
        }
    }
    return (count > 0 && count <= MOST_SYMBOLS_A_ROLE) ||
           field_expected(field, "a character, or a string of up to %d that all mean this",
                          MOST_SYMBOLS_A_ROLE);
}

static bool share_a_character(Text one, Text other) {
    for (uint32_t code = 0; next_character(&one, &code);) {
        Text rest = other;
        for (uint32_t other_code = 0; next_character(&rest, &other_code);) {
            if (code == other_code) {
                return true;
            }
        }
    }
    return false;
}

bool grid_read_symbols(Call *call, Symbols *own) {
    Field object = field_of(call, "symbols");
    *own = (Symbols){0};
    if (!field_is_given(object)) {
        return true;
    }
    if (!names_check_members(&object, ROLE_NAMES)) {
        return false;
    }
    for (int role = 0; role < SYMBOL_ROLE_COUNT; role++) {
        Field member = field_member(&object, ROLE_NAMES[role]);
        if (field_is_given(member) && !read_characters(member, &own->of[role])) {
            return false;
        }
        for (int earlier = 0; earlier < role; earlier++) {
            if (share_a_character(own->of[role], own->of[earlier])) {
                return FIELD_FAIL(member, ERROR_INVALID_FIELD,
                                  "In 'symbols', '%s' and '%s' share a character; each character "
                                  "may have one meaning.",
                                  ROLE_NAMES[earlier], ROLE_NAMES[role]);
            }
        }
    }
    return true;
}
