// What each character of a grid stands for.
#pragma once

#include "solver/core/context.h"
#include "solver/core/text.h"

// The first two are what Grid stores.
typedef enum { ROLE_OPEN, ROLE_WALL, ROLE_START, ROLE_GOAL, ROLE_PATH, ROLE_UNKNOWN } Role;

enum { SYMBOL_ROLE_COUNT = ROLE_PATH, MOST_SYMBOLS_A_ROLE = 16 };

// Characters for each role. In a request's own, an empty text keeps the default ones.
typedef struct {
    Text of[SYMBOL_ROLE_COUNT];
} Symbols;

typedef enum { DEFAULTS_DIGITS, DEFAULTS_DRAWING, DEFAULTS_ANY, DEFAULTS_MOVINGAI } DefaultSymbols;

// Rows are read a byte a character. A symbol outside ASCII gets a byte from 128 up, the same
// whatever the default characters are.
typedef struct {
    uint8_t roles[256]; // each a Role
    uint32_t wide[SYMBOL_ROLE_COUNT * MOST_SYMBOLS_A_ROLE + 1];
    size_t wide_count;
    Symbols in_force;
} Alphabet;

// `own` has at most MOST_SYMBOLS_A_ROLE characters a role, and none in two roles.
void alphabet_init(Alphabet *alphabet, const Symbols *own, DefaultSymbols defaults);

uint8_t alphabet_byte(const Alphabet *alphabet, uint32_t code);

static inline Role alphabet_role(const Alphabet *alphabet, char byte) {
    return (Role)alphabet->roles[(uint8_t)byte];
}

static inline Role alphabet_role_of_code(const Alphabet *alphabet, uint32_t code) {
    return (Role)alphabet->roles[alphabet_byte(alphabet, code)];
}

// "'1' for wall, '0' for open, ...", for a message.
typedef struct {
    char string[ERROR_DETAIL_SIZE / 2];
} Legend;

Legend alphabet_legend(const Alphabet *alphabet);

// Takes the next character off `rest`. False when nothing is left.
bool next_character(Text *rest, uint32_t *code);
