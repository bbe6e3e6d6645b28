#include "solver/answer/tokens.h"

#include "solver/core/macros.h"
#include "solver/core/unicode.h"

enum { LARGEST_NUMBER = 999999999, LONGEST_WORD = 16 };

// Each word has a space on both sides.
static const struct {
    TokenKind kind;
    int value;
    const char *words;
} WORDS[] = {
    {TOKEN_FILLER, 0, " go move then and step jump finally first next head walk blank text "},
    {TOKEN_TIMES, 0, " x times time by for more "},
    {TOKEN_STEPS, 0, " steps cell cells square squares space spaces block blocks units "},
    {TOKEN_TOTAL, 0, " moves jumps sweeps pegs tiles rooms total "},
    {TOKEN_TILE, 0, " slide tile "},
    {TOKEN_MODIFIER, 0, " top bottom upper lower all that's from at "},
    {TOKEN_THE, 0, " the "},
    {TOKEN_TO, 0, " to into onto "},
    {TOKEN_OVER, 0, " over "},
    {TOKEN_NO, 0, " no "},
    {TOKEN_NOT, 0, " not isn't cannot can't "},
    {TOKEN_BUT, 0, " but however actually "},
    {TOKEN_SOLUTION, 0, " solution solutions path route "},
    {TOKEN_SOLVABLE, 0, " solvable solved possible feasible reachable reached "},
    {TOKEN_UNSOLVABLE, 0, " unsolvable insoluble impossible infeasible unreachable "},
    {TOKEN_COUNT, 1, " once one "},
    {TOKEN_COUNT, 2, " twice two "},
    {TOKEN_COUNT, 3, " thrice three "},
    {TOKEN_COUNT, 4, " four "},
    {TOKEN_COUNT, 5, " five "},
    {TOKEN_COUNT, 6, " six "},
    {TOKEN_COUNT, 7, " seven "},
    {TOKEN_COUNT, 8, " eight "},
    {TOKEN_COUNT, 9, " nine "},
    {TOKEN_COUNT, 10, " ten "},
    {TOKEN_PORTAL, STEP_PORTAL, " portal "},
    {TOKEN_STAIRS, STEP_NEXT_LEVEL, " upstairs "},
    {TOKEN_STAIRS, STEP_PREVIOUS_LEVEL, " downstairs "},
    // LaTeX
    {TOKEN_ARROW, STEP_R, " rightarrow "},
    {TOKEN_ARROW, STEP_D, " downarrow "},
    {TOKEN_ARROW, STEP_L, " leftarrow "},
    {TOKEN_ARROW, STEP_U, " uparrow "},
};

// English words that are all move letters.
static const char ENGLISH[] = " dud dull lull url pull pulp pup purr we wee ewe ewes new news "
                              "newness see seen sees sew sewn sews sense senses ";

static const struct {
    uint32_t codes[4];
    Step step;
} ARROWS[] = {
    {{0x2192, 0x21d2, 0x27a1, 0x2b95}, STEP_R},
    {{0x2193, 0x21d3, 0x2b07}, STEP_D},
    {{0x2190, 0x21d0, 0x2b05}, STEP_L},
    {{0x2191, 0x21d1, 0x2b06}, STEP_U},
    {{0x2198}, STEP_DR},
    {{0x2199}, STEP_DL},
    {{0x2196}, STEP_UL},
    {{0x2197}, STEP_UR},
};

typedef struct {
    Context *context;
    Tokens *tokens;
    Text text, rest;
    bool is_glued;
} Lexer;

static bool add(Lexer *lexer, Token token) {
    token.is_glued = lexer->is_glued;
    lexer->is_glued = true;
    return ARRAY_PUSH(lexer->context, lexer->tokens, token);
}

static bool is_ascii_letter(uint32_t code) {
    return code < 0x80 && lower_case((char)code) >= 'a' && lower_case((char)code) <= 'z';
}

