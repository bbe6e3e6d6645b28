#include "solver/grid/text/alphabet.h"

#include "solver/core/buffer.h"

enum { UNKNOWN_BYTE = 255, NO_BREAK_SPACE = 0xa0, FULL_BLOCK = 0x2588 };

static const char *const DEFAULTS[][SYMBOL_ROLE_COUNT] = {
    [DEFAULTS_DIGITS] = {"0", "1", "S", "GE"},
    [DEFAULTS_DRAWING] = {". ", "#X@█", "S", "GE"},
    [DEFAULTS_ANY] = {"0. ", "1#X@█", "S", "GE"},
    [DEFAULTS_MOVINGAI] = {".GS", "", "", ""},
};

static bool keeps_defaults(const Alphabet *alphabet, Role role) {
    return !alphabet->key->own.of[role].count && !alphabet->key->has_only_terrain;
}

static Role role_of_entry(const TerrainEntry *entry) {
    return entry->cost > 0 ? ROLE_OPEN : ROLE_WALL;
}

static uint16_t terrain_label(const CellKey *key, Symbol symbol) {
    return key->terrain ? terrain_find(key->terrain, symbol) : 0;
}

static Role own_role(const CellKey *key, Symbol symbol) {
    for (Role role = 0; role < (Role)SYMBOL_ROLE_COUNT; role++) {
        if (symbol_set_has(&key->own.of[role], symbol)) {
            return role;
        }
    }
    return ROLE_UNKNOWN;
}

bool cell_key_names(const CellKey *key, Symbol symbol) {
    return own_role(key, symbol) != ROLE_UNKNOWN || terrain_label(key, symbol);
}

bool cell_key_takes_numbers(const CellKey *key) {
    for (int role = 0; role < SYMBOL_ROLE_COUNT; role++) {
        for (size_t at = 0; at < key->own.of[role].count; at++) {
            Symbol symbol = key->own.of[role].items[at];
            if (symbol_is_number(symbol) && !symbol_character(symbol)) {
                return true;
            }
        }
    }
    return key->terrain || key->census;
}

static bool opens_other_numbers(const Alphabet *alphabet) {
    return alphabet->key->terrain && !alphabet->key->has_only_terrain &&
           alphabet->defaults != DEFAULTS_MOVINGAI;
}

// For a symbol outside ASCII, in the order of precedence that alphabet_use keeps for the rest.
static Role look_up(const Alphabet *alphabet, Symbol symbol) {
    const CellKey *key = alphabet->key;
    Role own = own_role(key, symbol);
    if (own != ROLE_UNKNOWN) {
        return own;
    }
    uint16_t label = terrain_label(key, symbol);
    if (label) {
        return role_of_entry(&key->terrain->entries[label - 1]);
    }
    if (symbol_character(symbol) == NO_BREAK_SPACE) {
        return alphabet_role(alphabet, ' ');
    }
    if (alphabet->defaults == DEFAULTS_MOVINGAI ||
        (symbol_character(symbol) == FULL_BLOCK && alphabet->defaults != DEFAULTS_DIGITS &&
         keeps_defaults(alphabet, ROLE_WALL))) {
        return ROLE_WALL;
    }
    return symbol_is_number(symbol) && opens_other_numbers(alphabet) ? ROLE_OPEN : ROLE_UNKNOWN;
}

static bool is_ascii(Symbol symbol) {
    return symbol_character(symbol) && symbol_character(symbol) < ASCII_END;
}

Role alphabet_role_of(const Alphabet *alphabet, Symbol symbol) {
    return is_ascii(symbol) ? (Role)alphabet->roles[symbol_character(symbol)]
                            : look_up(alphabet, symbol);
}

