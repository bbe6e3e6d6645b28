// The field `symbols`, in requests and in suggestions.
#pragma once

#include "api/guesses/suggest.h"
#include "api/request/fields.h"
#include "solver/input/symbols.h"

// Of a string of one character, a whole number, true or false; "" and null are the empty cell.
Symbol field_as_symbol(Field field);

// A set for each of `roles`, which are empty without the field.
bool field_symbols(Call *call, Names roles, SymbolSet *sets);

// "'#' as wall, and 7 or 9 as open"; `meanings` has the words for each role.
typedef struct {
    char string[SUGGESTION_TEXT_SIZE / 2];
} SymbolsPhrase;

SymbolsPhrase symbols_phrase(Names meanings, const SymbolSet *sets);

// Writes it as a member, so that a suggestion may have others beside it.
void json_symbols(Buffer *out, Names roles, const SymbolSet *sets);

void symbols_suggest(Call *call, SuggestWhen when, Names roles, Names meanings,
                     const SymbolSet *sets);
