#include "api/request/symbols.h"

#include "api/reply/json.h"
#include "solver/core/unicode.h"

Symbol field_as_symbol(Field field) {
    int64_t number = 0;
    if (cJSON_IsString(field.json)) {
        Symbol symbol = symbol_of_text(text_of(field.json->valuestring));
        return symbol == SYMBOL_NONE && field_as_int(field, &number) ? number : symbol;
    }
    if (cJSON_IsBool(field.json)) {
        return cJSON_IsTrue(field.json) ? SYMBOL_TRUE : SYMBOL_FALSE;
    }
    if (cJSON_IsNull(field.json)) {
        return SYMBOL_EMPTY;
    }
    return field_as_int(field, &number) ? number : SYMBOL_NONE;
}

// Outside a list, a string is always its characters: "10" is two symbols.
static bool add_symbols(Field field, bool is_item, SymbolSet *set) {
    Symbol symbol = field_as_symbol(field);
    Text text = text_of(cJSON_IsString(field.json) ? field.json->valuestring : "");
    bool is_added = text.size && (!is_item || symbol == SYMBOL_NONE)
                        ? symbol_set_add_characters(set, text)
                        : symbol != SYMBOL_NONE && symbol_set_add(set, symbol);
    if (!is_added) {
        return field_expected(field,
                              "a string of characters, a whole number, true, false, \"\" for the "
                              "empty cell, or a list of these, with up to %d in all",
                              SYMBOL_SET_SIZE);
    }
    for (size_t at = 0; at < text.size; at++) {
        if ((uint8_t)text.data[at] < ' ') {
            return field_expected(field, "characters that can be printed");
        }
    }
    return true;
}

static bool read_set(Field field, SymbolSet *set) {
    if (!cJSON_IsArray(field.json) || !field.json->child) {
        return add_symbols(field, false, set);
    }
    FIELD_EACH (item, field) {
        if (!add_symbols(item, true, set) || !context_work(field.call->context, 4)) {
            return false;
        }
    }
    return true;
}

static bool check_apart(Field member, Names roles, const SymbolSet *sets, size_t role) {
    for (size_t earlier = 0; earlier < role; earlier++) {
        for (size_t at = 0; at < sets[role].count; at++) {
            if (symbol_set_has(&sets[earlier], sets[role].items[at])) {
                return FIELD_FAIL(member, ERROR_INVALID_FIELD,
                                  "In 'symbols', '%s' and '%s' share %s; each symbol may have one "
                                  "meaning.",
                                  roles[earlier], roles[role],
                                  symbol_quote(sets[role].items[at]).string);
            }
        }
    }
    return true;
}

bool field_symbols(Call *call, Names roles, SymbolSet *sets) {
    Field object = field_of(call, "symbols");
    if (field_is_given(object) && !names_check_members(&object, roles)) {
        return false;
    }
    for (size_t role = 0; roles[role]; role++) {
        Field member = field_member(&object, roles[role]);
        sets[role].count = 0;
        if (field_is_given(member) &&
            !(read_set(member, &sets[role]) && check_apart(member, roles, sets, role))) {
            return false;
        }
    }
    return true;
}

SymbolsPhrase symbols_phrase(Names meanings, const SymbolSet *sets) {
    enum { MOST_NAMED = 5 };
    SymbolsPhrase phrase;
    Buffer out = buffer_over(phrase.string, sizeof phrase.string - 1);
    for (size_t role = 0; meanings[role]; role++) {
        size_t count = sets[role].count;
        for (size_t at = 0; at < count && at < MOST_NAMED; at++) {
            buffer_string(&out, at ? " or " : out.size ? ", " : "");
            buffer_string(&out, symbol_quote(sets[role].items[at]).string);
        }
        if (count) {
            buffer_string(&out, count > MOST_NAMED ? " or others as " : " as ");
            buffer_string(&out, meanings[role]);
        }
    }
    phrase.string[out.size] = '\0';
    return phrase;
}

static void write_symbol(Buffer *out, const char *key, Symbol symbol) {
    char bytes[4];
    if (symbol_is_number(symbol)) {
        json_int(out, key, symbol);
    } else if (symbol == SYMBOL_TRUE || symbol == SYMBOL_FALSE) {
        json_bool(out, key, symbol == SYMBOL_TRUE);
    } else {
        uint32_t code = symbol_character(symbol);
        json_text(out, key, (Text){bytes, code ? utf8_encode(code, bytes) : 0});
    }
}

void json_symbols(Buffer *out, Names roles, const SymbolSet *sets) {
    json_open_object(out, "symbols");
    for (size_t role = 0; roles[role]; role++) {
        if (sets[role].count == 1) {
            write_symbol(out, roles[role], sets[role].items[0]);
        } else if (sets[role].count) {
            json_open_list(out, roles[role]);
            for (size_t at = 0; at < sets[role].count; at++) {
                write_symbol(out, NULL, sets[role].items[at]);
            }
            json_close_list(out);
        }
    }
    json_close_object(out);
}

void symbols_suggest(Call *call, SuggestWhen when, Names roles, Names meanings,
                     const SymbolSet *sets) {
    char fields[SUGGESTION_TEXT_SIZE];
    Buffer out = buffer_over(fields, sizeof fields);
    buffer_char(&out, '{');
    json_symbols(&out, roles, sets);
    buffer_append(&out, "}", sizeof "}");
    if (!out.failed) {
        suggest(call, when, fields, "Read %s.", symbols_phrase(meanings, sets).string);
    }
}