uint8_t alphabet_byte(Alphabet *alphabet, uint32_t code) {
    if (code < ASCII_END) {
        return (uint8_t)code;
    }
    uint8_t *hint = &alphabet->wide_hints[code & UINT8_MAX];
    if (*hint < alphabet->wide_count && alphabet->wide[*hint] == code) {
        return ASCII_END + *hint;
    }
    if (code == NO_BREAK_SPACE && !cell_key_names(alphabet->key, symbol_of_character(code))) {
        return ' ';
    }
    size_t index = 0;
    while (index < alphabet->wide_count && alphabet->wide[index] != code) {
        index++;
    }
    if (index == MOST_WIDE_CHARACTERS) {
        return UNKNOWN_BYTE;
    }
    if (index == alphabet->wide_count) {
        alphabet->wide[alphabet->wide_count++] = code;
        alphabet->roles[ASCII_END + index] = (uint8_t)look_up(alphabet, symbol_of_character(code));
    }
    *hint = (uint8_t)index;
    return ASCII_END + *hint;
}

Symbol alphabet_symbol(const Alphabet *alphabet, char byte) {
    size_t index = (uint8_t)byte;
    if (index < ASCII_END) {
        return symbol_of_character((uint32_t)index);
    }
    index -= ASCII_END;
    return index < alphabet->wide_count ? symbol_of_character(alphabet->wide[index]) : SYMBOL_NONE;
}

static void assign_defaults(Alphabet *alphabet) {
    for (Role role = 0; role < (Role)SYMBOL_ROLE_COUNT; role++) {
        const char *at = keeps_defaults(alphabet, role) ? DEFAULTS[alphabet->defaults][role] : "";
        for (; *at && (uint8_t)*at < ASCII_END; at++) {
            alphabet->roles[(uint8_t)*at] = (uint8_t)role;
            if (alphabet->defaults != DEFAULTS_MOVINGAI) {
                alphabet->roles[(uint8_t)lower_case(*at)] = (uint8_t)role;
            }
        }
    }
}

static void assign_own(Alphabet *alphabet, bool in_other_case) {
    for (Role role = 0; role < (Role)SYMBOL_ROLE_COUNT; role++) {
        const SymbolSet *set = &alphabet->key->own.of[role];
        for (size_t at = 0; at < set->count; at++) {
            Symbol symbol = in_other_case ? symbol_other_case(set->items[at]) : set->items[at];
            if (is_ascii(symbol)) {
                alphabet->roles[symbol_character(symbol)] = (uint8_t)role;
            }
        }
    }
}

static void assign_terrain(Alphabet *alphabet) {
    for (uint32_t code = 1; code < ASCII_END; code++) {
        uint16_t label = terrain_label(alphabet->key, symbol_of_character(code));
        if (label) {
            alphabet->roles[code] =
                (uint8_t)role_of_entry(&alphabet->key->terrain->entries[label - 1]);
        } else if (is_digit((char)code) && alphabet->roles[code] == ROLE_UNKNOWN &&
                   opens_other_numbers(alphabet)) {
            alphabet->roles[code] = ROLE_OPEN;
        }
    }
}

void alphabet_use(Alphabet *alphabet, DefaultSymbols defaults) {
    alphabet->defaults = defaults;
    memset(alphabet->roles, defaults == DEFAULTS_MOVINGAI ? ROLE_WALL : ROLE_UNKNOWN,
           sizeof alphabet->roles);
    // Later ones win, so that "o" and "O" may have two roles.
    assign_defaults(alphabet);
    assign_own(alphabet, true);
    if (alphabet->key->terrain) {
        assign_terrain(alphabet);
    }
    assign_own(alphabet, false);
    for (size_t index = 0; index < alphabet->wide_count; index++) {
        alphabet->roles[ASCII_END + index] =
            (uint8_t)look_up(alphabet, symbol_of_character(alphabet->wide[index]));
    }
}

void alphabet_init(Alphabet *alphabet, CellKey *key, DefaultSymbols defaults) {
    *alphabet = (Alphabet){.key = key};
    alphabet_use(alphabet, defaults);
}

bool alphabet_create_grid(Context *context, const Alphabet *alphabet, int64_t rows, int64_t cols,
                          MarkedGrid *marked) {
    return marked_grid_create(context, 1, rows, cols, false, marked) &&
           (!(alphabet->key->terrain || alphabet->key->census) ||
            marked_grid_add_terrain(context, marked));
}

