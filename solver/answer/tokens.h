// An answer as tokens. A word is always taken whole, so no move is found inside one.
#pragma once

#include "solver/core/array.h"
#include "solver/grid/step.h"

typedef enum {
    TOKEN_END, // past either end of the list
    // With a Step as their value
    TOKEN_DIRECTION, // "left", "north"
    TOKEN_LETTER,    // U, D, L or R
    TOKEN_COMPASS,   // N, E, S or W
    TOKEN_ARROW,
    TOKEN_PORTAL, // "portal", or any letter of a word of moves that has a P
    TOKEN_STAIRS, // ">", "<", "upstairs"
    // With a number
    TOKEN_NUMBER,
    TOKEN_COUNT, // "twice", "three"
    // Words
    TOKEN_PROSE,
    TOKEN_FILLER,   // "go", "then": no sign of prose
    TOKEN_TIMES,    // "x", "times", "by": may stand between a step and its count
    TOKEN_STEPS,    // "steps": likewise, or it gives a total
    TOKEN_TOTAL,    // "moves", "jumps"
    TOKEN_TILE,     // "slide", "tile"
    TOKEN_MODIFIER, // "top", "from": the direction after it is no move
    TOKEN_THE,
    TOKEN_TO,
    TOKEN_OVER,
    TOKEN_NO,
    TOKEN_NOT,
    TOKEN_BUT,
    TOKEN_SOLUTION, // "solution", "path"
    TOKEN_SOLVABLE,
    TOKEN_UNSOLVABLE,
    // Punctuation
    TOKEN_DASH,
    TOKEN_POINTER, // "->"
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COMMA,
    TOKEN_STOP, // "." and ":", which may end a line's number
    TOKEN_MARK, // any other that separates
    TOKEN_LINE,
} TokenKind;

typedef struct {
    uint8_t kind;
    bool is_glued;   // to the token before, with no space
    bool is_in_run;  // a letter that goes on the same word, as the last three of RRDD do
    bool is_english; // a letter of a word such as "see" or "news"
    int32_t value;
} Token;

typedef ARRAY(Token) Tokens;

static inline Token token_at(const Tokens *tokens, size_t index) {
    return index < tokens->count ? tokens->items[index] : (Token){0};
}

static inline TokenKind kind_at(const Tokens *tokens, size_t index) {
    return (TokenKind)token_at(tokens, index).kind;
}

static inline bool token_is_step(Token token) {
    return token.kind >= TOKEN_DIRECTION && token.kind <= TOKEN_STAIRS;
}

bool tokens_read(Context *context, Text text, Tokens *tokens);
