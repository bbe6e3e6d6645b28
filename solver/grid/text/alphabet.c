#include "solver/grid/text/alphabet.h"

#include "solver/core/buffer.h"
#include "solver/core/unicode.h"

enum {
    FIRST_WIDE_BYTE = 128,
    UNKNOWN_BYTE = 255,
    NO_BREAK_SPACE = 0xa0,
    FULL_BLOCK = 0x2588,
    REPLACEMENT_CHARACTER = 0xfffd,
};

static const char *const DEFAULTS[][SYMBOL_ROLE_COUNT] = {
    [DEFAULTS_DIGITS] = {"0", "1", "S", "GE"},
    [DEFAULTS_DRAWING] = {". ", "#X@█", "S", "GE"},
    [DEFAULTS_ANY] = {"0. ", "1#X@█", "S", "GE"},
    [DEFAULTS_MOVINGAI] = {".GS", "", "", ""},
};

bool next_character(Text *rest, uint32_t *code) {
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

uint8_t alphabet_byte(const Alphabet *alphabet, uint32_t code) {
    if (code < FIRST_WIDE_BYTE) {
        return (uint8_t)code;
    }
    for (size_t index = 0; index < alphabet->wide_count; index++) {
        if (alphabet->wide[index] == code) {
            return (uint8_t)(FIRST_WIDE_BYTE + index);
        }
    }
    return code == NO_BREAK_SPACE ? ' ' : UNKNOWN_BYTE;
}

static void add_wide(Alphabet *alphabet, Text characters) {
    for (uint32_t code = 0; next_character(&characters, &code);) {
        if (alphabet_byte(alphabet, code) == UNKNOWN_BYTE) {
            alphabet->wide[alphabet->wide_count++] = code;
        }
    }
}

static uint32_t other_case(uint32_t code) {
    uint32_t flipped = code ^ ('a' - 'A'), lower = code | flipped;
    return lower >= 'a' && lower <= 'z' ? flipped : code;
}

static void assign(Alphabet *alphabet, const Symbols *symbols, bool in_other_case) {
    for (Role role = 0; role < (Role)SYMBOL_ROLE_COUNT; role++) {
        Text rest = symbols->of[role];
        for (uint32_t code = 0; next_character(&rest, &code);) {
            alphabet->roles[alphabet_byte(alphabet, in_other_case ? other_case(code) : code)] =
                (uint8_t)role;
        }
    }
}

void alphabet_init(Alphabet *alphabet, const Symbols *own, DefaultSymbols defaults) {
    *alphabet = (Alphabet){.wide = {FULL_BLOCK}, .wide_count = 1, .in_force = *own};
    Symbols kept = {0};
    for (int role = 0; role < SYMBOL_ROLE_COUNT; role++) {
        add_wide(alphabet, own->of[role]);
        if (!own->of[role].size) {
            kept.of[role] = alphabet->in_force.of[role] = text_of(DEFAULTS[defaults][role]);
        }
    }
    bool is_map = defaults == DEFAULTS_MOVINGAI;
    memset(alphabet->roles, is_map ? ROLE_WALL : ROLE_UNKNOWN, sizeof alphabet->roles);
    // Later ones win, so that "o" and "O" may have two roles.
    assign(alphabet, &kept, !is_map);
    assign(alphabet, &kept, false);
    assign(alphabet, own, true);
    assign(alphabet, own, false);
}

Legend alphabet_legend(const Alphabet *alphabet) {
    static const char *const meanings[SYMBOL_ROLE_COUNT] = {"open", "wall", "the start", "a goal"};
    Legend legend = {""};
    Buffer out = buffer_over(legend.string, sizeof legend.string - 1);
    for (Role role = 0; role < (Role)SYMBOL_ROLE_COUNT; role++) {
        Text rest = alphabet->in_force.of[role];
        bool listed = false;
        for (uint32_t code = 0; next_character(&rest, &code);) {
            char bytes[4];
            if (alphabet_role_of_code(alphabet, code) == role) {
                buffer_string(&out, listed ? " or " : out.size ? ", " : "");
                buffer_string(&out, text_quote((Text){bytes, utf8_encode(code, bytes)}).string);
                listed = true;
            }
        }
        if (listed) {
            buffer_string(&out, " for ");
            buffer_string(&out, meanings[role]);
        }
    }
    return legend;
}