static uint16_t label_of(const Alphabet *alphabet, Symbol symbol) {
    Census *census = alphabet->key->census;
    if (!census) {
        return terrain_label(alphabet->key, symbol);
    }
    const CensusEntry *entry = census_find(census, symbol);
    entry = entry ? entry : census_enter(census, symbol, (int)alphabet_role_of(alphabet, symbol));
    return entry ? (uint16_t)(entry - census->entries + 1) : 0;
}

static Role role_in_census(uint16_t label) {
    return label ? ROLE_OPEN : ROLE_UNKNOWN;
}

Role alphabet_take_labelled(Alphabet *alphabet, char byte, Cell cell, MarkedGrid *marked) {
    uint8_t index = (uint8_t)byte;
    if (!alphabet->has_label[index]) {
        alphabet->has_label[index] = true;
        alphabet->labels[index] = label_of(alphabet, alphabet_symbol(alphabet, byte));
    }
    marked->terrain[cell] = alphabet->labels[index];
    return alphabet->key->census ? role_in_census(marked->terrain[cell])
                                 : alphabet_role(alphabet, byte);
}

Role alphabet_take(Alphabet *alphabet, Symbol symbol, Cell cell, MarkedGrid *marked) {
    if (is_ascii(symbol)) {
        return alphabet_take_byte(alphabet, (char)symbol_character(symbol), cell, marked);
    }
    if (symbol == SYMBOL_NONE) {
        return ROLE_UNKNOWN;
    }
    if (marked->terrain) {
        marked->terrain[cell] = label_of(alphabet, symbol);
    }
    return marked->terrain && alphabet->key->census ? role_in_census(marked->terrain[cell])
                                                    : look_up(alphabet, symbol);
}

static bool has_as_cell(const Alphabet *alphabet, const bool has[256], const char *bytes) {
    for (; *bytes; bytes++) {
        if (has[(uint8_t)*bytes] && alphabet_role(alphabet, *bytes) <= ROLE_WALL &&
            !cell_key_names(alphabet->key, alphabet_symbol(alphabet, *bytes))) {
            return true;
        }
    }
    return false;
}

void alphabet_note_seen(const Alphabet *alphabet, const bool has[256]) {
    CellKey *key = alphabet->key;
    bool has_letters = has_as_cell(alphabet, has, "Xx@");
    key->saw_digits |= has_as_cell(alphabet, has, "01");
    key->saw_drawn |= has_letters || has_as_cell(alphabet, has, "#. ") || alphabet->wide_count;
    key->saw_letter_walls |= has_letters && has['#'];
}

SymbolSet alphabet_defaults(DefaultSymbols defaults, Role role) {
    SymbolSet set = {0};
    symbol_set_add_characters(&set, text_of(DEFAULTS[defaults][role]));
    return set;
}

Legend alphabet_legend(const Alphabet *alphabet) {
    static const char *const meanings[SYMBOL_ROLE_COUNT] = {"open", "wall", "the start", "a goal"};
    Legend legend = {"a hexadecimal digit, or a number from 0 to 15"};
    if (alphabet->key->has_only_terrain) {
        return legend;
    }
    Buffer out = buffer_over(legend.string, sizeof legend.string - 1);
    for (Role role = 0; role < (Role)SYMBOL_ROLE_COUNT; role++) {
        SymbolSet set = keeps_defaults(alphabet, role) ? alphabet_defaults(alphabet->defaults, role)
                                                       : alphabet->key->own.of[role];
        bool listed = false;
        for (size_t at = 0; at < set.count; at++) {
            if (alphabet_role_of(alphabet, set.items[at]) == role) {
                buffer_string(&out, listed ? " or " : out.size ? ", " : "");
                buffer_string(&out, symbol_quote(set.items[at]).string);
                listed = true;
            }
        }
        if (listed) {
            buffer_string(&out, " for ");
            buffer_string(&out, meanings[role]);
        }
    }
    legend.string[out.size] = '\0';
    return legend;
}
