// What each symbol of a grid stands for.
#pragma once

#include "solver/grid/marks.h"
#include "solver/input/census.h"

// For each role. In a request's own, an empty set keeps the default characters.
typedef struct {
    SymbolSet of[SYMBOL_ROLE_COUNT];
} Symbols;

// How the cells of one request are to be read, and what the reading saw of them.
typedef struct {
    Symbols own;
    const Terrain *terrain; // or NULL
    bool has_only_terrain;  // what it does not name has no meaning

    // With a census, any symbol is a cell. Each is entered there, and MarkedGrid's `terrain` holds
    // one more than the index of its entry. The grid is of no other use.
    Census *census;
    bool counts_empty_cells; // as where `own` names the empty cell
    bool is_drawing;         // whatever its digits and lines suggest

    bool saw_digits, saw_drawn; // as a wall or open, by default
    bool saw_line_art, saw_movingai, saw_separators;
    bool saw_letter_walls; // X or @ as walls beside '#'
} CellKey;

typedef enum { DEFAULTS_DIGITS, DEFAULTS_DRAWING, DEFAULTS_ANY, DEFAULTS_MOVINGAI } DefaultSymbols;

enum { ASCII_END = 128, MOST_WIDE_CHARACTERS = 127 };

// Rows are read a byte a character. One outside ASCII gets a byte from 128 up when it is first met.
typedef struct {
    CellKey *key;
    DefaultSymbols defaults;
    uint8_t roles[256]; // each a Role
    bool has_label[256];
    uint16_t labels[256]; // for MarkedGrid's `terrain`, once known
    uint32_t wide[MOST_WIDE_CHARACTERS];
    uint8_t wide_hints[256]; // by a character's low byte, its likely index in `wide`
    size_t wide_count;
} Alphabet;

// No symbol of the key's own has two roles.
void alphabet_init(Alphabet *alphabet, CellKey *key, DefaultSymbols defaults);

// Changes the default characters, and keeps the bytes.
void alphabet_use(Alphabet *alphabet, DefaultSymbols defaults);

uint8_t alphabet_byte(Alphabet *alphabet, uint32_t code);
Symbol alphabet_symbol(const Alphabet *alphabet, char byte);

static inline Role alphabet_role(const Alphabet *alphabet, char byte) {
    return (Role)alphabet->roles[(uint8_t)byte];
}

Role alphabet_role_of(const Alphabet *alphabet, Symbol symbol);

// Whether the request itself gives it a meaning.
bool cell_key_names(const CellKey *key, Symbol symbol);

// Whether a cell may be any number, and not only 0 or 1.
bool cell_key_takes_numbers(const CellKey *key);

// As marked_grid_create for one level, with `terrain` where the key needs it.
bool alphabet_create_grid(Context *context, const Alphabet *alphabet, int64_t rows, int64_t cols,
                          MarkedGrid *marked);

// The role that a cell with this symbol is to get. It also fills the cell's `terrain`.
Role alphabet_take(Alphabet *alphabet, Symbol symbol, Cell cell, MarkedGrid *marked);
Role alphabet_take_labelled(Alphabet *alphabet, char byte, Cell cell, MarkedGrid *marked);

static inline Role alphabet_take_byte(Alphabet *alphabet, char byte, Cell cell,
                                      MarkedGrid *marked) {
    return marked->terrain ? alphabet_take_labelled(alphabet, byte, cell, marked)
                           : alphabet_role(alphabet, byte);
}

// Tells the key which bytes a grid had.
void alphabet_note_seen(const Alphabet *alphabet, const bool has[256]);

// "'1' for wall, '0' for open, ...", for a message.
typedef struct {
    char string[ERROR_DETAIL_SIZE / 2];
} Legend;

Legend alphabet_legend(const Alphabet *alphabet);

// The default characters of a role, where there is no other choice.
SymbolSet alphabet_defaults(DefaultSymbols defaults, Role role);
