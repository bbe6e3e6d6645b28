// What a file writes for one cell or hole: a character, a whole number, a truth value, or nothing.
#pragma once

#include "solver/core/text.h"

// A number is itself, and so is a digit. All else lies above the largest number.
typedef int64_t Symbol;

#define SYMBOL_LARGEST_NUMBER INT64_C(999999999999999999)
#define SYMBOL_FALSE (SYMBOL_LARGEST_NUMBER + 1)
#define SYMBOL_TRUE (SYMBOL_LARGEST_NUMBER + 2)
#define SYMBOL_EMPTY (SYMBOL_LARGEST_NUMBER + 3)
#define SYMBOL_NONE (SYMBOL_LARGEST_NUMBER + 4) // what is no symbol
#define SYMBOL_FIRST_CHARACTER (SYMBOL_LARGEST_NUMBER + 5)

static inline Symbol symbol_of_character(uint32_t code) {
    return code >= '0' && code <= '9' ? code - '0' : SYMBOL_FIRST_CHARACTER + code;
}

static inline bool symbol_is_number(Symbol symbol) {
    return symbol <= SYMBOL_LARGEST_NUMBER;
}

// Its code point, or 0 where it is not one character.
static inline uint32_t symbol_character(Symbol symbol) {
    if (symbol >= SYMBOL_FIRST_CHARACTER) {
        return (uint32_t)(symbol - SYMBOL_FIRST_CHARACTER);
    }
    return symbol >= 0 && symbol <= 9 ? (uint32_t)symbol + '0' : 0;
}

// Of a cell's whole text: "", one character, a whole number as in "-1" or "1.0", or true or false
// in any case.
Symbol symbol_of_text(Text text);

// "'#'", "255", "true" or "the empty cell", for a message.
Quoted symbol_quote(Symbol symbol);

// The same letter in the other case, or else itself.
Symbol symbol_other_case(Symbol symbol);

enum { SYMBOL_SET_SIZE = 64 };

// The symbols that have one meaning.
typedef struct {
    size_t count;
    Symbol items[SYMBOL_SET_SIZE];
} SymbolSet;

bool symbol_set_has(const SymbolSet *set, Symbol symbol);

// Both are false where the set is full.
bool symbol_set_add(SymbolSet *set, Symbol symbol);
bool symbol_set_add_characters(SymbolSet *set, Text characters);

// Takes the next character off `rest`. False when nothing is left.
bool next_character(Text *rest, uint32_t *code);

typedef struct {
    Symbol symbol;
    double cost; // of entering such a cell; 0 for a wall
} TerrainEntry;

enum { TERRAIN_MOST_ENTRIES = UINT16_MAX };

// Sorted by symbol.
typedef struct {
    const TerrainEntry *entries;
    size_t count;
} Terrain;

// One more than the index of its entry, or 0 where there is none.
uint16_t terrain_find(const Terrain *terrain, Symbol symbol);
