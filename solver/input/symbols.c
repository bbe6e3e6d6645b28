#include "solver/input/symbols.h"

#include "solver/core/unicode.h"

#include <inttypes.h>
#include <stdio.h>

Symbol symbol_of_text(Text text) {
    uint32_t code = 0;
    Symbol number = 0;
    if (utf8_decode(text, &code) == text.size) {
        return text.size ? symbol_of_character(code) : SYMBOL_EMPTY;
    }
    if (text_to_int(text, &number)) {
        return number;
    }
    if (text_is(text, "true")) {
        return SYMBOL_TRUE;
    }
    return text_is(text, "false") ? SYMBOL_FALSE : SYMBOL_NONE;
}

Quoted symbol_quote(Symbol symbol) {
    Quoted quoted = {"the empty cell"};
    char bytes[4];
    if (symbol_character(symbol)) {
        quoted = text_quote((Text){bytes, utf8_encode(symbol_character(symbol), bytes)});
    } else if (symbol_is_number(symbol)) {
        snprintf(quoted.string, sizeof quoted.string, "%" PRId64, symbol);
    } else if (symbol != SYMBOL_EMPTY) {
        quoted = symbol == SYMBOL_TRUE ? (Quoted){"true"} : (Quoted){"false"};
    }
    return quoted;
}

Symbol symbol_other_case(Symbol symbol) {
    uint32_t code = symbol_character(symbol), flipped = code ^ ('a' - 'A'), lower = code | flipped;
    return lower >= 'a' && lower <= 'z' ? symbol_of_character(flipped) : symbol;
}

bool symbol_set_has(const SymbolSet *set, Symbol symbol) {
    for (size_t at = 0; at < set->count; at++) {
        if (set->items[at] == symbol) {
            return true;
        }
    }
    return false;
}

bool symbol_set_add(SymbolSet *set, Symbol symbol) {
    if (symbol_set_has(set, symbol)) {
        return true;
    }
    if (set->count == SYMBOL_SET_SIZE) {
        return false;
    }
    set->items[set->count++] = symbol;
    return true;
}

bool symbol_set_add_characters(SymbolSet *set, Text characters) {
    size_t count = 0;
    for (uint32_t code = 0; next_character(&characters, &code);) {
        if (++count > SYMBOL_SET_SIZE || !symbol_set_add(set, symbol_of_character(code))) {
            return false;
        }
    }
    return true;
}

bool next_character(Text *rest, uint32_t *code) {
    enum { REPLACEMENT_CHARACTER = 0xfffd };
    if (!rest->size) {
        return false;
    }
    size_t length = utf8_decode(*rest, code);
    if (!length) {
        *code = REPLACEMENT_CHARACTER;
    }
    *rest = text_skip(*rest, length ? length : 1);
    return true;
}

uint16_t terrain_find(const Terrain *terrain, Symbol symbol) {
    size_t low = 0, high = terrain->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (terrain->entries[middle].symbol == symbol) {
            return (uint16_t)(middle + 1);
        }
        if (terrain->entries[middle].symbol < symbol) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return 0;
}