// Of any alphabet: what lies between is punctuation, arrows and other symbols.
static bool is_letter(uint32_t code) {
    return is_ascii_letter(code) || (code >= 0xc0 && code < 0x2000 && code != 0xd7) ||
           (code >= 0x3040 && code < 0xfe00);
}

static uint32_t peek(Text text) {
    uint32_t code = 0;
    if (text.size) {
        utf8_decode(text, &code);
    }
    return code;
}

static Text take_word(Text *rest) {
    const char *first = rest->data;
    for (uint32_t code = 0; rest->size;) {
        Text after = text_skip(*rest, utf8_decode(*rest, &code));
        bool is_apostrophe = (code == '\'' || code == 0x2019) && is_letter(peek(after));
        if (!is_letter(code) && !is_apostrophe) {
            break;
        }
        *rest = after;
    }
    return (Text){first, (size_t)(rest->data - first)};
}

// In lower case between two spaces, as the lists have it; false where it is too long for them.
static bool make_key(Text word, char key[LONGEST_WORD + 3]) {
    if (word.size > LONGEST_WORD) {
        return false;
    }
    *key++ = ' ';
    for (uint32_t code = 0; word.size; *key++ = code == 0x2019 ? '\'' : lower_case((char)code)) {
        word = text_skip(word, utf8_decode(word, &code));
        code = code < 0x80 || code == 0x2019 ? code : '?';
    }
    memcpy(key, " ", 2);
    return true;
}

static bool keeps_to(Text word, const char *letters) {
    for (size_t at = 0; at < word.size; at++) {
        if (!strchr(letters, word.data[at])) {
            return false;
        }
    }
    return true;
}

// The e of "e.g." or "i.e.", and the n of "n/a".
static bool is_abbreviation(const Lexer *lexer, Text word) {
    size_t at = (size_t)(word.data - lexer->text.data), left = lexer->text.size - at;
    Text three = {word.data, left < 3 ? left : 3};
    return text_is(three, "e.g") || text_is(three, "n/a") ||
           (at >= 2 && text_is((Text){word.data - 2, 3}, "i.e"));
}

// A word of moves keeps to one alphabet and one case.
static TokenKind kind_of_letters(Text word) {
    if (keeps_to(word, "UDLR") || keeps_to(word, "udlr")) {
        return TOKEN_LETTER;
    }
    if (keeps_to(word, "UDLRP") || keeps_to(word, "udlrp")) {
        return TOKEN_PORTAL;
    }
    return keeps_to(word, "NESW") || keeps_to(word, "nesw") ? TOKEN_COMPASS : TOKEN_PROSE;
}

static bool add_letters(Lexer *lexer, Text word, TokenKind kind, bool is_english) {
    for (size_t at = 0; at < word.size; at++) {
        Step step = STEP_PORTAL;
        step_parse((Text){word.data + at, 1}, &step);
        Token token = {.kind = kind, .is_in_run = at > 0, .is_english = is_english, .value = step};
        if (!add(lexer, token) || !context_work(lexer->context, 4)) {
            return false;
        }
    }
    return true;
}

// Moves and a count may touch the x between them, as in "Rx2" and "2xR".
static Text take_word_or_times(Lexer *lexer) {
    Text before = lexer->rest, word = take_word(&lexer->rest);
    Text head = {word.data, word.size - 1}, tail = text_skip(word, 1);
    bool follows_number =
        lexer->is_glued && word.data > lexer->text.data && is_digit(word.data[-1]);
    Step step;
    if (head.size && lower_case(word.data[head.size]) == 'x' &&
        is_digit((char)(peek(lexer->rest) & 0x7f)) && step_parse(head, &step)) {
        word = head;
    } else if (follows_number && lower_case(*word.data) == 'x' && step_parse(tail, &step)) {
        word.size = 1;
    }
    lexer->rest = text_skip(before, word.size);
    return word;
}

static bool read_word(Lexer *lexer) {
    Text word = take_word_or_times(lexer);
    char key[LONGEST_WORD + 3];
    bool is_short = make_key(word, key);
    TokenKind kind = is_abbreviation(lexer, word) ? TOKEN_PROSE : kind_of_letters(word);
    if (kind != TOKEN_PROSE && !text_is(word, "up")) {
        return add_letters(lexer, word, kind, is_short && strstr(ENGLISH, key));
    }
    for (size_t at = 0; is_short && at < COUNT_OF(WORDS); at++) {
        if (strstr(WORDS[at].words, key)) {
            return add(lexer, (Token){.kind = WORDS[at].kind, .value = WORDS[at].value});
        }
    }
    Step step;
    bool is_direction = (word.size > 2 || text_is(word, "up")) && step_parse(word, &step);
    return add(lexer, is_direction ? (Token){.kind = TOKEN_DIRECTION, .value = step}
                                   : (Token){.kind = TOKEN_PROSE});
}

static bool read_number(Lexer *lexer) {
    int64_t value = 0;
    for (; lexer->rest.size && is_digit(*lexer->rest.data);
         lexer->rest = text_skip(lexer->rest, 1)) {
        value = value * 10 + (*lexer->rest.data - '0');
        value = value < LARGEST_NUMBER ? value : LARGEST_NUMBER;
    }
    return add(lexer, (Token){.kind = TOKEN_NUMBER, .value = (int32_t)value});
}

static Token token_of_symbol(uint32_t code) {
    for (size_t at = 0; code > 0x2000 && at < COUNT_OF(ARROWS); at++) {
        for (size_t form = 0; form < COUNT_OF(ARROWS[at].codes); form++) {
            if (ARROWS[at].codes[form] == code) {
                return (Token){.kind = TOKEN_ARROW, .value = ARROWS[at].step};
            }
        }
    }
    switch (code) {
    case '>':
    case '<':
        return (Token){.kind = TOKEN_STAIRS,
                       .value = code == '>' ? STEP_NEXT_LEVEL : STEP_PREVIOUS_LEVEL};
    case '-':
    case 0x2013:
    case 0x2014:
        return (Token){.kind = TOKEN_DASH};
    case '(':
    case '[':
        return (Token){.kind = TOKEN_OPEN};
    case ')':
    case ']':
        return (Token){.kind = TOKEN_CLOSE};
    case ',':
        return (Token){.kind = TOKEN_COMMA};
    case '.':
    case ':':
        return (Token){.kind = TOKEN_STOP};
    case 0xd7:
        return (Token){.kind = TOKEN_TIMES};
    case '\n':
    case '\r':
        return (Token){.kind = TOKEN_LINE};
    default:
        return (Token){.kind = TOKEN_MARK};
    }
}

// Quotes, and the marks of Markdown and LaTeX, say nothing.
static bool is_blank(uint32_t code) {
    return (code && code < 0x80 && strchr(" \t\"'`*_#${}\\^~", (int)code)) || code == 0xa0 ||
           code == 0xfe0f || (code >= 0x2018 && code <= 0x201f);
}

static bool read_token(Lexer *lexer) {
    uint32_t code = 0;
    Text after = text_skip(lexer->rest, utf8_decode(lexer->rest, &code));
    if (is_letter(code)) {
        return read_word(lexer);
    }
    if (code >= '0' && code <= '9') {
        return read_number(lexer);
    }
    lexer->rest = after;
    if ((code == '-' || code == '=') && peek(after) == '>') {
        lexer->rest = text_skip(after, 1);
        return add(lexer, (Token){.kind = TOKEN_POINTER});
    }
    lexer->is_glued &= !is_blank(code);
    return is_blank(code) || add(lexer, token_of_symbol(code));
}

bool tokens_read(Context *context, Text text, Tokens *tokens) {
    Lexer lexer = {.context = context, .tokens = tokens, .text = text, .rest = text};
    *tokens = (Tokens){0};
    while (lexer.rest.size) {
        if (!read_token(&lexer) || !context_work(context, 16)) {
            return false;
        }
    }
    return true;
}
